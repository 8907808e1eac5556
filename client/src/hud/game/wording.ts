import { type DifficultyId, type LengthId, NIGHTS } from '#shared/content/defense.ts';
import { MATERIAL_IDS, MATERIALS, type MaterialId, type PieceKind, type Purse } from '#shared/content/pieces.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { type Side, SIDES } from '#shared/world/level.ts';

const LIST = new Intl.ListFormat('en-GB');
const NUMBER = new Intl.NumberFormat('en-GB');

export function formatCount(count: number): string {
  return NUMBER.format(count);
}

export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A course's time, to a tenth of a second. */
export function formatTime(ticks: number): string {
  const tenths = Math.floor((ticks * 10) / TICK_RATE);
  return `${formatClock(Math.floor(tenths / 10))}.${tenths % 10}`;
}

/** For places in a party, which go no further than eighth. */
export function formatPlace(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function listOf(words: readonly string[]): string {
  return LIST.format(words);
}

export function sidesOf(bits: number): Side[] {
  return SIDES.filter((_, index) => (bits >> index) & 1);
}

/** Reads on from "from". */
export function describeSides(sides: readonly Side[]): string {
  return sides.length === SIDES.length ? 'every side' : `the ${listOf(sides)}`;
}

export function describeGain(gain: Partial<Purse>): string {
  return listOf(MATERIAL_IDS.filter((id) => gain[id]).map((id) => `${gain[id]} ${MATERIALS[id].name.toLowerCase()}`));
}

export function describeLength(length: LengthId): string {
  return Number.isFinite(NIGHTS[length]) ? `${NIGHTS[length]} nights` : 'Endless';
}

export function describeRun({ difficulty, length }: { difficulty: DifficultyId; length: LengthId }): string {
  return `${capitalise(difficulty)} · ${describeLength(length)}`;
}

export function pieceName({ kind, material }: { kind: PieceKind; material: MaterialId }): string {
  return `${MATERIALS[material].name} ${kind}`;
}
