import { nodePoint } from '#server/nav/graph.ts';
import { hurtPlayer } from '#server/sim/combat/damage.ts';
import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, runningWorld } from '#server/sim/testing.ts';
import { createEscape } from '#shared/content/escape/escape.ts';
import { HERO } from '#shared/content/hero.ts';
import { PATROLLER } from '#shared/content/horde.ts';
import { MONSTERS } from '#shared/content/monsters.ts';
import { directionOf, flatDistance, length2, pointAlong, raised, vec3 } from '#shared/core/math.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { Mood } from '#shared/net/monster-columns.ts';
import { box } from '#shared/player/testing.ts';
import { toWorld } from '#shared/world/solid.ts';
import { openField } from '#shared/world/testing.ts';
import { describe, expect, test } from 'vitest';
import { feetOf } from './footing.ts';
import { living, spawnBlock } from './testing.ts';
import { woundMonster } from './wounds.ts';

const TOP = 120;
const at = (x, z) => vec3(x, TOP, z);
const POINTS = [at(0.5, 0.5), at(8.5, 0.5), at(8.5, -6.5), at(0.5, -6.5)];
const LEDGE = { ...box(vec3(0, TOP - 1, 0), vec3(24, 1, 12)), yaw: 0.2 };
const COVER = box(vec3(-4, TOP + 2, 4), vec3(2, 2, 0.3));
const PERCH = vec3(0, TOP, 16);
const island = (center) => box(raised(center, -1), vec3(1.5, 1, 1.5));
const checkpoint = (name, place, sections) => ({ name, at: place, yaw: 0, radius: 1, sections });

const baked = await bakeForTests(
  openField({
    nexus: undefined,
    solids: [island(at(60, 0)), island(at(60, 20)), island(PERCH)],
    route: {
      sections: [{ id: 'ledge', structures: [], solids: [LEDGE, COVER] }],
      checkpoints: [checkpoint('Near', at(60, 0), ['ledge']), checkpoint('Far', at(60, 20), [])],
      pits: [],
      exit: { min: vec3(-70, 0, -70), max: vec3(-69, 1, -69) },
      patrols: [{ kind: 'grunt', points: POINTS }],
    },
  }),
);

/** With `still`, the patroller stays at its first point and faces +Z until it sees someone. */
function watch(place = at(60, 0), { still = true, seed = 1 } = {}) {
  const world = runningWorld(baked, { stage: 'escape', seed });
  const { horde } = world;
  const [slot] = living(world);
  const player = addPuppet(world, place);
  if (still) horde.pauseTick[slot] = horde.glanceTick[slot] = 2 ** 30;
  const mood = () => horde.mood[slot];
  const until = (wanted, seconds = 20) => {
    const taken = advance(world, seconds, () => mood() === wanted);
    expect(mood()).toBe(wanted);
    return taken;
  };
  const moodsOver = (seconds) => {
    const seen = new Set();
    advance(world, seconds, () => !seen.add(mood()));
    return [...seen];
  };
  const speed = () => length2(horde.vx[slot], horde.vz[slot]);
  return { world, horde, slot, player, mood, until, moodsOver, speed, feet: () => feetOf(horde, slot) };
}

describe('on its beat', () => {
  test('it strolls between its points, and at each waits a random time, looks about and picks another', () => {
    const { world, horde, slot, speed, feet } = watch(undefined, { still: false });
    const stops = [];
    let [stop, fastest] = [undefined, 0];
    advance(world, 150, () => {
      fastest = Math.max(fastest, speed());
      if (speed() > 0) stop = undefined;
      else if (!stop) stops.push((stop = { at: feet(), ticks: 0, yaws: new Set() }));
      if (stop?.yaws.add(horde.yaw[slot])) stop.ticks++;
      return false;
    });
    stops.pop();
    const visited = stops.map(({ at: place }) => POINTS.findIndex((point) => flatDistance(point, place) < 1));
    expect(new Set(visited)).toEqual(new Set([0, 1, 2, 3]));
    const legs = visited.slice(1).map((to, index) => [visited[index], to]);
    expect(legs.filter(([from, to]) => from === to)).toEqual([]);
    expect(new Set(legs.map(String)).size).toBeGreaterThan(POINTS.length);
    const waits = stops.map(({ ticks }) => ticks / 60);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(PATROLLER.waitSeconds[0]);
    expect(Math.max(...waits)).toBeLessThan(PATROLLER.waitSeconds[1] + 0.5);
    expect(new Set(waits).size).toBeGreaterThan(3);
    expect(Math.min(...stops.map(({ yaws }) => yaws.size))).toBeGreaterThan(1);
    expect(fastest).toBeCloseTo(PATROLLER.strollSpeed, 1);
  });

  test('it lies dormant while its section is not loaded, and then carries on', () => {
    const { world, player, until, moodsOver, feet, speed } = watch(at(0.5, 5));
    until(Mood.Alarmed);
    teleport(player.hero, at(60, 20));
    until(Mood.Dormant, 1);
    const left = feet();
    teleport(player.hero, PERCH);
    expect(moodsOver(10)).toEqual([Mood.Dormant]);
    expect(feet()).toEqual(left);
    player.ledger.checkpoint = 0;
    teleport(player.hero, at(60, 0));
    until(Mood.Calm, 1);
    expect(advance(world, 2, () => speed() > 1)).toBeLessThan(2);
  });
});

describe('its sight', () => {
  const off = (degrees, metres) => pointAlong(POINTS[0], directionOf((degrees * Math.PI) / 180, 0), metres);

  test.each([
    ['ahead', off(0, 6), true],
    ['at the edge of its cone', off(50, 6), true],
    ['beside its cone', off(60, 6), false],
    ['close behind it', off(180, 1.5), false],
    ['who bumps into its back', off(180, 1), true],
    ['just in range', off(45, PATROLLER.sightMetres - 0.5), true],
    ['just out of range', off(45, PATROLLER.sightMetres + 0.5), false],
    ['behind cover', off(-45, 8), false],
  ])('of a player %s', (_, place, noticed) => {
    expect(watch(place).moodsOver(2)).toEqual(noticed ? [Mood.Calm, Mood.Wary, Mood.Alarmed] : [Mood.Calm]);
  });

  test('a glimpse makes it wary, and no more', () => {
    const { player, until, moodsOver } = watch(off(0, 6));
    until(Mood.Wary);
    teleport(player.hero, off(-45, 8));
    expect(moodsOver(4)).toEqual([Mood.Wary, Mood.Calm]);
  });

  test('a wound alarms it from any side', () => {
    const { world, slot, until } = watch(off(180, 8));
    woundMonster(world, slot, 1, 0);
    until(Mood.Alarmed, 1);
  });
});

describe('its chase', () => {
  test('a player who stands in view is run down and killed, and then it goes back to its beat', () => {
    const { world, player, speed, until, feet } = watch(at(0.5, 10));
    let fastest = 0;
    advance(world, 20, () => ((fastest = Math.max(fastest, speed())), player.hero.down));
    expect(player.hero.down).toBe(true);
    expect(fastest).toBeGreaterThan(MONSTERS.grunt.speed * 1.4);
    until(Mood.Wary, 0.5);
    until(Mood.Calm, PATROLLER.searchSeconds + 0.5);
    expect(advance(world, 20, () => POINTS.some((point) => flatDistance(point, feet()) < 1))).toBeLessThan(20);
  });

  test('it gives up at once on a player who goes down to something else', () => {
    const { world, player, until } = watch(at(0.5, 10));
    until(Mood.Alarmed);
    hurtPlayer(world, player, HERO.health, vec3(), 0);
    until(Mood.Wary, 0.5);
  });

  test('it gives up at once on a player who is far away, though in plain view', () => {
    const { player, until } = watch(at(0.5, 10));
    until(Mood.Alarmed);
    teleport(player.hero, at(PATROLLER.leashMetres + 4, -4));
    until(Mood.Wary, 0.5);
  });

  test('it keeps on at a player whom it sees and cannot reach, until they stay hidden', () => {
    const { world, player, until, moodsOver, feet } = watch(at(0.5, 10));
    until(Mood.Alarmed);
    teleport(player.hero, PERCH);
    expect(moodsOver(10)).toEqual([Mood.Alarmed]);
    expect(feet().z).toBeGreaterThan(10);
    world.site.physics.add(box(vec3(0, TOP + 2, 14), vec3(9, 3, 0.2)), { type: 'level' });
    expect(until(Mood.Wary)).toBeCloseTo(PATROLLER.unseenSeconds, 0);
  });

  test.each([1, 2, 3, 4])('a sprint straight through its beat gets past unhurt, seed %i', (seed) => {
    const { world, player, moodsOver } = watch(undefined, { still: false, seed });
    advance(world, seed * 3);
    teleport(player.hero, at(-18, 1));
    setMove(player.input, 1, -0.15);
    player.input.buttons = Button.Sprint;
    moodsOver(4.4);
    expect(player.hero.x).toBeGreaterThan(19);
    expect(player.health).toBe(HERO.health);
  });

  test('a player who keeps behind it gets past unnoticed', () => {
    const { player, moodsOver } = watch(at(-12, -2));
    setMove(player.input, 0.5, 0);
    expect(moodsOver(8)).toEqual([Mood.Calm]);
    expect(player.hero.x).toBeGreaterThan(12);
  });

  test('neither a lure nor a crowd takes it off its ledge', () => {
    const { world, player, until } = watch(at(0.5, 10));
    until(Mood.Alarmed);
    spawnBlock(world, at(0, 4), 30, { brain: 'patroller' });
    spawnBlock(world, at(0, -2), 4, { brain: 'patroller', kind: 'brute' });
    teleport(player.hero, PERCH);
    player.safeUntilTick = Infinity;
    let [furthest, lowest] = [0, Infinity];
    advance(world, 15, () => {
      for (const slot of living(world)) {
        furthest = Math.max(furthest, toWorld(vec3(), -LEDGE.yaw, feetOf(world.horde, slot)).z);
        lowest = Math.min(lowest, world.horde.y[slot]);
      }
      return false;
    });
    expect(furthest).toBeGreaterThan(LEDGE.half.z - 1);
    expect(furthest).toBeLessThan(LEDGE.half.z);
    expect(lowest).toBeCloseTo(TOP, 0);
  });
});

test('the mountain bakes only the ground round its patrols, and each walks its whole beat', async () => {
  const mountain = await bakeForTests(createEscape());
  const { patrols, checkpoints } = mountain.level.route;
  const points = patrols.flatMap((patrol) => patrol.points);
  for (let node = 0; node < mountain.graph.levelNodes; node++) {
    const place = nodePoint(mountain.graph, node);
    if (points.every((point) => flatDistance(point, place) > PATROLLER.roamMetres)) expect.fail(JSON.stringify(place));
  }
  const world = runningWorld(mountain, { stage: 'escape' });
  const slots = living(world);
  expect(slots.map((slot) => world.horde.mood[slot])).toEqual(patrols.map(() => Mood.Dormant));
  world.rules = { ...world.rules, step: () => undefined };
  world.site.setSections(checkpoints.flatMap(({ sections }) => sections));
  const unvisited = new Set(points);
  advance(world, 300, () => {
    for (const slot of slots) {
      for (const point of patrols[world.horde.beat[slot]].points) {
        if (flatDistance(point, feetOf(world.horde, slot)) < 1.5) unvisited.delete(point);
      }
    }
    return unvisited.size === 0;
  });
  expect([...unvisited]).toEqual([]);
});
