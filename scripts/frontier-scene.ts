import { groundTowerSlot } from '#shared/build/tower-placement.ts';
import { createFrontier } from '#shared/content/frontier/frontier.ts';
import type { TowerKind } from '#shared/content/towers.ts';
import { anglesTo, raised, type Vec3 } from '#shared/core/math.ts';
import { nexusOf, roadOf } from '#shared/world/level.ts';
import { roadLength, roadPoint } from '#shared/world/road.ts';
import type { Player } from '../e2e/player.ts';

const SEED = 1;
const WAVE = 14;
/** Places are metres back from the road's end, and metres to the right of its middle. */
const TOWERS: readonly (readonly [kind: TowerKind, back: number, aside: number])[] = [
  ['laser', 31, 7],
  ['cannon', 29, -6.5],
  ['rocket', 18, -7],
];
const STAND = { back: 38, aside: -11.5, turn: -0.22, pitch: 0.04 } as const;
/** The picture is taken once so many monsters are this near the road before the gate. */
const PASSED = { monsters: 9, metres: 14 } as const;

/** From a lobby: a column of the fourteenth wave comes under the towers before the gate. */
export async function playFrontierScene(player: Player): Promise<void> {
  const { page } = player;
  const level = createFrontier(SEED);
  const road = roadOf(level);
  const beside = (back: number, aside: number): Vec3 => roadPoint(road, roadLength(road) - back, aside);
  await player.send({ type: 'configure', settings: { seed: SEED } });
  await player.chooseStage('frontier');
  await player.start();
  await player.send({ type: 'riches' });
  for (const [kind, back, aside] of TOWERS) {
    const { x, z } = beside(back, aside);
    await player.teleport(raised(beside(back, aside / 3), 0.5));
    await player.send({ type: 'buildTower', kind, slot: groundTowerSlot({ level }, x, z) });
  }
  // The pause before each wave, and the wave.
  for (let skips = 2 * WAVE - 1; skips > 0; skips--) {
    const phase = await player.read(({ session }) => session.state.phase);
    await player.send({ type: 'skip' });
    await page.waitForFunction((before) => window.duskhold?.session.state.phase !== before, phase);
  }
  const stand = beside(STAND.back, STAND.aside);
  const view = { yaw: anglesTo(stand, nexusOf(level)).yaw + STAND.turn, pitch: STAND.pitch };
  await player.face(view);
  // A step forward turns the hero the same way. It comes first, since slow frames make it a long one.
  await player.holding(['KeyW'], () => player.frames(3));
  await player.teleport(raised(stand, 0.5));
  await page.waitForFunction(
    ({ at, monsters, metres }) => {
      const { x = [], z = [] } = window.duskhold?.session.monsters ?? {};
      return Array.from(x).filter((east, slot) => Math.hypot(east - at.x, z[slot] - at.z) < metres).length >= monsters;
    },
    { at: beside(24, 0), ...PASSED },
    { polling: 200 },
  );
}
