import { isUnderWay } from '#shared/net/state.ts';
import { stepBoss } from './boss/boss.ts';
import { collapseUnsupported, raisePieces } from './building/pieces.ts';
import { chronicleTick } from './chronicle.ts';
import { stepLobs } from './combat/lobs.ts';
import { stepBolts } from './combat/skills.ts';
import { stepHorde } from './horde/step.ts';
import { stepTrails } from './horde/trails.ts';
import { stepHolds } from './party/holds.ts';
import { stepRevival } from './party/revival.ts';
import { stepPlayers } from './party/stepping.ts';
import { stepTowers } from './towers/step.ts';
import type { World } from './world.ts';

/** One sixtieth of a second of everything, in the order in which it happens. */
export function stepWorld(world: World): void {
  world.tick++;
  stepPlayers(world);
  const underWay = isUnderWay(world);
  if (underWay) stepRevival(world);
  world.rules.step(world);
  stepBoss(world);
  stepTowers(world);
  if (underWay) {
    raisePieces(world);
    world.nav.step();
  }
  stepBolts(world);
  stepLobs(world);
  stepHorde(world);
  stepTrails(world);
  collapseUnsupported(world);
  stepHolds(world);
  if (underWay) chronicleTick(world);
  world.peakMonsters = Math.max(world.peakMonsters, world.horde.alive);
}
