import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { anglesTo, type Vec3, vec3 } from '#shared/core/math.ts';
import { dungeonOf } from '#shared/world/dungeon.ts';
import { toWorld } from '#shared/world/solid.ts';
import type { Player } from '../e2e/player.ts';

const SEED = 1;
/** Places are in the frame of the claw under its glass, which faces away from the vats. */
const STAND = { at: vec3(-2.8, 0.2, 6), facing: vec3(1, 0, -12), pitch: 0 } as const;
const CROWD = [
  { kind: 'grunt', count: 7, tier: 0, at: vec3(4, 0, -8) },
  { kind: 'brute', count: 1, tier: 1, at: vec3(-4.5, 0, -4) },
] as const;
/** Until the room's name has gone from the screen. */
const BANNER_MS = 4000;
const CLOSING_MS = 1200;
const SWEEP = { radius: 30, damage: 5000 } as const;

/** From a lobby: the guards of the laboratory close in, before its vats and its furnace. */
export async function playDungeonScene(player: Player): Promise<void> {
  const { rooms } = dungeonOf(createDungeon(SEED));
  const [claw] = rooms.flatMap(({ fittings }) => fittings).filter(({ kind }) => kind === 'clawJar');
  const place = (local: Vec3): Vec3 => toWorld(claw.at, claw.yaw, local);
  await player.send({ type: 'configure', settings: { seed: SEED } });
  await player.chooseStage('dungeon');
  await player.start();
  await player.page.keyboard.press('KeyQ');
  await player.send({ type: 'teleport', to: place(STAND.at) });
  await player.page.getByTestId('phase').getByText('The Laboratory').waitFor();
  const view = { yaw: anglesTo(place(STAND.at), place(STAND.facing)).yaw, pitch: STAND.pitch };
  await player.read(({ camera }, to) => void Object.assign(camera, to), view);
  // A step forward turns the hero the same way.
  await player.holding(['KeyW'], () => player.frames(3));
  await player.page.waitForTimeout(BANNER_MS - CLOSING_MS);
  // The room's own first wave is on top of the hero by now.
  await player.send({ type: 'blast', at: claw.at, ...SWEEP });
  // On a slow machine that step was a run.
  await player.send({ type: 'teleport', to: place(STAND.at) });
  for (const { at, ...group } of CROWD) await player.send({ type: 'spawn', ...group, at: place(at) });
  await player.page.waitForTimeout(CLOSING_MS);
}
