import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Action, ACTION_IDS, ACTIONS, DEFAULT_BINDINGS, rebind } from '#client/input/actions.ts';
import { captureControl } from '#client/input/capture-control.ts';
import { codeLabel } from '#client/input/key-labels.ts';
import { settings, updateSettings } from '#client/settings/settings.ts';

const PLACES = [0, 1] as const;
const PLACE_NAMES = ['main', 'alternative'] as const;

export function BindingsPage(): JSX.Element {
  const { bindings } = settings.value;
  const waiting = useSignal<{ action: Action; place: 0 | 1 }>();
  const target = waiting.value;
  // An ordinary effect waits for a frame, and on a slow machine the key would be pressed before it.
  useLayoutEffect(() => {
    if (!target) return undefined;
    return captureControl((code) => {
      waiting.value = undefined;
      if (code === undefined) return;
      updateSettings({ bindings: rebind(settings.peek().bindings, target.action, target.place, code) });
    });
  }, [target, waiting]);

  return (
    <>
      <ul class="columns bindings">
        {ACTION_IDS.map((action) => (
          <li class="field" key={action} data-unbound={bindings[action].every((code) => code === '')}>
            <span class="field-name">{ACTIONS[action].name}</span>
            {PLACES.map((place) => {
              const isWaiting = target?.action === action && target.place === place;
              const label = codeLabel(bindings[action][place]);
              return (
                <button
                  key={place}
                  type="button"
                  aria-label={`${ACTIONS[action].name}, ${PLACE_NAMES[place]}: ${label || 'none'}`}
                  aria-pressed={isWaiting}
                  onClick={() => (waiting.value = { action, place })}
                >
                  {isWaiting ? 'Press…' : label || '–'}
                </button>
              );
            })}
          </li>
        ))}
        <li class="field">
          <button type="button" class="link" onClick={() => updateSettings({ bindings: DEFAULT_BINDINGS })}>
            Restore default keys
          </button>
        </li>
      </ul>
      <p class="muted" role="status">
        {target
          ? 'Press a key or a mouse button, or turn the wheel. Backspace clears, and Escape cancels.'
          : 'Pick a key to change it. If the new one is taken, the two swap.'}
      </p>
    </>
  );
}
