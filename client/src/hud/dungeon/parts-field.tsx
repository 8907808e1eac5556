import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bitOf, DUNGEON_PARTS, type DungeonPart } from '#shared/content/dungeon/parts.ts';
import { Dialog } from '#client/hud/widgets/dialog.tsx';
import { Toggle } from '#client/hud/widgets/fields.tsx';
import { describeParts } from './delve-words.ts';

const NAMES: Readonly<Record<DungeonPart, string>> = {
  ceilings: 'Ceilings',
  floors: 'Several floors',
  stairs: 'Stairs',
  elevators: 'Elevators',
};

interface PartsFieldProps {
  readonly omitted: number;
  readonly disabled: boolean;
  readonly onChange: (omitted: number) => void;
}

/** Each change makes a new dungeon, so the switches are on a page of their own and take effect together. */
export function PartsField({ omitted, disabled, onChange }: PartsFieldProps): JSX.Element {
  const draft = useSignal<number>();
  const wished = draft.value;
  const close = (isDone: boolean): void => {
    if (isDone && wished !== undefined && wished !== omitted) onChange(wished);
    draft.value = undefined;
  };
  return (
    <div class="field parts-field">
      <span class="field-name">Layout</span>
      <button type="button" aria-haspopup="dialog" disabled={disabled} onClick={() => (draft.value = omitted)}>
        {describeParts(omitted)}
      </button>
      {wished !== undefined && (
        <Dialog title="Layout" look="parts-page" onClose={close}>
          {DUNGEON_PARTS.map((part) => (
            <Toggle
              key={part}
              label={NAMES[part]}
              value={(wished & bitOf(part)) === 0}
              onChange={() => (draft.value = wished ^ bitOf(part))}
            />
          ))}
          <p class="muted" role="status">
            {describeParts(wished)}
          </p>
        </Dialog>
      )}
    </div>
  );
}
