import { expect, test } from 'vitest';
import { vec3 } from '#shared/core/math.ts';
import { Triggers } from './trigger.ts';

const BALL = { at: vec3(), radius: 2 };
const BOX = { min: vec3(1, -1, -1), max: vec3(5, 1, 1) };

function watched() {
  const log = [];
  const trigger = {
    volumes: [BALL, BOX],
    onEnter: ({ name }) => log.push(`${name} in`),
    onLeave: ({ name }) => log.push(`${name} out`),
    work: { every: 3, run: (inside) => log.push(`work for ${inside.size}`) },
  };
  return { log, triggers: new Triggers([trigger], (visitor) => visitor) };
}

test('a visitor enters once and leaves once, however many of its volumes they cross', () => {
  const { log, triggers } = watched();
  const ada = { name: 'Ada', ...vec3() };
  for (ada.x = -2.5; ada.x < 7; ada.x++) triggers.update([ada], 0);
  expect(log).toEqual(['Ada in', 'Ada out']);
});

test('a visitor who is gone has left', () => {
  const { log, triggers } = watched();
  triggers.update([{ name: 'Ada', ...vec3() }]);
  triggers.update([]);
  expect(log).toEqual(['Ada in', 'Ada out']);
});

test('periodic work is done only while someone is inside, and its period starts afresh with each stay', () => {
  const { log, triggers } = watched();
  const visitors = ['Ada', 'Bo'].map((name) => ({ name, ...vec3() }));
  const stay = (y, updates) => {
    for (const visitor of visitors) visitor.y = y;
    for (let count = 0; count < updates; count++) triggers.update(visitors);
    return log.splice(0).filter((line) => line.startsWith('work'));
  };
  expect([stay(9, 20), stay(0, 9), stay(9, 20), stay(0, 3)]).toEqual([[], ['work for 2', 'work for 2'], [], []]);
});

test('a visitor whom one trigger moves is judged by the next at the new place', () => {
  const entered = [];
  const triggers = new Triggers(
    [
      { volumes: [BALL], onEnter: (visitor) => (visitor.x = 9) },
      { volumes: [BOX], onEnter: (visitor) => entered.push(visitor) },
    ],
    (visitor) => visitor,
  );
  triggers.update([vec3(1.5, 0, 0)]);
  expect(entered).toEqual([]);
});
