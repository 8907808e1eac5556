import { courseOf, setCheckpoints } from '#server/sim/course/course.ts';
import type { World } from '#server/sim/world.ts';
import type { StageId } from '#shared/content/stages.ts';
import { afterEdit, type ListEdit } from '#shared/net/checkpoint-edit.ts';
import type { CheckpointEdit } from '#shared/net/commands.ts';
import type { EventOf } from '#shared/net/events.ts';
import { routeOf } from '#shared/world/level.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import type { CheckpointFile } from './checkpoint-file.ts';
import { checkCount, CheckpointError, findProblem, findStray, parseCheckpoint, parseCheckpoints } from './checks.ts';

type Answer = EventOf<'edited'>;

const NO_FILE = "This server has no data file for the level's checkpoints. Start it with --checkpoints-file.";

function checkIndex(index: number, length: number): void {
  if (index >= length) throw new CheckpointError(`There is no checkpoint ${index + 1}.`);
}

function applyEdit(world: World, edit: ListEdit): readonly Checkpoint[] {
  const { checkpoints } = courseOf(world);
  const { index } = edit;
  checkIndex(index, checkpoints.length + (edit.kind === 'insert' ? 1 : 0));
  if (edit.kind === 'move') checkIndex(edit.to, checkpoints.length);
  if (edit.kind === 'move' || edit.kind === 'remove') return afterEdit(checkpoints, edit);
  const checkpoint = parseCheckpoint(edit.checkpoint, index);
  const stray = findStray(world.site.level, checkpoint, index);
  if (stray) throw new CheckpointError(stray);
  return afterEdit(checkpoints, { ...edit, checkpoint });
}

function answer(outcome: Answer['outcome'], attempt: () => string | undefined): Answer {
  try {
    return { type: 'edited', outcome, problem: attempt() ?? '' };
  } catch (error) {
    if (!(error instanceof CheckpointError)) throw error;
    return { type: 'edited', outcome: 'refused', problem: error.message };
  }
}

/** One room's checkpoints: the saved ones until someone edits them, and from then on its own. */
export class CheckpointEditor {
  private readonly file: CheckpointFile | undefined;
  private readonly unsaved = new Map<StageId, readonly Checkpoint[]>();

  constructor(file: CheckpointFile | undefined) {
    this.file = file;
  }

  /** Gives a world the room's checkpoints, if it has a course. */
  furnish(world: World): void {
    if (!world.course) return;
    const saved = this.fileFor(world)?.checkpoints ?? routeOf(world.site.level).checkpoints;
    setCheckpoints(world, this.unsaved.get(world.settings.stage) ?? saved);
  }

  edit(world: World, edit: CheckpointEdit): Answer {
    return answer('applied', () => {
      if (edit.kind === 'revert') {
        this.unsaved.delete(world.settings.stage);
      } else {
        const edited = applyEdit(world, edit);
        checkCount(edited.length);
        this.unsaved.set(world.settings.stage, edited);
      }
      this.furnish(world);
      return findProblem(world.site.level, courseOf(world).checkpoints);
    });
  }

  save(world: World): Answer {
    return answer('saved', () => {
      const file = this.fileFor(world);
      if (!file) throw new CheckpointError(NO_FILE);
      const checkpoints = parseCheckpoints(courseOf(world).checkpoints);
      const problem = findProblem(world.site.level, checkpoints);
      if (problem) throw new CheckpointError(problem);
      file.save(checkpoints);
      this.unsaved.delete(world.settings.stage);
      return undefined;
    });
  }

  private fileFor({ settings }: World): CheckpointFile | undefined {
    return this.file?.stage === settings.stage ? this.file : undefined;
  }
}
