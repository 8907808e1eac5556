import type { Action } from '#client/input/actions.ts';
import { MATERIAL_IDS, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import type { Goal } from './next-goal.ts';
import { isDown, type PlayerView, type RunView } from './views.ts';
import { describeSides, sidesOf } from './wording.ts';

/** Until a player has placed this many pieces, the advice is to build. */
const FIRST_FORT_PIECES = 8;

export interface Advice {
  readonly goal: string;
  readonly detail?: string;
  /** A key, and the words that follow it. */
  readonly key?: { readonly action: Action; readonly does: string };
}

interface Situation {
  readonly run: RunView;
  readonly me: PlayerView;
  readonly players: readonly PlayerView[];
  readonly purse: Purse;
  readonly goal: Goal | undefined;
}

/** The one thing most worth doing now. */
export function advise({ run, me, players, purse, goal }: Situation): Advice | undefined {
  if (isDown(me)) return undefined;
  if (run.phase === 'running') return adviseRunner(goal, players);
  if (run.phase !== 'day' && run.phase !== 'night') return undefined;
  const fallen = players.find((player) => player.connected && isDown(player));
  if (fallen) return { goal: `Revive ${fallen.name}`, key: { action: 'use', does: 'Hold beside them' } };

  const sides = sidesOf(run.threatSides);
  const threat = (lead: string): string | undefined =>
    sides.length > 0 ? `${lead} from ${describeSides(sides)}` : undefined;
  if (run.phase === 'night') return { goal: 'Hold off the horde', detail: threat('Coming') };
  const detail = threat('Tonight:');
  if (me.ready) return { goal: 'Ready for the night', detail, key: { action: 'ready', does: 'Not yet' } };
  if (MATERIAL_IDS.every((id) => purse[id] < MATERIALS[id].cost)) {
    return {
      goal: 'Gather materials',
      detail: 'Break logs, stone and scrap',
      key: { action: 'attack', does: 'Throw' },
    };
  }
  if (me.built < FIRST_FORT_PIECES && run.day === 1) {
    return { goal: 'Wall in the Nexus', detail, key: { action: 'build', does: 'Build mode' } };
  }
  return { goal: 'Strengthen the fort', detail, key: { action: 'ready', does: 'Ready for the night' } };
}

function adviseRunner(goal: Goal | undefined, players: readonly PlayerView[]): Advice {
  if (goal) return goal.isExit ? { goal: 'Run through the gate' } : { goal: goal.name, detail: 'Next checkpoint' };
  const running = players.filter(({ finishTicks }) => finishTicks === 0);
  return { goal: 'You are through', detail: `${running.length} still on the way` };
}
