import type { BrainId } from '#server/sim/horde/brains/brains.ts';
import { countPresent } from '#server/sim/party/presence.ts';
import type { World } from '#server/sim/world.ts';
import type { WaveGroup } from '#shared/content/waves.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { type Level, type Side, SIDES } from '#shared/world/level.ts';
import { rowAfter, waveStrength, type WaveTable } from './formula.ts';
import { emergeMonsters, isEmpty, type Queue } from './spawning.ts';

/** All that a stage tells the runner. It is content, and never changes. */
export interface WaveScript extends WaveTable {
  readonly brain: BrainId;
}

/** How far a stretch of a script has been played: a night of Defense, or the whole of another stage. Plain data. */
export interface Waves {
  /** The script's waves before this stretch. */
  readonly before: number;
  /** The index of the spawner that each front stands for. A front that is not listed is that index itself. */
  readonly fronts: readonly number[];
  /** From 1; 0 until the first begins. */
  wave: number;
  queues: Queue[];
}

export function createWaves(before = 0, fronts: readonly number[] = []): Waves {
  return { before, fronts, wave: 0, queues: [] };
}

function spawnerOf({ fronts }: Waves, { front }: WaveGroup): number {
  return fronts[front] ?? front;
}

/** The sides that a wave of the stretch comes from, counting from 1. */
export function sidesOfWave({ spawners }: Level, script: WaveTable, waves: Waves, wave: number): Side[] {
  const { row } = rowAfter(script, waves.before + wave - 1);
  return [...new Set(row.map((group) => spawners[spawnerOf(waves, group)].side))];
}

/** Sides as the schema's `threatSides` holds them. */
export function sideBits(sides: readonly Side[]): number {
  return sides.reduce((bits, side) => bits | (1 << SIDES.indexOf(side)), 0);
}

/** Queues the next wave, warns of it and starts its clock in `world.ticksLeft`. */
export function beginWave(world: World, script: WaveScript, waves: Waves): void {
  const players = countPresent(world);
  const { difficulty } = world.settings;
  const { groups, ...strength } = waveStrength(script, { before: waves.before + waves.wave++, difficulty, players });
  const spawners = new Set(groups.map((group) => spawnerOf(waves, group)));
  waves.queues = [...spawners].map((spawner): Queue => {
    const own = groups.filter((group) => spawnerOf(waves, group) === spawner);
    return { spawner, groups: own, emerged: own.map(() => 0), strength, due: 0 };
  });
  world.ticksLeft = ticksOf(script.growth.waveSeconds);
  const sides = sidesOfWave(world.site.level, script, waves, waves.wave);
  const kinds = [...new Set(groups.flatMap((group) => (group.elite ? [] : group.kind)))];
  const elites = groups.flatMap((group) => group.elite ?? []);
  world.notices.push({ event: { type: 'waveWarning', wave: waves.wave, sides, kinds, elites } });
}

/**
 * One tick of the current wave. Says when it is over, by being `dead` or by its time being up (`late`); the stage then
 * begins the next, or rests, or ends.
 */
export function stepWave(world: World, script: WaveScript, waves: Waves): 'dead' | 'late' | undefined {
  world.ticksLeft--;
  for (const queue of waves.queues) emergeMonsters(world, queue, script.brain);
  if (world.horde.alive > 0 || !waves.queues.every(isEmpty)) return world.ticksLeft > 0 ? undefined : 'late';
  world.notices.push({ event: { type: 'waveCleared', wave: waves.wave } });
  return 'dead';
}

/** Wins the run, after the stage's last wave. */
export function raiseAllClear(world: World): void {
  world.phase = 'won';
  world.ticksLeft = 0;
  world.notices.push({ event: { type: 'allClear' } });
}
