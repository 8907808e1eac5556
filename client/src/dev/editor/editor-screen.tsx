import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useHud } from '#client/hud/context.ts';
import { CarefulButton } from '#client/hud/menus/menu-parts.tsx';
import { KeyHint, MoveKeysHint } from '#client/hud/widgets/key.tsx';
import { CHECKPOINT_LIMITS } from '#shared/world/route.ts';
import { CheckpointForm } from './checkpoint-form.tsx';
import type { Editor } from './editor.ts';

interface Props {
  readonly editor: Editor;
}

export function EditorScreen({ editor }: Props): JSX.Element | null {
  const { model, controls } = useHud();
  const { text, tone } = editor.list.status.value;
  const isFlying = controls.locked.value;
  if (model.editor.value !== 'open') return null;
  return (
    <main class="editor" aria-label="Checkpoint editor" data-testid="editor">
      <button type="button" class="resume-prompt" hidden={isFlying} onClick={() => controls.requestLock()}>
        <span class="ribbon">Click to fly</span>
      </button>
      <div class="crosshair" />
      {/* While flying, Space must not press whichever button last had the focus. */}
      <div class="editor-panels" inert={isFlying}>
        <ListPanel editor={editor} />
        <CheckpointForm editor={editor} />
      </div>
      <footer>
        <p class={`tone-${tone}`} role="status" data-testid="editor-status">
          {text}
        </p>
        {isFlying && <FlightHints />}
      </footer>
    </main>
  );
}

function FlightHints(): JSX.Element {
  return (
    <p class="key-hints ribbon">
      <MoveKeysHint>Fly</MoveKeysHint>
      <KeyHint action="jump">Rise</KeyHint>
      <KeyHint action="sprint">Faster</KeyHint>
      <KeyHint action="use">Drop</KeyHint>
      <span class="key-hint">
        <kbd>Esc</kbd> Edit
      </span>
    </p>
  );
}

function ListPanel({ editor }: Props): JSX.Element {
  const { model } = useHud();
  const { list, camera } = editor;
  return (
    <section class="panel" aria-label="Route">
      <h2>
        Checkpoints{' '}
        <small>
          {list.checkpoints.value.length} / {CHECKPOINT_LIMITS.count}
        </small>
      </h2>
      <Rows editor={editor} />
      <div class="editor-buttons" role="group" aria-label="Drop a checkpoint at the crosshair">
        <button type="button" onClick={() => editor.drop('after')}>
          Insert after {list.index.value + 1}
        </button>
        <button type="button" onClick={() => editor.drop('last')}>
          Add at the end
        </button>
      </div>
      <div class="editor-buttons">
        <button type="button" onClick={() => editor.playFrom(0)}>
          Play from the start
        </button>
        <button type="button" onClick={() => editor.playFrom(camera.position)}>
          Play from the camera
        </button>
        <CarefulButton label="Revert" question="Drop the changes?" onConfirm={() => list.revert()} />
        <button type="button" onClick={() => (model.editor.value = 'closed')}>
          Close
        </button>
      </div>
      <button type="button" class="primary" onClick={() => list.save()}>
        Save
      </button>
    </section>
  );
}

/** Radio buttons, so that the list is one stop for Tab and the arrow keys move through it. */
function Rows({ editor: { list } }: Props): JSX.Element {
  const chosen = useRef<HTMLInputElement>(null);
  const selected = list.index.value;
  useLayoutEffect(() => chosen.current?.focus(), []);
  useLayoutEffect(() => {
    chosen.current?.scrollIntoView({ block: 'nearest' });
  }, [selected]);
  return (
    <div class="editor-rows" role="radiogroup" aria-label="Checkpoints">
      {list.checkpoints.value.map(({ name }, index) => (
        <label key={index}>
          <input
            type="radio"
            name="checkpoint"
            checked={index === selected}
            ref={index === selected ? chosen : undefined}
            onChange={() => list.select(index)}
          />
          <span class="muted">{index + 1}</span>{' '}
          <bdi class="name" data-testid="checkpoint-name">
            {name}
          </bdi>
        </label>
      ))}
    </div>
  );
}
