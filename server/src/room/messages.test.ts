import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_CHAT_LENGTH } from '#shared/net/commands.ts';
import { CommandSchema, JoinOptionsSchema } from './messages.ts';

const nameOf = (name) => JoinOptionsSchema.safeParse({ name }).data?.name;

test.each([
  ['  Ada \t\n Lane ', 'Ada Lane'],
  ['\u202eadA\u2066\u200f', 'adA'],
  ['\u001b[31mRed\u0000\u009b', '[31mRed'],
  ['<b>Bo</b>', '<b>Bo</b>'],
  ['Zoë 忍者', 'Zoë 忍者'],
  ['👩\u200d🚀 ❤\ufe0f', '👩\u200d🚀 ❤\ufe0f'],
  [`Z${'\u0301'.repeat(12)}`, `Z${'\u0301'.repeat(4)}`],
])('the name %j becomes %j', (given, cleaned) => {
  expect(nameOf(given)).toBe(cleaned);
});

test.each(['', '   ', '\u200b\u200d', '\u3164', '\ud800', 'x'.repeat(17), 7, null])(
  'the name %j is refused',
  (name) => {
    expect(nameOf(name)).toBeUndefined();
  },
);

test('no chat line keeps a control or direction character, and cleaning it again changes nothing', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...'\0\r\u0085\u2028\u202e\u2067\u061c a'.split('')),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 250 }), (text) => {
      const command = CommandSchema.safeParse({ type: 'chat', text }).data;
      if (!command) return;
      expect(command.text).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u);
      expect(command.text.length).toBeLessThanOrEqual(MAX_CHAT_LENGTH);
      expect(CommandSchema.parse(command)).toEqual(command);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  { type: 'siege', monsters: 5001 },
  { type: 'siege', monsters: 1.5 },
  { type: 'teleport', to: { x: NaN, y: 0, z: 0 } },
  { type: 'ping', at: { x: 0, y: Infinity, z: 0 } },
  { type: 'blast', at: { x: 0, y: 0, z: 0 }, radius: 1e9, damage: 1 },
  { type: 'give', seat: 1, material: 'wood', amount: -5 },
  { type: 'give', seat: 1, material: '__proto__', amount: 5 },
  { type: 'repair', slot: 2 ** 23 },
  { type: 'configure', settings: { seed: undefined } },
  { type: 'configure', settings: { stage: 'moon' } },
  ...[-1, 16, 0.5, '1'].map((omitted) => ({ type: 'configure', settings: { omitted } })),
])('%j is refused', (command) => {
  expect(CommandSchema.safeParse(command).success).toBe(false);
});

test('a leader cannot switch dev mode on through the settings', () => {
  const command = CommandSchema.parse({ type: 'configure', settings: { dev: true, seed: 2 } });
  expect(command.settings).toEqual({ seed: 2 });
});
