import { type Player, teleport } from '#server/sim/party/player.ts';
import type { StageRules, Standing } from '#server/sim/rules.ts';
import { threatSides } from '#server/sim/waves/night.ts';
import { sideBits } from '#server/sim/waves/runner.ts';
import type { World } from '#server/sim/world.ts';
import { NIGHT_GROWTH } from '#shared/content/nights.ts';
import { percent, yawOf } from '#shared/core/math.ts';
import { ticksOf, wholeSeconds } from '#shared/core/ticks.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { nexusOf, type Side, SIDES } from '#shared/world/level.ts';
import { beginDay, dayTicks, stepCycle } from './cycle.ts';
import { stepSiege } from './siege.ts';

function step(world: World): void {
  if (!isUnderWay(world)) return;
  if (world.siege) stepSiege(world, world.siege);
  else stepCycle(world);
}

function sendToStart({ site: { level } }: World, { hero, member }: Player): void {
  const start = level.starts[member.seat];
  const nexus = nexusOf(level);
  hero.yaw = yawOf(nexus.x - start.x, nexus.z - start.z);
  teleport(hero, start);
}

function phaseProgress({ phase, day, ticksLeft, night, siege }: World): number {
  if (siege) return 0.5;
  if (phase === 'day') return 1 - ticksLeft / dayTicks(day);
  if (night.wave === 0) return 0;
  return (night.wave - ticksLeft / ticksOf(NIGHT_GROWTH.waveSeconds)) / night.waveCount;
}

function standing(world: World): Partial<Standing> {
  const sides: readonly Side[] = world.siege ? SIDES : threatSides(world.site.level, world.night);
  return {
    day: world.day,
    secondsLeft: wholeSeconds(world.ticksLeft),
    phasePercent: percent(phaseProgress(world)),
    wave: world.night.wave,
    waveCount: world.night.waveCount,
    threatSides: sideBits(sides),
    nexusHealth: Math.ceil(world.nexusHealth),
  };
}

/** Build by day, and keep the Nexus whole until the last dawn. */
export const NIGHTS_RULES: StageRules = {
  begin: beginDay,
  isResting: ({ phase }) => phase === 'day',
  step,
  start: sendToStart,
  sendBack: sendToStart,
  standing,
};
