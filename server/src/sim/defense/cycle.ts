import { setAllBrains } from '#server/sim/horde/spawn.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import { pay } from '#server/sim/party/purse.ts';
import { restoreParty } from '#server/sim/party/revival.ts';
import { NIGHT_SCRIPT, planNight } from '#server/sim/waves/night.ts';
import { passDaylight } from '#server/sim/waves/readiness.ts';
import { beginWave, raiseAllClear, stepWave } from '#server/sim/waves/runner.ts';
import type { World } from '#server/sim/world.ts';
import { DAWN_INCOME, DAY, GRANTS_PER_DAY, NIGHTS } from '#shared/content/defense.ts';
import { NIGHT_TABLE, RAIN_CHANCE } from '#shared/content/nights.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { restockProps } from './props.ts';
import { sendProwlers } from './prowlers.ts';

export function dayTicks(day: number): number {
  return ticksOf(day === 1 ? DAY.firstSeconds : DAY.seconds);
}

export function beginDay(world: World): void {
  world.phase = 'day';
  world.ticksLeft = dayTicks(world.day);
}

/** An endless game has no last night, so it gets the finale's weather each time the table of nights runs out. */
function isFinale({ settings, day, night }: World): boolean {
  return day % Math.min(NIGHTS[settings.length], NIGHT_TABLE.length) === 0 && night.wave === night.waveCount;
}

function nextWave(world: World): void {
  beginWave(world, NIGHT_SCRIPT, world.night);
  world.raining = isFinale(world) || world.random.next() < RAIN_CHANCE;
}

function nightfall(world: World): void {
  setAllBrains(world, 'besieger');
  nextWave(world);
}

function dawn(world: World): void {
  slayAllMonsters(world);
  restoreParty(world);
  world.raining = false;
  if (world.day >= NIGHTS[world.settings.length]) {
    raiseAllClear(world);
    return;
  }
  world.day++;
  beginDay(world);
  world.night = planNight(world.day, world.random);
  world.raining = world.random.next() < RAIN_CHANCE;
  world.grantsLeft = GRANTS_PER_DAY;
  for (const player of world.players) pay(world, player, DAWN_INCOME, 'dawn');
  restockProps(world);
}

function stepDay(world: World): void {
  if (passDaylight(world)) nightfall(world);
  else sendProwlers(world);
}

function stepNight(world: World): void {
  const { night } = world;
  if (!stepWave(world, NIGHT_SCRIPT, night)) return;
  if (night.wave < night.waveCount) nextWave(world);
  else dawn(world);
}

/** Day, night and the waves between, to the last dawn. */
export function stepCycle(world: World): void {
  if (world.phase === 'day') stepDay(world);
  else stepNight(world);
}
