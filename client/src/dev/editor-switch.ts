import { computed } from '@preact/signals';
import type { PlayContext, Stop } from '#client/app/play/context.ts';
import type { Play } from '#client/app/play/play.ts';

/** Downloads the checkpoint editor and runs it whenever it is asked for, which only a server in dev mode allows. */
export function offerEditor(context: PlayContext, play: Play, onFault: (error: unknown) => void): Stop {
  const { model, session } = context;
  const isWanted = computed(() => model.editor.value !== 'closed' && session.state.settings.dev);
  let close: Stop | undefined;
  let isOver = false;
  const open = async (): Promise<void> => {
    const { openEditor } = await import('./editor/open-editor.tsx');
    if (!isOver && isWanted.peek()) close ??= openEditor(context, play);
  };
  const stop = isWanted.subscribe((wanted) => {
    close?.();
    close = undefined;
    if (wanted) open().catch(onFault);
  });
  return () => {
    isOver = true;
    model.editor.value = 'closed';
    stop();
    close?.();
  };
}
