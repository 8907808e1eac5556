import { vec3 } from '#shared/core/math.ts';
import type { Glade, HuntTask } from '#shared/world/glade.ts';
import type { Level } from '#shared/world/level.ts';
import { ACTION_IDS } from '#client/input/actions.ts';
import { type Advice, describeThreat, type Situation } from './advice.ts';
import type { Goal } from './next-goal.ts';
import type { RunView } from './views.ts';

/** The clearing needs no marker once the party is in it. */
const MARKERS: Readonly<Partial<Record<HuntTask, Pick<Goal, 'icon'>>>> = {
  arm: { icon: 'katana' },
  reach: {},
  clear: { icon: 'monster' },
};

export function huntGoal({ glades = [] }: Level, { task, glade, goalX, goalY, goalZ }: RunView): Goal | undefined {
  const [marker, name] = [MARKERS[task], glades.at(glade)?.name];
  return marker && name ? { name, at: vec3(goalX, goalY, goalZ), isExit: false, ...marker } : undefined;
}

function keyOf({ lesson }: Glade): Advice['key'] {
  const action = ACTION_IDS.find((id) => id === lesson.action);
  return action && { action, does: lesson.does };
}

export function adviseHunter({ level, run, me }: Situation): Advice | undefined {
  const glade = level.glades?.at(run.glade);
  if (!glade || run.task === 'none') return undefined;
  switch (run.task) {
    case 'arm':
      return { goal: 'Find a weapon', detail: `At the ${glade.name}`, key: keyOf(glade) };
    case 'reach':
      return { goal: 'Follow the torches', detail: `To ${glade.name}` };
    case 'clear':
      return { goal: 'Clear the patrol', detail: `${run.monstersAlive} left`, key: keyOf(glade) };
    case 'rest':
      return {
        goal: me.ready ? 'Ready for the wave' : 'Gather the supplies',
        detail: describeThreat('Next:', run),
        key: { action: 'ready', does: me.ready ? 'Not yet' : 'Ready for the wave' },
      };
    case 'hold':
      return { goal: 'Kill every monster', detail: describeThreat('Coming', run), key: keyOf(glade) };
  }
}

export function describeGladeCleared({ glades = [] }: Level, index: number): { title: string; detail: string } {
  const next = glades.at(index + 1);
  return {
    title: glades.at(index)?.patrol ? 'Patrol cleared' : 'The party is armed',
    detail: next ? `On to ${next.name}` : '',
  };
}
