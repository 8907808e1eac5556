import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  type Action,
  ACTION_IDS,
  ACTIONS,
  type Bindings,
  DEFAULT_BINDINGS,
  type InputCode,
  rebind,
} from '#client/input/actions.ts';
import { captureControl } from '#client/input/capture-control.ts';
import type { Controls } from '#client/input/controls.ts';
import { DEFAULT_PAD_BINDINGS, isPush, PAD_SHIFT } from '#client/input/gamepad/pad-layout.ts';
import { codeLabel } from '#client/input/key-labels.ts';
import { settings, updateSettings } from '#client/settings/settings.ts';
import { useHud } from '#client/hud/context.ts';

type Place = 0 | 1;
type Captured = (code: InputCode | undefined) => void;

interface Device {
  readonly setting: 'bindings' | 'padBindings';
  readonly defaults: Bindings;
  readonly places: readonly Place[];
  readonly words: { readonly restore: string; readonly idle: string; readonly waiting: string };
  /** Returns the ways to stop waiting. Either device can cancel, so that neither is ever stuck. */
  readonly capture: (controls: Controls, done: Captured) => (() => void)[];
}

const PLACE_NAMES = ['main', 'alternative'] as const;

const KEYS: Device = {
  setting: 'bindings',
  defaults: DEFAULT_BINDINGS,
  places: [0, 1],
  words: {
    restore: 'Restore default keys',
    idle: 'Pick a key to change it. If the new one is taken, the two swap.',
    waiting: 'Press a key or a mouse button, or turn the wheel. Backspace clears, and Escape cancels.',
  },
  capture: (controls, done) => [captureControl(done), controls.pad.capture(() => done(undefined))],
};

const PAD: Device = {
  setting: 'padBindings',
  defaults: DEFAULT_PAD_BINDINGS,
  places: [0],
  words: {
    restore: 'Restore default buttons',
    idle: 'The left stick moves, the right stick looks, and Menu opens the menu. Pick a button to change it.',
    waiting: `Press a button, alone or with ${PAD_SHIFT} held. Menu cancels.`,
  },
  capture: (controls, done) => [controls.pad.capture(done), captureControl(() => done(undefined))],
};

export function KeysPage(): JSX.Element {
  return <BindingsPage device={KEYS} />;
}

export function PadPage(): JSX.Element {
  return <BindingsPage device={PAD} />;
}

function BindingsPage({ device }: { device: Device }): JSX.Element {
  const { controls } = useHud();
  const { setting, defaults, places, words } = device;
  const bindings = settings.value[setting];
  const waiting = useSignal<{ action: Action; place: Place }>();
  const target = waiting.value;
  // An ordinary effect waits for a frame, and on a slow machine the key would be pressed before it.
  useLayoutEffect(() => {
    if (!target) return undefined;
    const stops = device.capture(controls, (code) => {
      waiting.value = undefined;
      if (code === undefined) return;
      updateSettings({ [device.setting]: rebind(settings.peek()[device.setting], target.action, target.place, code) });
    });
    return () => stops.forEach((stop) => stop());
  }, [controls, device, target, waiting]);

  return (
    <>
      <ul class="columns bindings">
        {ACTION_IDS.filter((action) => !isPush(defaults[action][0])).map((action) => (
          <li class="field" key={action} data-unbound={bindings[action].every((code) => code === '')}>
            <span class="field-name">{ACTIONS[action].name}</span>
            {places.map((place) => {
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
          <button type="button" class="link" onClick={() => updateSettings({ [setting]: defaults })}>
            {words.restore}
          </button>
        </li>
      </ul>
      <p class="muted" role="status">
        {target ? words.waiting : words.idle}
      </p>
    </>
  );
}
