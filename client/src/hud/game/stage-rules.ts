import {
  adviseOnRoad,
  describeRoadLength,
  describeRoadOutcome,
  describeRoadRun,
} from '#client/hud/frontier/road-words.ts';
import { adviseDelver, describeDelve, describeDelveOutcome } from '#client/hud/dungeon/delve-words.ts';
import type { LengthId } from '#shared/content/defense.ts';
import type { RulesId } from '#shared/content/stages.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { type Advice, adviseDefender, adviseRescue, adviseRunner, type Situation } from './advice.ts';
import { adviseHunter } from './hunt-advice.ts';
import type { PlayerView, RoomView, RunView } from './views.ts';
import { capitalise, describeRun, formatCount, formatTime } from './wording.ts';

export interface ScoreColumn {
  readonly name: string;
  /** The highest is the best, and `-Infinity` never is. */
  readonly merit: (player: PlayerView) => number;
  readonly text: (player: PlayerView) => string;
}

/** What the menus and the HUD offer and say under one kind of rules. */
interface RulesMenus {
  /** The leader's choices that make a difference. */
  readonly options: readonly (keyof RunSettings)[];
  readonly describe: (room: RoomView) => string;
  /** Where a length is not a number of nights. */
  readonly nameLength?: (length: LengthId) => string;
  readonly wonTitle: string;
  /** What the party defends, for the report's chart. */
  readonly ward?: string;
  readonly outcome: (run: RunView) => string;
  /** Players are ranked by the first. */
  readonly columns: readonly ScoreColumn[];
  /** For a player who is on their feet, while the run is under way. */
  readonly advise: (situation: Situation) => Advice | undefined;
}

function tally(name: string, field: 'kills' | 'damage' | 'built' | 'revives'): ScoreColumn {
  return { name, merit: (player) => player[field] || -Infinity, text: (player) => formatCount(player[field]) };
}

export const RULES_MENUS: Readonly<Record<RulesId, RulesMenus>> = {
  nights: {
    options: ['difficulty', 'length', 'seed'],
    describe: describeRun,
    wonTitle: 'Victory',
    ward: 'Nexus',
    outcome: ({ phase, day }) =>
      phase === 'won' ? `The Nexus stood through ${day} nights` : `The Nexus fell on night ${day}`,
    columns: [
      tally('Kills', 'kills'),
      tally('Damage', 'damage'),
      tally('Pieces', 'built'),
      tally('Revives', 'revives'),
    ],
    advise: (situation) => adviseRescue(situation) ?? adviseDefender(situation),
  },
  hunt: {
    options: ['difficulty', 'seed'],
    describe: ({ difficulty }) => capitalise(difficulty),
    wonTitle: 'Victory',
    outcome: ({ runTicks }) => `The forest was cleared in ${formatTime(runTicks)}`,
    columns: [tally('Kills', 'kills'), tally('Damage', 'damage'), tally('Revives', 'revives')],
    advise: (situation) => adviseRescue(situation) ?? adviseHunter(situation),
  },
  dungeon: {
    options: ['difficulty', 'seed', 'omitted'],
    describe: describeDelve,
    wonTitle: 'Victory',
    outcome: describeDelveOutcome,
    columns: [tally('Kills', 'kills'), tally('Damage', 'damage'), tally('Revives', 'revives')],
    advise: (situation) => adviseRescue(situation) ?? adviseDelver(situation),
  },
  road: {
    options: ['difficulty', 'length', 'seed'],
    describe: describeRoadRun,
    nameLength: describeRoadLength,
    wonTitle: 'Victory',
    ward: 'Nexus',
    outcome: describeRoadOutcome,
    columns: [
      tally('Kills', 'kills'),
      tally('Damage', 'damage'),
      tally('Towers', 'built'),
      tally('Revives', 'revives'),
    ],
    advise: (situation) => adviseRescue(situation) ?? adviseOnRoad(situation),
  },
  course: {
    options: [],
    describe: () => 'Against the clock',
    wonTitle: 'Escaped',
    outcome: ({ runTicks }) => `Through the gate in ${formatTime(runTicks)}`,
    columns: [
      {
        name: 'Time',
        merit: ({ finishTicks }) => -finishTicks || -Infinity,
        text: ({ finishTicks }) => (finishTicks > 0 ? formatTime(finishTicks) : '–'),
      },
      { name: 'Falls', merit: ({ falls }) => -falls, text: ({ falls }) => formatCount(falls) },
      tally('Revives', 'revives'),
    ],
    advise: adviseRunner,
  },
};
