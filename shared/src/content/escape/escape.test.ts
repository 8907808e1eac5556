import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { HERO } from '#shared/content/hero.ts';
import { CLIMB, WIRE } from '#shared/content/parkour.ts';
import { createTown } from '#shared/content/town/town.ts';
import {
  directionOf,
  directionTo,
  distance,
  dot,
  flatDistance,
  offsetTo,
  pointAlong,
  pointBetween,
  raised,
  TAU,
  vec3,
  yawOf,
} from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button, neutralInput, setMove } from '#shared/net/input.ts';
import { traceCrystal } from '#shared/player/abilities/climb/crystal.ts';
import { chestOf, Mode } from '#shared/player/body.ts';
import { bodyFits } from '#shared/player/contact.ts';
import { DOWN } from '#shared/player/ground.ts';
import { createHero } from '#shared/player/hero.ts';
import { stepHero } from '#shared/player/step.ts';
import { stand } from '#shared/player/testing.ts';
import { boundsMeet } from '#shared/world/bounds-grid.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { Site } from '#shared/world/site.ts';
import { solidBounds } from '#shared/world/solid.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { createEscape } from './escape.ts';
import { layCourse } from './lay-course.ts';

const level = createEscape();
const { sections, checkpoints, pits, exit, patrols } = level.route;
const { passages } = layCourse().trail;
const MOVES = ['wire', 'parkour', 'climb', 'wallJump'];
const SLACK = 0.8;

const passagesBy = (...kinds) => passages.filter(({ by }) => kinds.includes(by));
const isInPit = (point) => pits.some((pit) => boundsMeet(pit, { min: point, max: point }));
const withSections = (ids = sections.map(({ id }) => id)) => ({
  ...level,
  solids: [...level.solids, ...sections.filter(({ id }) => ids.includes(id)).flatMap(({ solids }) => solids)],
});
const canStand = (site, feet) =>
  bodyFits(site, feet) && site.physics.castRay(raised(feet, 0.1), DOWN, 0.2) !== undefined;

function placeOnRoute(point) {
  const gaps = passages.map(({ from }) => distance(from, point));
  return gaps.lastIndexOf(Math.min(...gaps));
}

let whole;
beforeAll(async () => {
  await loadPhysics();
  whole = new Site(withSections());
});
afterAll(() => whole.free());

it('is the same mountain every time, and takes the checkpoints that it is given', () => {
  expect(JSON.stringify(createEscape())).toBe(JSON.stringify(level));
  const later = createEscape(checkpoints.slice(3));
  expect(later.route.checkpoints).toEqual(checkpoints.slice(3));
  expect(flatDistance(later.starts[0], checkpoints[3].at)).toBeLessThan(3);
});

describe('checkpoints', () => {
  const places = checkpoints.map(({ at }) => placeOnRoute(at));

  it('lie in order along the route, and start the party on firm ground', () => {
    expect(places).toEqual([...new Set(places)].toSorted((a, b) => a - b));
    expect(level.starts.filter((start) => !canStand(whole, start))).toEqual([]);
  });

  it.each(checkpoints.map((checkpoint, index) => [checkpoint.name, checkpoint, index]))(
    '%s can be stood on, and loads all that is near the way to the next',
    (_, { at, sections: ids }, index) => {
      expect(sections.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
      expect(canStand(stand(at, withSections(ids)).site, at)).toBe(true);
      const way = passages.slice(places[index], places[index + 1]).map(({ to }) => to);
      const reach = vec3(20, 8, 20);
      const near = way.map((point) => ({ min: pointAlong(point, reach, -1), max: pointAlong(point, reach, 1) }));
      const touches = ({ solids }) =>
        solids
          .map(solidBounds)
          .some(({ min, max }) => near.some((box) => boundsMeet(box, { min: { ...min, y: max.y }, max })));
      expect(ids).toEqual(expect.arrayContaining(sections.filter(touches).map(({ id }) => id)));
    },
  );
});

describe('the way', () => {
  it('keeps well above every pit, and ends in the exit', () => {
    const points = passages.flatMap(({ from, to }) =>
      [0, 0.25, 0.5, 0.75].map((share) => pointBetween(from, to, share)),
    );
    expect(points.filter((point) => [-5, 0, 8].some((up) => isInPit(raised(point, up))))).toEqual([]);
    expect(boundsMeet(exit, { min: passages.at(-1).to, max: passages.at(-1).to })).toBe(true);
  });

  it('ends every fall in a pit, or on rock of the same turn of the way', () => {
    const random = createRandom(5);
    let fallen = 0;
    for (const { to } of passages.flatMap((passage) => Array(process.env.LONG_TESTS ? 10 : 1).fill(passage))) {
      const way = directionOf(random.range(0, TAU), 0);
      const speed = random.range(HERO.runSpeed, WIRE.maxPullSpeed);
      const hero = { ...createHero(), ...raised(to, 0.5), vx: way.x * speed, vy: HERO.jumpSpeed, vz: way.z * speed };
      const isOnRock = () =>
        hero.grounded && to.y - hero.y < 20 && hero.y > terrainHeight(level.terrain, hero.x, hero.z) + 0.1;
      for (let step = 0; step < 400 && !isOnRock() && !isInPit(hero); step++) {
        // Whoever comes to rest on the mountainside, or on a far spire, walks downhill.
        const [input, downhill] = [neutralInput(), vec3()];
        terrainHeight(level.terrain, hero.x, hero.z, downhill);
        if (hero.grounded) setMove(input, downhill.x * 0.8 + way.x * 0.2, downhill.z * 0.8 + way.z * 0.2);
        stepHero(hero, input, whole, []);
      }
      if (isInPit(hero)) fallen++;
      else expect(isOnRock()).toBe(true);
    }
    expect(fallen).toBeGreaterThan(passages.length / 2);
  });

  it('gives patrollers firm ground', () => {
    expect(patrols.length).toBeGreaterThan(4);
    expect(patrols.flatMap(({ points }) => points).filter((point) => !canStand(whole, point))).toEqual([]);
  });
});

describe('margins', () => {
  it('leaves a fifth of a sprinting jump to spare at every gap', () => {
    for (const { from, to } of passagesBy('jump')) {
      const { jumpSpeed, gravity, sprintSpeed } = HERO;
      const seconds = (jumpSpeed + Math.sqrt(jumpSpeed ** 2 - 2 * gravity * (to.y - from.y))) / gravity;
      const air = Array.from({ length: 100 }, (_, part) => pointBetween(from, to, part / 100)).filter(
        (point) => !whole.physics.castRay({ ...point, y: Math.max(from.y, to.y) + 0.1 }, DOWN, 1.5),
      );
      expect((air.length / 100) * flatDistance(from, to)).toBeLessThan(sprintSpeed * seconds * SLACK);
    }
  });

  it("leaves a fifth of a climber's reach to spare between holds", () => {
    for (const { spots } of passagesBy('crystals', 'bounce')) {
      expect(distance(spots[0], spots[1])).toBeLessThan(CLIMB.reach * SLACK);
    }
  });

  it('lands anyone who lets go of a single ring after a second, or never does', () => {
    for (const { from, to, rings } of passagesBy('wire').filter((passage) => passage.rings.length === 1)) {
      const { hero, input, step, head, aimAt } = stand(from, withSections(), MOVES);
      for (const heldSteps of [60, 75, 90, 105, 120, 240]) {
        Object.assign(hero, createHero(), from);
        head(yawOf(to.x - from.x, to.z - from.z), Button.Wire);
        aimAt(rings[0]);
        for (let done = 0; done === 0 || (done < heldSteps && hero.mode === Mode.Wire); done++) step();
        input.buttons = 0;
        for (let done = 0; done < 150 && !hero.grounded; done++) step();
        expect(hero.y).toBeCloseTo(to.y, 1);
      }
    }
  });
});

describe('no move skips another', () => {
  it('hangs no ring in range of the start of a climb, a chimney or a ride', () => {
    for (const passage of passagesBy('crystals', 'bounce', 'wallJump', 'ferry', 'raft')) {
      const ahead = passages.slice(passages.indexOf(passage)).flatMap(({ rings }) => rings ?? []);
      const leap = pointAlong(chestOf(passage.from), directionTo(passage.from, passage.to), 6);
      for (const ring of ahead) expect(distance(leap, ring)).toBeGreaterThan(WIRE.range);
    }
  });

  it('lets a tower be hit off its mushroom, and not straight from anywhere on the way to it', () => {
    for (const passage of passagesBy('bounce')) {
      const { from, edge, cap, spots, out } = passage;
      const lodges = (feet, target) =>
        traceCrystal(whole, chestOf(feet), directionTo(chestOf(feet), target), 0).lodging;
      const isOnFace = (lodging) => lodging && Math.abs(dot(offsetTo(spots[0], lodging.point), out)) < 0.01;
      const earlier = passages.slice(passages.indexOf(passage) - 4, passages.indexOf(passage)).map(({ to }) => to);
      for (const feet of [edge, ...earlier]) {
        expect(spots.filter((spot) => isOnFace(lodges(feet, raised(spot, 0.3))))).toEqual([]);
      }
      for (const up of [-0.4, 0, 0.6]) expect(isOnFace(lodges(from, raised(cap, up)))).toBe(true);
    }
  });
});

it('stands every sign of both stages on open ground, under an id of its own', () => {
  const town = createTown();
  const signs = [...level.signs, ...town.signs];
  expect(new Set(signs.map(({ id }) => id)).size).toBe(signs.length);
  expect(level.signs.filter(({ at }) => !canStand(whole, at))).toEqual([]);
  const { site } = stand(vec3(), town);
  expect(town.signs.filter(({ at }) => !canStand(site, at))).toEqual([]);
});
