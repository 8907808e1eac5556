import type { Action } from '#client/input/actions.ts';
import { MATERIAL_IDS, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import { isDown, type PlayerView, type RunView } from './views.ts';
import { describeSides, sidesOf } from './wording.ts';

/** Until a player has placed this many pieces, the advice is to build. */
const FIRST_FORT_PIECES = 8;

export interface Advice {
  readonly goal: string;
  /** A key, and the words that follow it. */
  readonly key?: { readonly action: Action; readonly does: string };
}

interface Situation {
  readonly run: RunView;
  readonly me: PlayerView;
  readonly players: readonly PlayerView[];
  readonly purse: Purse;
}

/** The one thing most worth doing now. */
export function advise({ run, me, players, purse }: Situation): Advice | undefined {
  if (isDown(me) || (run.phase !== 'day' && run.phase !== 'night')) return undefined;
  const fallen = players.find((player) => player.connected && isDown(player));
  if (fallen) return { goal: `Revive ${fallen.name}`, key: { action: 'use', does: 'Hold beside them' } };

  const sides = sidesOf(run.threatSides);
  const from = sides.length > 0 ? ` from ${describeSides(sides)}` : '';
  if (run.phase === 'night') return { goal: `Hold off the horde${from}` };
  if (me.ready) return { goal: 'You are ready for the night', key: { action: 'ready', does: 'Not yet' } };
  if (MATERIAL_IDS.every((id) => purse[id] < MATERIALS[id].cost)) {
    return { goal: 'Break logs, stone and scrap in town for materials', key: { action: 'attack', does: 'Throw' } };
  }
  if (me.built < FIRST_FORT_PIECES && run.day === 1) {
    return { goal: `Wall in the Nexus. Tonight they come${from}`, key: { action: 'build', does: 'Build mode' } };
  }
  return { goal: `Strengthen the fort. Tonight they come${from}`, key: { action: 'ready', does: 'Ready for night' } };
}
