import { scryptSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { RoomPassword } from './room-password.ts';

test('a seal is scrypt’s, with a salt of its own, and is made on another thread', async () => {
  const password = RoomPassword.of('moon');
  let isSealed = false;
  const sealing = password.seal().finally(() => (isSealed = true));
  for (let turn = 0; turn < 100; turn++) await Promise.resolve();
  expect(isSealed).toBe(false);
  const hash = scryptSync('moon', password.salt, 32, { N: 16_384, r: 8, p: 5 }).toString('base64url');
  expect(await sealing).toBe(`${password.salt}.${hash}`);
  expect(RoomPassword.of('moon').salt).not.toBe(password.salt);
});

test('a sealed password opens to the right text alone, however its accents are written, and is quick from then on', async () => {
  const sealed = await RoomPassword.of('mōon').seal();
  const password = RoomPassword.fromSeal(sealed);
  expect([await password.matches(''), await password.matches('moon'), password.isSlow]).toEqual([false, false, true]);
  expect([await password.matches('mōon'.normalize('NFD')), password.isSlow]).toEqual([true, false]);
  expect([await password.matches('moon'), await password.matches('mōon')]).toEqual([false, true]);
  expect(await password.seal()).toBe(sealed);
});
