import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useGame, useHud } from '#client/hud/context.ts';

/** Covers the scene until the pointer is really locked: a browser may refuse one click and grant the next. */
export function ResumePrompt({ purpose }: { purpose: string }): JSX.Element {
  const { controls } = useHud();
  return (
    <button type="button" class="resume-prompt" data-testid="resume" onClick={() => controls.requestLock()}>
      <span class="ribbon">
        {controls.onPad.value ? 'Press B' : 'Click'} to {purpose}
      </span>
    </button>
  );
}

/** For what cannot be undone: it asks for a second press. */
export function CarefulButton(props: { label: string; question: string; onConfirm: () => void }): JSX.Element {
  const isAsking = useSignal(false);
  return (
    <button
      type="button"
      class={isAsking.value ? 'danger' : undefined}
      onClick={() => (isAsking.value ? props.onConfirm() : (isAsking.value = true))}
      onBlur={() => (isAsking.value = false)}
    >
      {isAsking.value ? props.question : props.label}
    </button>
  );
}

/** Why a start has not happened yet. */
export function LoadersNote(): JSX.Element {
  const { startSeconds } = useGame().watch.run.value;
  return (
    <p class="waiting" role="status">
      Starting once everyone has loaded <span aria-hidden>({startSeconds} s)</span>
    </p>
  );
}
