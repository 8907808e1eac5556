import { settings, updateSettings } from '#client/settings/settings.ts';
import type { InputCode } from './actions.ts';
import { padLabel } from './gamepad/pad-layout.ts';

/** The keys that layouts disagree on. Digits are left out: their caps show the digit even where it needs Shift. */
const LAYOUT_KEY = /^(Key[A-Z]|Backquote|Minus|Equal|Bracket\w+|Backslash|Semicolon|Quote|Comma|Period|Slash|Intl\w+)$/;

const NAMES: ReadonlyMap<InputCode, string> = new Map(
  Object.entries({
    Mouse0: 'LMB',
    Mouse1: 'MMB',
    Mouse2: 'RMB',
    Mouse3: 'Mouse 4',
    Mouse4: 'Mouse 5',
    WheelUp: 'Wheel up',
    WheelDown: 'Wheel down',
    ShiftLeft: 'Shift',
    ShiftRight: 'Right Shift',
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
);

interface KeyboardWithLayout {
  getLayoutMap(): Promise<Iterable<[code: string, key: string]>>;
}

/** What is printed on a control. Reads the settings signal, so a component that calls it stays current. */
export function codeLabel(code: InputCode): string {
  const learnt: string | undefined = settings.value.keyLabels[code];
  const spelt = code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Num');
  return learnt ?? NAMES.get(code) ?? padLabel(code) ?? spelt.replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

function learn(pairs: Iterable<[code: string, key: string]>): void {
  const news = [...pairs]
    .filter(([code, key]) => LAYOUT_KEY.test(code) && key.length === 1)
    .map(([code, key]) => [code, key.toUpperCase().length === 1 ? key.toUpperCase() : key])
    .filter(([code, label]) => label !== codeLabel(code));
  if (news.length > 0) updateSettings({ keyLabels: { ...settings.peek().keyLabels, ...Object.fromEntries(news) } });
}

/** Every browser tells what a key prints when it is pressed, which is all there is to go on over plain http. */
export function learnFromKey(event: KeyboardEvent): void {
  const isPlain = !event.shiftKey && !event.altKey && !event.ctrlKey && !event.getModifierState('AltGraph');
  if (isPlain) learn([[event.code, event.key]]);
}

/** Chromium tells the whole layout at once, on a secure page outside a frame. */
export async function learnFromLayout(): Promise<void> {
  const { keyboard } = navigator as Navigator & { keyboard?: KeyboardWithLayout | null };
  learn((await keyboard?.getLayoutMap().catch(() => undefined)) ?? []);
}
