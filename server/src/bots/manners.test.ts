import { beforeAll, expect, test } from 'vitest';
import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { addPuppet, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { addTower } from '#server/sim/towers/towers.ts';
import { planAt } from '#shared/build/grid.ts';
import { groundTowerSlot } from '#shared/build/tower-placement.ts';
import { TOWERS } from '#shared/content/towers.ts';
import { vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { openField } from '#shared/world/testing.ts';
import { KEEP, OUTER_WALL } from './blueprint.ts';
import { playWithBots } from './play-stage.ts';

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

/** Two bots with plenty to spend, and a person who stands well out of their way. */
function party() {
  const world = quietWorld(field);
  const playTick = playWithBots(world, { count: 2 });
  for (const { ledger } of world.players) Object.assign(ledger.purse, { wood: 900, stone: 900, iron: 900 });
  const person = addPuppet(world, vec3(50, 0, 50)).member.identity;
  const play = (seconds, done = () => false) => {
    for (let tick = 0; tick < ticksOf(seconds) && !done(); tick++) playTick();
    return done();
  };
  const standing = (plans) => plans.filter(({ slot }) => world.site.fort.get(slot));
  return { world, person, play, standing };
}

test('they leave a gap beside a person’s wall open, and the wall as weak as it was made', () => {
  const { world, person, play, standing } = party();
  const lure = KEEP[0];
  addPiece(world, lure, person, 1);
  play(25);
  expect(standing(OUTER_WALL).length).toBeGreaterThan(15);
  expect(standing([KEEP[1]])).toEqual([]);
  expect(world.site.fort.get(lure.slot).material).toBe('wood');
});

test('they do not put back a wall that a person has taken down', () => {
  const { world, play, standing } = party();
  expect(play(20, () => standing(KEEP).length === KEEP.length)).toBe(true);
  play(1);
  removePieces(world, [KEEP[0].slot], 'dismantled');
  play(15);
  expect(standing(KEEP)).toEqual(KEEP.slice(1));
});

test('they add no walls to a maze of people’s, and arm it from the ground', () => {
  const { world, person, play } = party();
  const maze = [-3, -2, -1, 0, 1, 2].map((x) => planAt(vec3(x, 0, 6), 'wall', 0));
  for (const plan of maze) addPiece(world, plan, person, 1);
  const armed = () => [...world.towers.bySlot.values()].filter(({ kind }) => TOWERS[kind].weapon);
  expect(play(20, () => armed().length >= 2)).toBe(true);
  expect(world.site.fort.plans()).toEqual(maze);
});

test('they repair a person’s tower, and leave its aim as it was set', () => {
  const { world, person, play } = party();
  const tower = addTower(world, { kind: 'cannon', slot: groundTowerSlot(world.site, 18, 2) }, person, 0);
  Object.assign(tower, { mode: 'closest', health: 50 });
  expect(play(40, () => tower.health >= TOWERS.cannon.health)).toBe(true);
  expect(world.towers.bySlot.get(tower.slot)).toMatchObject({ kind: 'cannon', mode: 'closest' });
});
