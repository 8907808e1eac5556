import type { BindingSetId } from '#shared/content/stages.ts';

/**
 * A physical control: a `KeyboardEvent.code`, `Mouse0` to `Mouse4`, `WheelUp` or `WheelDown`. Another device joins by
 * reporting codes of its own to `ActionState`.
 */
export type InputCode = string;

/** The main control and an alternative. An empty string is no control. */
export type Binding = readonly [InputCode, InputCode];

export const ACTION_IDS = [
  'forward',
  'back',
  'left',
  'right',
  'sprint',
  'jump',
  'wire',
  'crystal',
  'attack',
  'swap',
  'bomb',
  'caltrops',
  'guard',
  'dodge',
  'focus',
  'nextTarget',
  'previousTarget',
  'skills',
  'inventory',
  'use',
  'build',
  'slot1',
  'slot2',
  'slot3',
  'slot4',
  'slot5',
  'slot6',
  'slot7',
  'slot8',
  'rotate',
  'material',
  'ready',
  'ping',
  'chat',
  'map',
] as const;
export type Action = (typeof ACTION_IDS)[number];

export type Bindings = Readonly<Record<Action, Binding>>;

interface ActionDefinition {
  readonly name: string;
  readonly set: BindingSetId;
  readonly binding: Binding;
  /** An action that may have the same control. */
  readonly sharesWith?: Action;
}

export const ACTIONS: Readonly<Record<Action, ActionDefinition>> = {
  forward: { name: 'Forward', set: 'movement', binding: ['KeyW', 'ArrowUp'] },
  back: { name: 'Back', set: 'movement', binding: ['KeyS', 'ArrowDown'] },
  left: { name: 'Left', set: 'movement', binding: ['KeyA', 'ArrowLeft'] },
  right: { name: 'Right', set: 'movement', binding: ['KeyD', 'ArrowRight'] },
  sprint: { name: 'Sprint', set: 'movement', binding: ['ShiftLeft', 'ShiftRight'] },
  jump: { name: 'Jump', set: 'movement', binding: ['Space', ''] },
  wire: { name: 'Wire (hold)', set: 'parkour', binding: ['Mouse2', ''], sharesWith: 'material' },
  crystal: { name: 'Throw a crystal', set: 'parkour', binding: ['KeyX', ''] },
  attack: { name: 'Attack or place', set: 'fighting', binding: ['Mouse0', ''] },
  swap: { name: 'Swap weapon', set: 'fighting', binding: ['KeyQ', ''], sharesWith: 'rotate' },
  bomb: { name: 'Bomb (hold)', set: 'fighting', binding: ['KeyG', 'Mouse4'] },
  caltrops: { name: 'Caltrops (hold)', set: 'fighting', binding: ['KeyV', 'Mouse3'] },
  guard: { name: 'Guard', set: 'fighting', binding: ['KeyE', ''] },
  dodge: { name: 'Dodge', set: 'fighting', binding: ['KeyC', ''] },
  focus: { name: 'Focus', set: 'fighting', binding: ['KeyT', 'Mouse1'] },
  nextTarget: { name: 'Next target', set: 'fighting', binding: ['WheelDown', ''] },
  previousTarget: { name: 'Previous target', set: 'fighting', binding: ['WheelUp', ''] },
  skills: { name: 'Skill menu', set: 'fighting', binding: ['KeyK', ''] },
  inventory: { name: 'Inventory', set: 'fighting', binding: ['Tab', ''] },
  use: { name: 'Pick up, use, revive', set: 'party', binding: ['KeyF', ''] },
  build: { name: 'Build mode', set: 'building', binding: ['KeyB', ''] },
  slot1: { name: 'Slot 1', set: 'fighting', binding: ['Digit1', ''] },
  slot2: { name: 'Slot 2', set: 'fighting', binding: ['Digit2', ''] },
  slot3: { name: 'Slot 3', set: 'fighting', binding: ['Digit3', ''] },
  slot4: { name: 'Slot 4', set: 'fighting', binding: ['Digit4', ''] },
  slot5: { name: 'Slot 5', set: 'fighting', binding: ['Digit5', ''] },
  slot6: { name: 'Slot 6', set: 'building', binding: ['Digit6', ''] },
  slot7: { name: 'Slot 7', set: 'building', binding: ['Digit7', ''] },
  slot8: { name: 'Slot 8', set: 'building', binding: ['Digit8', ''] },
  rotate: { name: 'Rotate piece', set: 'building', binding: ['KeyR', ''] },
  material: { name: 'Next material', set: 'building', binding: ['Mouse2', ''] },
  ready: { name: 'Ready', set: 'party', binding: ['KeyN', ''] },
  ping: { name: 'Ping', set: 'party', binding: ['KeyZ', ''] },
  chat: { name: 'Chat', set: 'party', binding: ['Enter', 'NumpadEnter'] },
  map: { name: 'Map', set: 'party', binding: ['KeyM', ''] },
};

/** In order: they cast a skill, pick a piece or a tower in build mode, and pick an option in the use menu. */
export const SLOT_ACTIONS: readonly Action[] = ['slot1', 'slot2', 'slot3', 'slot4', 'slot5', 'slot6', 'slot7', 'slot8'];

export function mapActions<Value>(valueOf: (action: Action) => Value): Record<Action, Value> {
  return Object.fromEntries(ACTION_IDS.map((action) => [action, valueOf(action)])) as Record<Action, Value>;
}

export const DEFAULT_BINDINGS: Bindings = mapActions((action) => ACTIONS[action].binding);

export function mouseCode(button: number): InputCode {
  return `Mouse${button}`;
}

export function wheelCode(deltaY: number): InputCode {
  return deltaY < 0 ? 'WheelUp' : 'WheelDown';
}

/** Escape frees the pointer, and the browser keeps Ctrl, Alt and Meta chords (Ctrl+W closes the tab) for itself. */
export function isBindable(code: InputCode): boolean {
  return /^[A-Z][A-Za-z0-9]{1,23}$/.test(code) && !/^(Escape|Control|Alt|Meta|OS|Unidentified|F5$|F1[12]$)/.test(code);
}

/** Whether one control can do both, because they are never wanted at the same time. */
function canShare(one: Action, other: Action): boolean {
  return ACTIONS[one].sharesWith === other || ACTIONS[other].sharesWith === one;
}

/** Puts `code` in one place. If something that cannot share it has it, it and the code that it displaces trade jobs. */
export function rebind(bindings: Bindings, action: Action, place: 0 | 1, code: InputCode): Bindings {
  const displaced = bindings[action][place];
  const isTaken = code !== '' && isInUse(bindings, action, code);
  return mapActions((other): Binding => {
    const codeAt = (at: 0 | 1): InputCode => {
      const held = bindings[other][at];
      if (other === action && at === place) return code;
      if (!isTaken || held === '') return held;
      return held === code ? displaced : held === displaced ? code : held;
    };
    return [codeAt(0), codeAt(1)];
  });
}

/** Gives each action that has no binding its default one, less any control that the player has put to another use. */
export function completeBindings(chosen: Partial<Bindings>, defaults: Bindings): Bindings {
  return mapActions((action): Binding => {
    const [main, alternative] = defaults[action].map((code) => (isInUse(chosen, action, code) ? '' : code));
    return chosen[action] ?? [main, alternative];
  });
}

function isInUse(bindings: Partial<Bindings>, wantedFor: Action, code: InputCode): boolean {
  return ACTION_IDS.some((other) => bindings[other]?.includes(code) && !canShare(wantedFor, other));
}
