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
export const SWEEP = { radius: 30, damage: 5000 } as const;

/** In the frame of the lair. The picture is taken once the gaze's meter is so full. */
const DUEL = { at: vec3(-0.3, 0.1, 14), turn: 0.03, pitch: 0.5, gazePercent: 14 } as const;

export async function startDungeon(player: Player, seed: number = SEED): Promise<void> {
  await player.send({ type: 'configure', settings: { seed } });
  await player.chooseStage('dungeon');
  await player.start();
  await player.page.keyboard.press('KeyQ');
}

/** From a lobby: the giant has risen, and stares at the hero. */
export async function playBossScene(player: Player): Promise<void> {
  const { center, yaw } = dungeonOf(createDungeon(SEED)).arena;
  const stand = toWorld(center, yaw, DUEL.at);
  await startDungeon(player);
  await player.keepAlive();
  await player.face({ yaw: anglesTo(stand, center).yaw + DUEL.turn, pitch: DUEL.pitch });
  // A step forward turns the hero the same way.
  await player.holding(['KeyW'], () => player.frames(3));
  await player.send({ type: 'teleport', to: stand });
  await player.page.waitForFunction(
    (percent) => (window.duskhold?.session.state.boss.gaze[0] ?? 0) >= percent,
    DUEL.gazePercent,
  );
}

/** From a lobby: the guards of the laboratory close in, before its vats and its furnace. */
export async function playDungeonScene(player: Player): Promise<void> {
  const { rooms } = dungeonOf(createDungeon(SEED));
  const [claw] = rooms.flatMap(({ fittings }) => fittings).filter(({ kind }) => kind === 'clawJar');
  const place = (local: Vec3): Vec3 => toWorld(claw.at, claw.yaw, local);
  await startDungeon(player);
  await player.send({ type: 'teleport', to: place(STAND.at) });
  await player.page.getByTestId('phase').getByText('The Laboratory').waitFor();
  const view = { yaw: anglesTo(place(STAND.at), place(STAND.facing)).yaw, pitch: STAND.pitch };
  await player.face(view);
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
