import { beforeAll, describe, expect, it } from 'vitest';
import { applyPlayCommand } from '#server/sim/commands.ts';
import { feetOf, setDown } from '#server/sim/horde/footing.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, eventsOf, runningWorld } from '#server/sim/testing.ts';
import { HERO } from '#shared/content/hero.ts';
import { createHunt } from '#shared/content/hunt/hunt.ts';
import { Vale } from '#shared/content/hunt/vale.ts';
import { HUNT, HUNT_WAVES, WAVE_GROWTH } from '#shared/content/hunt/waves.ts';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { costAt } from '#server/nav/flow-field.ts';
import { nodePoint, NONE } from '#server/nav/graph.ts';
import { distance, flatDistance, pointBetween, vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { isAlive, MonsterState, Mood } from '#shared/net/monster-columns.ts';
import { isEdge } from '#shared/world/forest-structures.ts';
import { toWorld } from '#shared/world/solid.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { dealDamage } from '#server/sim/combat/damage.ts';

const level = createHunt();
const { glades } = level;
const weapon = level.pickups.find(({ kind }) => kind === 'weapon');
const LAST = glades.length - 1;
let baked;
beforeAll(async () => void (baked = await bakeForTests(level)));

const standing = (world) => world.rules.standing(world);
const goalOf = (world) => vec3(standing(world).goalX, standing(world).goalY, standing(world).goalZ);
const living = ({ horde }) =>
  Array.from({ length: horde.extent }, (_, slot) => slot).filter((slot) => isAlive(horde.state[slot]));
const shield = (player) => Object.assign(player, { safeUntilTick: Infinity });
const takeWeapon = (world, player) =>
  applyPlayCommand(world, player, { type: 'pickUp', id: level.pickups.indexOf(weapon) + 1 });

/** A party that has cleared every glade before this one, and stands in the last of those. */
function setOutFor(glade, { party = 1, ...settings } = {}) {
  const world = runningWorld(baked, { stage: 'hunt', ...settings });
  const players = Array.from({ length: party }, () => addPuppet(world));
  teleport(players[0].hero, weapon.at);
  takeWeapon(world, players[0]);
  advance(world, 0.1);
  while (world.hunt.glade < glade) {
    for (const { hero } of players) teleport(hero, glades[world.hunt.glade].center);
    slayAllMonsters(world);
    advance(world, 0.1);
  }
  return { world, players, player: players[0] };
}

function arriveAt(glade, options) {
  const hunt = setOutFor(glade, options);
  for (const { hero } of hunt.players) teleport(hero, pointBetween(glades[glade].center, glades[glade].threshold, 0.2));
  advance(hunt.world, 0.1);
  return hunt;
}

describe('the ways through the forest', () => {
  it('lead from the start to every glade, sign, pick-up on the ground and den', () => {
    const { nav } = runningWorld(baked, { stage: 'hunt' });
    const onGround = level.pickups.filter(({ kind }) => kind !== 'healingPotion');
    const places = [
      ...glades.flatMap(({ threshold, patrol }) => [threshold, ...(patrol?.points ?? [])]),
      ...[...level.signs, ...onGround].map(({ at }) => at),
      ...level.spawners.map(({ center }) => ({ ...center, y: glades[LAST].center.y })),
    ];
    expect(places.filter((place) => !(flatDistance(nav.findPath(level.starts[0], place).at(-1), place) < 0.6))).toEqual(
      [],
    );
  });

  it('never lead a monster into the bamboo, and leave no open ground cut off', () => {
    const vale = new Vale();
    const nodes = Array.from({ length: baked.graph.levelNodes }, (_, node) => ({
      ...nodePoint(baked.graph, node),
      isReached: costAt(baked.bareField, node) < Infinity,
    })).filter((_, node) => baked.graph.column[node] !== NONE);
    const reached = nodes.filter(({ isReached }) => isReached);
    expect(reached.length).toBeGreaterThan(7000);
    expect(reached.filter((node) => vale.depthAt(node) > 0.3)).toEqual([]);
    const { physics } = runningWorld(baked, { stage: 'hunt' }).site;
    const isInside = (at) =>
      physics.touching({ shape: 'box', center: { ...at, y: at.y + 0.5 }, half: vec3(0.1, 0.1, 0.1), yaw: 0 }, 0)
        .length > 0;
    const isOnGround = (node) => node.y < terrainHeight(level.terrain, node.x, node.z) + 0.1;
    expect(
      nodes.filter((node) => !node.isReached && isOnGround(node) && vale.depthAt(node) < -1.5 && !isInside(node)),
    ).toEqual([]);
  });

  it('keep in a player who sprints and jumps at the edge', () => {
    const vale = new Vale();
    const world = runningWorld(baked, { stage: 'hunt' });
    const player = addPuppet(world);
    const edge = level.structures.filter(isEdge).filter(({ kind }, index) => kind !== 'thicket' || index % 12 === 0);
    for (const { at, yaw } of edge) {
      teleport(player.hero, world.nav.standingPoint(toWorld(at, yaw, vec3(2, 0, 3))));
      Object.assign(player.input, { moveX: Math.round(-127 * Math.sin(yaw)), moveZ: Math.round(-127 * Math.cos(yaw)) });
      for (let press = 0; press < 8; press++) {
        player.input.buttons = Button.Sprint | (press % 2 ? 0 : Button.Jump);
        advance(world, 0.2);
      }
      expect(vale.depthAt(player.hero)).toBeLessThan(0.3);
      expect(vale.depthAt(player.hero)).toBeGreaterThan(-3.5);
    }
  });

  it('have a leap at every link, which monsters take to get at a player on a terrace or over a wall', () => {
    expect(baked.leapSites).toHaveLength(level.links.length * 2);
    const world = runningWorld(baked, { stage: 'hunt' });
    const player = shield(addPuppet(world));
    const overDryLand = level.links.filter(({ from, to }) => flatDistance(from, to) < 5);
    const unleapt = overDryLand.filter(({ from, to }) => {
      slayAllMonsters(world);
      teleport(player.hero, to);
      advance(world, 1.5);
      const at = pointBetween(to, from, 1.15);
      const slot = spawnMonster(world, { kind: 'grunt', brain: 'prowler', at, tier: 0, healthScale: 1, speedScale: 1 });
      return advance(world, 5, () => world.horde.state[slot] === MonsterState.Leap) === 5;
    });
    expect(overDryLand.length).toBeGreaterThan(15);
    expect(unleapt).toEqual([]);
  });
});

describe('a hunt', () => {
  it('starts unarmed with the weapon for its goal, and one player arms them all', () => {
    const world = runningWorld(baked, { stage: 'hunt' });
    const [finder, other] = [addPuppet(world, weapon.at), addPuppet(world)];
    advance(world, 1);
    expect([finder, other].map(({ hero }) => hero.weapon)).toEqual([Weapon.None, Weapon.None]);
    expect([standing(world).task, goalOf(world), world.horde.alive]).toEqual(['arm', weapon.at, 0]);
    takeWeapon(world, finder);
    advance(world, 0.1);
    expect([finder, other].map(({ hero }) => hero.weapon)).toEqual([Weapon.Shuriken, Weapon.Shuriken]);
    expect([standing(world).task, goalOf(world)]).toEqual(['reach', glades[1].center]);
    expect(eventsOf(world, 'gladeCleared')).toEqual([{ type: 'gladeCleared', glade: 0 }]);
  });

  it('posts each patrol in its glade, with every kind that walks among them', () => {
    const kinds = new Set();
    for (let glade = 1; glade < LAST; glade++) {
      const { world } = setOutFor(glade);
      const { center, radius, patrol } = glades[glade];
      expect(world.horde.alive).toBe(patrol.groups.reduce((sum, { count }) => sum + count, 0));
      for (const slot of living(world)) {
        kinds.add(MONSTER_KINDS[world.horde.kind[slot]]);
        expect(flatDistance(feetOf(world.horde, slot), center)).toBeLessThan(radius);
        expect(world.horde.mood[slot]).toBe(Mood.Calm);
      }
    }
    expect(kinds).toEqual(new Set(['grunt', 'runner', 'archer', 'brute']));
  });

  it('posts more for a harder game and for a larger party', () => {
    const count = (options) => setOutFor(1, options).world.horde.alive;
    const counts = [{ difficulty: 'easy' }, {}, { difficulty: 'hard' }, { party: 4 }, { party: 8 }].map(count);
    expect(counts).toEqual([...new Set(counts)].toSorted((a, b) => a - b));
  });

  it('marks a living monster during a fight, then heals the party and moves on', () => {
    const { world, player } = arriveAt(1);
    expect(standing(world).task).toBe('clear');
    expect(living(world).some((slot) => distance(feetOf(world.horde, slot), goalOf(world)) < 1)).toBe(true);
    player.health = 1;
    slayAllMonsters(world);
    advance(world, 0.1);
    expect(standing(world)).toMatchObject({ task: 'reach', glade: 2 });
    expect(player.health).toBe(HERO.health);
  });

  it('sends a patrol after a party that came and then ran on, and counts no later glade as reached', () => {
    const { world, player } = arriveAt(1);
    teleport(shield(player).hero, glades[2].center);
    advance(world, HUNT.rouseSeconds + 25, () =>
      living(world).every((slot) => distance(feetOf(world.horde, slot), player.hero) < 6),
    );
    expect(living(world).filter((slot) => distance(feetOf(world.horde, slot), player.hero) >= 6)).toEqual([]);
    expect(standing(world)).toMatchObject({ task: 'clear', glade: 1 });
  });

  it('brings a stuck monster back into the open, alive', () => {
    const { world, player } = arriveAt(2);
    const [slot] = living(world);
    teleport(shield(player).hero, glades[2].threshold);
    advance(world, HUNT.rouseSeconds + 1);
    setDown(world, slot, level.starts[0]);
    world.horde.speed[slot] = 0;
    const isBack = () => flatDistance(feetOf(world.horde, slot), glades[2].center) < glades[2].radius;
    expect(advance(world, HUNT.stuck.seconds * 3, isBack)).toBeGreaterThanOrEqual(HUNT.stuck.seconds);
    expect([isBack(), isAlive(world.horde.state[slot])]).toEqual([true, true]);
  });

  it('brings a downed player back at the last glade', () => {
    for (const [hunt, place] of [
      [arriveAt(3), glades[3].threshold],
      [setOutFor(3), glades[2].center],
    ]) {
      const { world, player } = hunt;
      teleport(player.hero, level.starts[0]);
      dealDamage(world, { type: 'player', player }, { damage: 999, from: vec3() });
      expect(advance(world, 20, () => !player.hero.down)).toBeCloseTo(HUNT.returnSeconds, 0);
      expect(flatDistance(player.hero, place)).toBeLessThan(3);
    }
  });

  it('puts a late joiner beside the party, armed, and at the last glade if all are down', () => {
    const { world, player } = arriveAt(5);
    const joiner = addPuppet(world);
    advance(world, 0.1);
    expect(distance(joiner.hero, player.hero)).toBeLessThan(3);
    expect(joiner.hero.weapon).toBe(Weapon.Shuriken);
    for (const { hero } of world.players) hero.down = true;
    expect(flatDistance(addPuppet(world).hero, glades[5].threshold)).toBeLessThan(3);
  });
});

describe('the waves', () => {
  it('come after a rest with supplies, which being ready cuts short', () => {
    const { world, player } = setOutFor(LAST);
    const ready = () => applyPlayCommand(world, player, { type: 'ready', ready: true });
    expect(ready()).toBe('wrongPhase');
    teleport(player.hero, glades[LAST].center);
    advance(world, 0.1);
    expect(standing(world)).toMatchObject({ task: 'rest', secondsLeft: HUNT.firstRestSeconds, threatSides: 1 });
    expect(world.pickups.lastId - level.pickups.length).toBe(2);
    expect(ready()).toBeUndefined();
    expect(advance(world, 10, () => world.hunt.task === 'hold')).toBeCloseTo(HUNT.readySeconds, 1);
    expect([standing(world).wave, player.ready]).toEqual([1, false]);
  });

  it('end in an all-clear once the last is dead', () => {
    const { world } = arriveAt(LAST);
    advance(world, 400, () => (slayAllMonsters(world), world.phase === 'won'));
    expect(eventsOf(world, 'waveCleared')).toHaveLength(HUNT_WAVES.length);
    expect([world.phase, eventsOf(world, 'allClear').length, standing(world).task]).toEqual(['won', 1, 'none']);
    expect(standing(world).runTicks).toBe(world.tick);
  });

  it('do not wait for one another, and never end for a party that kills nothing', () => {
    const { world, player } = arriveAt(LAST);
    shield(player);
    advance(world, HUNT.firstRestSeconds + WAVE_GROWTH.waveSeconds + 1);
    expect(standing(world)).toMatchObject({ task: 'hold', wave: 2 });
    for (let wave = 0; wave < HUNT_WAVES.length * 2; wave++) {
      world.ticksLeft = 0;
      advance(world, 4);
    }
    expect(standing(world)).toMatchObject({ task: 'hold', wave: HUNT_WAVES.length });
    expect(world.phase).toBe('running');
  });
});
