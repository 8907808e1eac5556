import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useHud } from '#client/hud/context.ts';
import { Dialog } from './dialog.tsx';

const ROWS = ['1234567890', 'abcdefghij', 'klmnopqrst', "uvwxyz.!?'", '()[]{}<>;\\'] as const;
const SHIFTED_ROWS = ['-_@#$%&*+=', 'ABCDEFGHIJ', 'KLMNOPQRST', 'UVWXYZ,:/"', '|^~`éèñöüß'] as const;

/** Lets a gamepad fill in any text field: a name, a code, a password or a line of chat. */
export function PadKeyboard(): JSX.Element | null {
  const { typingIn } = useHud().controls.pad.menus;
  const field = typingIn.value;
  return field ? <Keys field={field} onClose={() => (typingIn.value = undefined)} /> : null;
}

function Keys({ field, onClose }: { field: HTMLInputElement; onClose: () => void }): JSX.Element {
  const text = useSignal(field.value);
  const isShifted = useSignal(false);
  const write = (value: string): void => {
    field.value = field.maxLength < 0 ? value : value.slice(0, field.maxLength);
    field.dispatchEvent(new Event('input', { bubbles: true }));
    text.value = field.value;
  };
  const finish = (isDone: boolean): void => {
    onClose();
    // Browsers send this only for what was typed on real keys.
    field.dispatchEvent(new Event('change', { bubbles: true }));
    // A field that acts on Enter, as the chat does, acts now. A form does not: browsers submit only for a real key.
    field.dispatchEvent(new KeyboardEvent('keydown', { key: isDone ? 'Enter' : 'Escape' }));
  };
  const erase = (): void => write(text.value.slice(0, -1));
  const name = field.labels?.[0]?.textContent ?? field.getAttribute('aria-label') ?? 'Text';
  return (
    <Dialog title={name} look="pad-keyboard" onClose={finish}>
      <output>{field.type === 'password' ? '•'.repeat(text.value.length) : text.value}</output>
      <div class="pad-keys" onKeyDownCapture={({ code }) => code === 'Delete' && erase()}>
        {Array.from((isShifted.value ? SHIFTED_ROWS : ROWS).join(''), (key, at) => (
          <button key={at} type="button" onClick={() => write(text.value + key)}>
            {key}
          </button>
        ))}
        <button type="button" aria-pressed={isShifted.value} onClick={() => (isShifted.value = !isShifted.value)}>
          Shift
        </button>
        <button type="button" onClick={() => write(`${text.value} `)}>
          Space
        </button>
        <button type="button" onClick={erase}>
          <kbd aria-hidden>X</kbd> Delete
        </button>
      </div>
    </Dialog>
  );
}
