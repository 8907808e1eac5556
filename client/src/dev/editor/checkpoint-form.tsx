import { useSignal } from '@preact/signals';
import type { InputHTMLAttributes, JSX } from 'preact';
import { CHECKPOINT_LIMITS } from '#shared/world/route.ts';
import type { Editor } from './editor.ts';

const { nameLength, minRadius, maxRadius } = CHECKPOINT_LIMITS;

/** The selected checkpoint. */
export function CheckpointForm({ editor }: { editor: Editor }): JSX.Element {
  const { list } = editor;
  const index = list.index.value;
  const { name, radius, at, sections } = list.selected.value;
  const actions: Readonly<Record<string, () => void>> = {
    'Move up': () => list.moveBy(-1),
    'Move down': () => list.moveBy(1),
    'Fly to it': () => editor.flyToSelected(),
    'Put at crosshair': () => editor.moveToCrosshair(),
    'Play from here': () => editor.playFrom(index),
    Delete: () => list.remove(),
  };
  return (
    <section class="panel" aria-label="Selected checkpoint">
      <h2>
        Checkpoint {index + 1} <small>{[at.x, at.y, at.z].map(Math.round).join(', ')}</small>
      </h2>
      <DraftField
        label="Name"
        value={name}
        input={{ maxLength: nameLength }}
        onCommit={(text) => list.change({ name: text })}
      />
      <DraftField
        label="Radius"
        value={String(radius)}
        input={{ type: 'number', min: minRadius, max: maxRadius, step: 'any' }}
        onCommit={(text) => list.change({ radius: Number(text) })}
      />
      <fieldset>
        <legend class="caption">Sections loaded from here</legend>
        {editor.sections.map((id) => (
          <label key={id}>
            <input type="checkbox" checked={sections.includes(id)} onChange={() => editor.toggleSection(id)} /> {id}
          </label>
        ))}
      </fieldset>
      <div class="editor-buttons">
        {Object.entries(actions).map(([label, act]) => (
          <button key={label} type="button" onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

interface DraftFieldProps {
  readonly label: string;
  readonly value: string;
  readonly input: InputHTMLAttributes<HTMLInputElement>;
  readonly onCommit: (text: string) => void;
}

/** Reports on Enter or on losing the focus, so that a name is one edit and not one for each letter. */
function DraftField({ label, value, input, onCommit }: DraftFieldProps): JSX.Element {
  const draft = useSignal<string>();
  return (
    <label class="field">
      <span class="field-name">{label}</span>
      <input
        {...input}
        autocomplete="off"
        value={draft.value ?? value}
        onInput={(event) => (draft.value = event.currentTarget.value)}
        onChange={(event) => {
          onCommit(event.currentTarget.value);
          draft.value = undefined;
        }}
        onBlur={() => (draft.value = undefined)}
      />
    </label>
  );
}
