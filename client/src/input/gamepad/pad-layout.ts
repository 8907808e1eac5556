import { type Action, type Bindings, type InputCode, mapActions } from '#client/input/actions.ts';

/** In the order of the standard mapping. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'View',
  'Menu',
  'LS',
  'RS',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;

/** A stick that is pushed far enough one way counts as a button too. `Stick` is the left one and `Flick` the right. */
export const PAD_PUSHES = [
  { name: 'StickLeft', axis: 0, sign: -1 },
  { name: 'StickRight', axis: 0, sign: 1 },
  { name: 'StickUp', axis: 1, sign: -1 },
  { name: 'StickDown', axis: 1, sign: 1 },
  { name: 'FlickLeft', axis: 2, sign: -1 },
  { name: 'FlickRight', axis: 2, sign: 1 },
] as const;

export type PadControl = (typeof PAD_BUTTONS)[number] | (typeof PAD_PUSHES)[number]['name'];

/** There are twice as many actions as buttons, so while this one is held each of the others has a second job. */
export const PAD_SHIFT = 'LB';

export function padCode(control: PadControl, isShifted = false): InputCode {
  return `Pad${isShifted ? 'Shift' : ''}${control}`;
}

export function isPush(code: InputCode): boolean {
  return PAD_PUSHES.some(({ name }) => padCode(name) === code);
}

const LAYOUT: Readonly<Record<Action, InputCode>> = {
  forward: padCode('StickUp'),
  back: padCode('StickDown'),
  left: padCode('StickLeft'),
  right: padCode('StickRight'),
  sprint: padCode('LS'),
  jump: padCode('A'),
  wire: padCode('LT'),
  crystal: padCode('Left'),
  attack: padCode('RT'),
  swap: padCode('Y'),
  bomb: padCode('Up'),
  caltrops: padCode('Down'),
  guard: padCode('RB'),
  dodge: padCode('B'),
  focus: padCode('RS'),
  nextTarget: padCode('FlickRight'),
  previousTarget: padCode('FlickLeft'),
  skills: padCode('Left', true),
  inventory: padCode('Right', true),
  use: padCode('X'),
  build: padCode('Right'),
  slot1: padCode('X', true),
  slot2: padCode('Y', true),
  slot3: padCode('B', true),
  slot4: padCode('A', true),
  slot5: padCode('RB', true),
  slot6: padCode('RT', true),
  slot7: padCode('LT', true),
  slot8: padCode('RS', true),
  rotate: padCode('Y'),
  material: padCode('LT'),
  ready: padCode('Down', true),
  ping: padCode('Up', true),
  chat: padCode('View', true),
  map: padCode('View'),
};

export const DEFAULT_PAD_BINDINGS: Bindings = mapActions((action) => [LAYOUT[action], '']);

const ARROWS: Readonly<Record<string, string>> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** What is printed on a gamepad's control; undefined for the code of another device. */
export function padLabel(code: InputCode): string | undefined {
  const [, layer, name] = /^Pad(Shift|Stick|Flick)?(\w+)$/.exec(code) ?? [];
  const prefixes: Readonly<Record<string, string>> = { Shift: `${PAD_SHIFT}+`, Stick: 'L', Flick: 'R' };
  return name && `${prefixes[layer] ?? ''}${ARROWS[name] ?? name}`;
}
