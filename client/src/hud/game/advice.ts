import type { Action } from '#client/input/actions.ts';
import { HERO } from '#shared/content/hero.ts';
import { nightAfter } from '#shared/content/nights.ts';
import { MATERIAL_IDS, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import type { Level } from '#shared/world/level.ts';
import type { Goal } from './next-goal.ts';
import { isDown, type PlayerView, type RunView } from './views.ts';
import { describeSides, sidesOf } from './wording.ts';

/** Until a player has placed this many pieces, the advice is to build. */
const FIRST_FORT_PIECES = 8;

/** The one thing most worth doing now. */
export interface Advice {
  readonly goal: string;
  readonly detail?: string;
  readonly aside?: string;
  /** A key, and the words that follow it. */
  readonly key?: { readonly action: Action; readonly does: string };
}

export interface Situation {
  readonly level: Level;
  readonly run: RunView;
  readonly me: PlayerView;
  readonly players: readonly PlayerView[];
  readonly purse: Purse;
  readonly goal: Goal | undefined;
}

/** Reads "Tonight: from the north", say. */
export function describeThreat(lead: string, { threatSides }: RunView): string | undefined {
  const sides = sidesOf(threatSides);
  return sides.length > 0 ? `${lead} from ${describeSides(sides)}` : undefined;
}

/** Where there is fighting, it comes before all else. */
export function adviseRescue({ players }: Situation): Advice | undefined {
  const fallen = players.find((player) => player.connected && isDown(player));
  return fallen && { goal: `Revive ${fallen.name}`, key: { action: 'use', does: 'Hold beside them' } };
}

export function adviseDefender({ run, me, purse }: Situation): Advice {
  if (run.phase === 'night') return { goal: 'Hold off the horde', detail: describeThreat('Coming', run) };
  const tonight = { detail: describeThreat('Tonight:', run), aside: nightAfter(run.day).omen };
  if (me.ready) return { goal: 'Ready for the night', ...tonight, key: { action: 'ready', does: 'Not yet' } };
  if (me.kills === 0 && me.health < HERO.health) {
    return {
      goal: 'Fight off the prowlers',
      detail: 'A few hunt you by day',
      key: { action: 'attack', does: 'Attack' },
    };
  }
  if (MATERIAL_IDS.every((id) => purse[id] < MATERIALS[id].cost)) {
    return {
      goal: 'Gather materials',
      detail: 'Break logs, stone and scrap',
      key: { action: 'attack', does: 'Throw' },
    };
  }
  if (me.built < FIRST_FORT_PIECES && run.day === 1) {
    return { goal: 'Wall in the Nexus', ...tonight, key: { action: 'build', does: 'Build mode' } };
  }
  return { goal: 'Strengthen the fort', ...tonight, key: { action: 'ready', does: 'Ready for the night' } };
}

export function adviseRunner({ goal, players, run }: Situation): Advice {
  if (run.runTicks === 0) return { goal: 'Climb to the summit', detail: 'The clock starts as you set out' };
  if (goal) return goal.isExit ? { goal: 'Run through the gate' } : { goal: goal.name, detail: 'Next checkpoint' };
  const running = players.filter(({ finishTicks }) => finishTicks === 0);
  return { goal: 'You are through', detail: `${running.length} still on the way` };
}
