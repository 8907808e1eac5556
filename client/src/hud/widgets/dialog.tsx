import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface DialogButtonProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

/** A button that opens a modal page. The browser keeps the focus inside, closes it on Escape and hands the focus back. */
export function DialogButton({ title, children }: DialogButtonProps): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        {title}
      </button>
      {isOpen.value && (
        <Dialog title={title} onClose={() => (isOpen.value = false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

interface DialogProps extends DialogButtonProps {
  /** A class of its own. */
  readonly look?: string;
  /** `isDone` is false if it was shut by any means but its Done button. */
  readonly onClose: (isDone: boolean) => void;
}

export function Dialog({ title, look = '', children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={`panel ${look}`}
      aria-label={title}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue === 'done')}
    >
      <h2>{title}</h2>
      <div class="dialog-body">{children}</div>
      <button type="button" class="dialog-done" onClick={() => dialog.current?.close('done')}>
        Done
      </button>
    </dialog>
  );
}
