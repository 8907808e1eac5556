import { expect, test } from 'vitest';
import { STAGES } from './stages.ts';

const MOVES = ['parkour', 'wallJump', 'wire', 'climb'];
const FIGHTING = ['shuriken', 'katana', 'guard', 'dodge', 'focus', 'items', 'skills'];

test.each([
  ['escape', MOVES, ['parkour']],
  ['hunt', ['parkour', ...FIGHTING], ['fighting']],
  ['defense', [...MOVES, ...FIGHTING, 'build', 'slip', 'towers'], ['parkour', 'fighting', 'building']],
  ['frontier', [...MOVES, ...FIGHTING, 'towers'], ['parkour', 'fighting', 'building']],
  ['dungeon', [...MOVES, ...FIGHTING], ['parkour', 'fighting']],
])('%s switches on its own abilities and keys, and no others', (stage, abilities, bindings) => {
  expect(new Set(STAGES[stage].abilities)).toEqual(new Set(abilities));
  expect(new Set(STAGES[stage].bindings)).toEqual(new Set(['movement', 'party', ...bindings]));
});
