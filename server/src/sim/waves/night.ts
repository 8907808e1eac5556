import type { MonsterKind } from '#shared/content/monsters.ts';
import { NIGHT_WAVES, type WaveRow } from '#shared/content/waves.ts';
import type { Random } from '#shared/core/random.ts';
import { type Side, SIDES } from '#shared/world/level.ts';
import type { WaveStrength } from './formula.ts';

/** Monsters of a wave that have yet to emerge from one side. */
export interface Queue {
  readonly side: Side;
  /** The next to emerge is last. */
  readonly kinds: MonsterKind[];
  readonly strength: WaveStrength;
  /** Grows each tick, and each whole one is a monster. */
  due: number;
}

export interface Night {
  readonly rows: readonly WaveRow[];
  /** The side of town that each front of the rows stands for. */
  readonly fronts: readonly Side[];
  /** From 1; 0 until nightfall. */
  wave: number;
  queues: Queue[];
}

export function nightRows(day: number): readonly WaveRow[] {
  return NIGHT_WAVES[Math.min(day, NIGHT_WAVES.length) - 1];
}

export function planNight(day: number, random: Random): Night {
  const left = [...SIDES];
  const fronts = SIDES.flatMap(() => left.splice(random.int(0, left.length - 1), 1));
  return { rows: nightRows(day), fronts, wave: 0, queues: [] };
}

/** The sides that the current wave comes from, or before nightfall those of the whole night. */
export function threatSides({ rows, fronts, wave }: Night): Side[] {
  const groups = wave === 0 ? rows.flat() : rows[wave - 1];
  return [...new Set(groups.map((group) => fronts[group.front]))];
}
