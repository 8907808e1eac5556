import { courseOf } from '#server/sim/course/course.ts';
import { huntOf } from '#server/sim/hunt/hunt.ts';
import { planNight } from '#server/sim/waves/night.ts';
import type { World } from '#server/sim/world.ts';
import { HUNT_WAVES } from '#shared/content/hunt/waves.ts';
import type { RulesId } from '#shared/content/stages.ts';
import type { Moment } from '#shared/net/saves.ts';
import { isUnderWay } from '#shared/net/state.ts';
import type { SavedRun } from './run-format.ts';

/** A point in a run that is worth a save. */
export interface Milestone {
  readonly moment: Moment;
  /** Differs from that of the milestone before. */
  readonly mark: number;
}

/** How the runs of one kind of rules are saved. */
interface Progress {
  /** The latest that the run has passed. The run is captured on the tick on which this changes. */
  milestone(world: World): Milestone | undefined;
  /** Whether a save made now, between milestones, would lose nothing and skip no fight. */
  isAtRest(world: World): boolean;
  capture?(world: World): Partial<SavedRun>;
  /** The run has just begun, and has been given all that every stage saves. */
  restore(world: World, run: SavedRun): void;
}

const DAYS: Progress = {
  milestone: ({ phase, day, siege }) =>
    siege ? undefined : phase === 'day' ? { moment: 'dawn', mark: 2 * day } : { moment: 'dusk', mark: 2 * day + 1 },
  isAtRest: ({ phase, siege }) => phase === 'day' && !siege,
  // Dusk is noticed on the night's first tick, when the clock is already the first wave's.
  capture: ({ phase }) => (phase === 'day' ? {} : { ticksLeft: 0 }),
  restore: (world, { day, fronts }) => void (world.night = { ...planNight(day, world.random), fronts }),
};

const COURSE: Progress = {
  milestone: ({ players, departed }) => {
    let mark = 0;
    for (const { ledger } of players) mark += ledger.checkpoint;
    for (const { checkpoint } of departed.values()) mark += checkpoint;
    return mark > 0 ? { moment: 'checkpoint', mark } : undefined;
  },
  isAtRest: () => true,
  restore: (world, { chronicle }) => {
    const course = courseOf(world);
    const ledgers = [...world.departed.values()];
    for (const ledger of ledgers) ledger.checkpoint = Math.min(ledger.checkpoint, course.checkpoints.length - 1);
    course.ticks = chronicle.ticks;
    course.finishers = ledgers.filter(({ finishTicks }) => finishTicks > 0).length;
  },
};

const HUNT: Progress = {
  milestone: (world) => {
    const { task, glade, waves } = huntOf(world);
    if (task === 'reach') return { moment: 'checkpoint', mark: glade };
    return task === 'rest' ? { moment: 'checkpoint', mark: glade + 1 + waves.wave } : undefined;
  },
  isAtRest: (world) => huntOf(world).task === 'rest',
  capture: (world) => {
    const { task, glade, waves } = huntOf(world);
    return { hunt: { glades: glade, ...(task === 'rest' && { waves: waves.wave }) } };
  },
  restore: (world, { chronicle, hunt: saved }) => {
    const hunt = huntOf(world);
    hunt.ticks = chronicle.ticks;
    if (!saved) return;
    const glade = Math.min(saved.glades, (world.site.level.glades?.length ?? 1) - 1);
    if (saved.waves === undefined) {
      // The glade before is cleared once more on the first tick, which posts a patrol to suit whoever has come back.
      Object.assign(hunt, { glade: glade - 1, task: glade === 1 ? 'arm' : 'clear' });
    } else {
      Object.assign(hunt, { glade, task: 'rest' });
      hunt.waves.wave = Math.min(saved.waves, HUNT_WAVES.length - 1);
    }
  },
};

const PROGRESS: Partial<Readonly<Record<RulesId, Progress>>> = { nights: DAYS, road: DAYS, course: COURSE, hunt: HUNT };

/** Undefined unless a run is under way, in a stage that is saved. */
export function progressOf(world: World): Progress | undefined {
  return isUnderWay(world) ? PROGRESS[world.stage.rules] : undefined;
}
