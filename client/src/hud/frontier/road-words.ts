import type { LengthId } from '#shared/content/defense.ts';
import { FRONTIER, FRONTIER_WAVES } from '#shared/content/frontier/waves.ts';
import { ELITES, MONSTERS } from '#shared/content/monsters.ts';
import type { Advice, Situation } from '#client/hud/game/advice.ts';
import type { RoomView, RunView } from '#client/hud/game/views.ts';
import { capitalise, listOf } from '#client/hud/game/wording.ts';

export function describeRoadLength(length: LengthId): string {
  return Number.isFinite(FRONTIER.waves[length]) ? `${FRONTIER.waves[length]} waves` : 'Endless';
}

export function describeRoadRun({ difficulty, length, seed }: RoomView): string {
  return `${capitalise(difficulty)} · ${describeRoadLength(length)} · Seed ${seed}`;
}

export function describeRoadOutcome({ phase, day }: RunView): string {
  return phase === 'won' ? `The keep stood through ${day} waves` : `The keep fell in wave ${day}`;
}

/** So that the party can buy the towers that answer it. */
function describeNextWave(wave: number): string {
  const row = FRONTIER_WAVES.at(wave - 1);
  if (!row) return 'Next: more than ever';
  const names = row.map(({ kind, elite }) => (elite ? ELITES[elite].name : `${MONSTERS[kind].name.toLowerCase()}s`));
  return `Next: ${listOf(names)}`;
}

export function adviseOnRoad({ run: { phase, day }, me }: Situation): Advice {
  if (phase === 'night')
    return {
      goal: 'Hold the road',
      detail: 'Let nothing through the gate',
      aside: 'Go and meet them: kills pay Solar',
    };
  const detail = describeNextWave(day);
  if (me.ready) return { goal: 'Ready for the wave', detail, key: { action: 'ready', does: 'Not yet' } };
  if (me.built === 0)
    return { goal: 'Line the road with towers', detail, key: { action: 'build', does: 'Build mode' } };
  return { goal: 'Buy and upgrade towers', detail, key: { action: 'ready', does: 'Ready for the wave' } };
}
