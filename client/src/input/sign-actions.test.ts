import { expect, test } from 'vitest';
import { STAGE_IDS, STAGES } from '#shared/content/stages.ts';
import { ACTIONS } from './actions.ts';

test.for(STAGE_IDS)('the signs of %s name only actions that the stage binds', (stage) => {
  const { bindings, createLevel } = STAGES[stage];
  const named = createLevel().signs.flatMap(({ text }) => [...text.matchAll(/\{(.*?)\}/g)].map(([, action]) => action));
  // The dungeon's signs tell a story, and teach little.
  expect(named.length).toBeGreaterThan(stage === 'dungeon' ? 0 : 5);
  expect(named.filter((action) => !bindings.includes(ACTIONS[action]?.set))).toEqual([]);
});
