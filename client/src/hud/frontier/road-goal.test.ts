import { expect, it } from 'vitest';
import { createHorde } from '#client/audio/horde.fixture.ts';
import { vec3 } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { roadGoal } from './road-goal.ts';

it('marks the foremost living monster until it is near', () => {
  const horde = createHorde(3, 1);
  horde.x.set([-40, -10, -25]);
  expect(roadGoal(horde, vec3(44, 0, 0)).at.x).toBe(-10);
  horde.state[1] = MonsterState.Dying;
  expect(roadGoal(horde, vec3(44, 0, 0)).at.x).toBe(-25);
  expect(roadGoal(horde, vec3(-15, 0, 0))).toBeUndefined();
  expect(roadGoal(createHorde(0, 1), vec3(44, 0, 0))).toBeUndefined();
});
