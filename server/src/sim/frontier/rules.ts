import { dealDamage } from '#server/sim/combat/damage.ts';
import { restockProps } from '#server/sim/defense/props.ts';
import { findMonster } from '#server/sim/horde/targeting.ts';
import { slayAllMonsters, slayMonster } from '#server/sim/horde/wounds.ts';
import { type Player, teleport } from '#server/sim/party/player.ts';
import { restoreParty } from '#server/sim/party/revival.ts';
import type { StageRules, Standing } from '#server/sim/rules.ts';
import { paySolar } from '#server/sim/towers/solar.ts';
import { passDaylight } from '#server/sim/waves/readiness.ts';
import {
  beginWave,
  createWaves,
  raiseAllClear,
  sideBits,
  stepWave,
  type WaveScript,
} from '#server/sim/waves/runner.ts';
import type { World } from '#server/sim/world.ts';
import { GRANTS_PER_DAY } from '#shared/content/defense.ts';
import { FRONTIER, FRONTIER_GROWTH, FRONTIER_WAVES } from '#shared/content/frontier/waves.ts';
import { percent, TAU } from '#shared/core/math.ts';
import { TICKS_PER_PATCH, ticksOf, wholeSeconds } from '#shared/core/ticks.ts';
import { definitionOf } from '#shared/net/monster-columns.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { roadOf } from '#shared/world/level.ts';

const SCRIPT: WaveScript = { rows: FRONTIER_WAVES, growth: FRONTIER_GROWTH, brain: 'marcher' };
/** Up the road, which is where the monsters come from. */
const START_YAW = -TAU / 4;
/** `wave` is 8 bits in the schema. `day` carries the true number. */
const MOST_SHOWN_WAVE = 255;

function pauseTicks({ day }: World): number {
  return ticksOf(day === 1 ? FRONTIER.firstPauseSeconds : FRONTIER.pauseSeconds);
}

/** Wave n is the night of day n, so between waves `world.day` is all that there is to a run's progress. */
function beginPause(world: World): void {
  world.phase = 'day';
  world.ticksLeft = pauseTicks(world);
  world.march = undefined;
}

function stepPause(world: World): void {
  if (!passDaylight(world)) return;
  world.march = { ...createWaves(), wave: world.day - 1 };
  beginWave(world, SCRIPT, world.march);
}

function endWave(world: World): void {
  slayAllMonsters(world);
  restoreParty(world);
  if (world.day >= FRONTIER.waves[world.settings.length]) return raiseAllClear(world);
  const { solar, perWave } = FRONTIER.reward;
  for (const player of world.players) paySolar(world, player, solar + perWave * (world.day - 1));
  world.day++;
  world.grantsLeft = GRANTS_PER_DAY;
  restockProps(world);
  beginPause(world);
}

/** The Nexus burns each monster that reaches it, at a cost to itself and with no reward to anyone. */
function takeArrivals(world: World): void {
  const { points } = roadOf(world.site.level);
  const end = points[points.length - 1];
  for (let slot: number; (slot = findMonster(world, end, FRONTIER.arrivalMetres, 'closest')) >= 0;) {
    const damage = definitionOf(world.horde, slot).nexusDamage * FRONTIER.blowsAnArrival;
    slayMonster(world, slot);
    dealDamage(world, { type: 'nexus' }, { damage, from: end });
  }
}

function step(world: World): void {
  if (isUnderWay(world) && world.tick % TICKS_PER_PATCH === 0) takeArrivals(world);
  if (world.phase === 'day') stepPause(world);
  else if (world.phase === 'night' && world.march && stepWave(world, SCRIPT, world.march)) endWave(world);
}

function sendToStart({ site: { level } }: World, { hero, member }: Player): void {
  hero.yaw = START_YAW;
  teleport(hero, level.starts[member.seat]);
}

function standing(world: World): Partial<Standing> {
  const { day, phase, ticksLeft, settings, site } = world;
  const waves = FRONTIER.waves[settings.length];
  const phaseTicks = phase === 'day' ? pauseTicks(world) : ticksOf(FRONTIER_GROWTH.waveSeconds);
  return {
    day,
    secondsLeft: wholeSeconds(ticksLeft),
    phasePercent: percent(1 - ticksLeft / phaseTicks),
    wave: world.march ? Math.min(day, MOST_SHOWN_WAVE) : 0,
    waveCount: Number.isFinite(waves) ? waves : 0,
    threatSides: sideBits(site.level.spawners.map(({ side }) => side)),
    nexusHealth: Math.ceil(world.nexusHealth),
  };
}

/** Line the road with towers in the pauses, and keep the Nexus whole through the last wave. */
export const ROAD_RULES: StageRules = {
  begin: beginPause,
  step,
  isResting: ({ phase }) => phase === 'day',
  start: sendToStart,
  sendBack: sendToStart,
  standing,
};
