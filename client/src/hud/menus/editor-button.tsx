import type { JSX } from 'preact';
import { useGame, useHud } from '#client/hud/context.ts';

/** Only on a server in dev mode, and a stage that has checkpoints. */
export function EditorButton(): JSX.Element | null {
  const { model } = useHud();
  const { room, checkpoints } = useGame().watch;
  if (!room.value.dev || checkpoints.value.length === 0) return null;
  return (
    <button type="button" onClick={() => (model.editor.value = 'open')}>
      Checkpoint editor
    </button>
  );
}
