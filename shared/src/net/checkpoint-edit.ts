import type { Checkpoint } from '#shared/world/route.ts';
import type { CheckpointEdit } from './commands.ts';

export type ListEdit = Exclude<CheckpointEdit, { kind: 'revert' }>;

/** What an edit makes of a list. It checks nothing. */
export function afterEdit(checkpoints: readonly Checkpoint[], edit: ListEdit): readonly Checkpoint[] {
  const { index } = edit;
  if (edit.kind === 'remove') return checkpoints.toSpliced(index, 1);
  if (edit.kind === 'move') return checkpoints.toSpliced(index, 1).toSpliced(edit.to, 0, checkpoints[index]);
  return checkpoints.toSpliced(index, edit.kind === 'replace' ? 1 : 0, edit.checkpoint);
}
