import { BOSS_PHASES } from '#shared/content/boss.ts';
import { directionOf, pointAlong, raised } from '#shared/core/math.ts';
import type { Player } from './player.ts';

/** Metres: how far behind the giant to stand, the height of a first hold, and the rise to each next. */
const WAY_UP = { behind: 3.4, first: 3.4, rise: 2.5 } as const;
const PRESS_MS = 350;

/** Keeps the crosshair where the next crystal or shuriken should go, on the way up to the first seal. */
export function keepAimOnGiant(player: Player): Promise<void> {
  return player.read(
    ({ session, camera }, { seal, first, rise }) => {
      setInterval(() => {
        const { site, hero } = session;
        if (!site.boss) return;
        const { at, yaw, lean } = site.boss.frameAt(hero.clock);
        const held = hero.ride < 0 ? undefined : site.holds.get(hero.hold);
        const y = Math.min(seal.y, held ? held.y + rise : first + site.boss.poseAt(hero.clock).crouch);
        const ahead = y * Math.sin(lean) + seal.z * Math.cos(lean);
        const east = at.x + ahead * Math.sin(yaw) - camera.shoulder.x;
        const south = at.z + ahead * Math.cos(yaw) - camera.shoulder.z;
        const up = at.y + y * Math.cos(lean) - seal.z * Math.sin(lean) - camera.shoulder.y;
        Object.assign(camera, { yaw: Math.atan2(east, south), pitch: Math.atan2(up, Math.hypot(east, south)) });
      }, 30);
    },
    { seal: BOSS_PHASES[0].seal, ...WAY_UP },
  );
}

/** Does what the hint on the screen says, with keys and mouse. Only the run round to the giant's back is a teleport. */
export async function followHint(player: Player): Promise<string | undefined> {
  const { page } = player;
  const hold = (...keys: string[]): Promise<void> => player.holding(keys, () => page.waitForTimeout(PRESS_MS));
  const { hint, pose } = await player.read(({ session }) => ({
    hint: document.querySelector<HTMLElement>('[data-hint]')?.dataset.hint,
    pose: session.site.boss?.poseAt(session.hero.clock),
  }));
  if (!hint || !pose) await player.frames(1);
  else if (hint === 'throw') await hold('KeyX');
  else if (hint === 'catch') await hold('KeyW', 'Space');
  else if (hint === 'climb') await hold('KeyX').then(() => hold('KeyW'));
  else if (hint === 'cling') await hold('KeyE');
  else if (hint === 'strike') await page.mouse.click(player.mouse.x, player.mouse.y, { delay: PRESS_MS });
  else await player.teleport(raised(pointAlong(pose, directionOf(pose.yaw, 0), -WAY_UP.behind), 0.1));
  return hint;
}
