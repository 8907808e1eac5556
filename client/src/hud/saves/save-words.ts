import { formatCount, listOf } from '#client/hud/game/wording.ts';
import { type RulesId, type StageId, STAGES } from '#shared/content/stages.ts';
import type { SaveSummary } from '#shared/net/saves.ts';

interface DayWords {
  /** Where the party stands in a save. */
  readonly at: (save: SaveSummary) => string;
  /** What it outlasts, on a leaderboard. */
  readonly counted: string;
}

/** Of the rules that count days. Any others have checkpoints, and are ranked by time alone. */
const DAY_WORDS: Partial<Readonly<Record<RulesId, DayWords>>> = {
  nights: { at: ({ moment, day }) => (moment === 'dusk' ? `Dusk ${day}` : `Day ${day}`), counted: 'Nights' },
  road: { at: ({ day }) => `Wave ${day}`, counted: 'Waves' },
};

const RELATIVE = new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto', style: 'short' });
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function dayWordsOf(stage: StageId): DayWords | undefined {
  return DAY_WORDS[STAGES[stage].rules];
}

export function describeSave(save: SaveSummary): string {
  const place = save.moment === 'chapter' ? 'Up next' : (dayWordsOf(save.stage)?.at(save) ?? 'Checkpoint');
  return `${STAGES[save.stage].name} · ${place}`;
}

export function countOf(count: number, thing: string): string {
  return `${formatCount(count)} ${thing}${count === 1 ? '' : 's'}`;
}

export function describeFort({ pieces, towers }: SaveSummary): string {
  const parts = [pieces > 0 && countOf(pieces, 'piece'), towers > 0 && countOf(towers, 'tower')];
  return listOf(parts.filter((part) => part !== false)) || 'Nothing built';
}

export function describeAge(atMs: number): string {
  const ageMs = Date.now() - atMs;
  const unit = UNITS.find(([, ms]) => ageMs >= ms);
  return unit ? RELATIVE.format(-Math.floor(ageMs / unit[1]), unit[0]) : 'just now';
}
