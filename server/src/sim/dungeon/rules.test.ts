import { beforeAll, describe, expect, test } from 'vitest';
import { hurtPlayer } from '#server/sim/combat/damage.ts';
import { feetOf } from '#server/sim/horde/footing.ts';
import { living, spawn } from '#server/sim/horde/testing.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import { dropItem } from '#server/sim/items/pickups.ts';
import { removePlayer, teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, runningWorld } from '#server/sim/testing.ts';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DELVE } from '#shared/content/dungeon/figures.ts';
import { HERO } from '#shared/content/hero.ts';
import { directionOf, distance, flatDistance, pointAlong, raised, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { setMove } from '#shared/net/input.ts';
import { pastDoor, roomAt, RoomState, wayBack } from '#shared/world/dungeon.ts';

let baked, dungeon, rooms, toBoss;
/** A room with a fight and a way on from it, and a dead end beyond, neither of them on the way to the boss. */
let branch, leaf;
beforeAll(async () => {
  baked = await bakeForTests(createDungeon(1));
  ({ dungeon } = baked.level);
  ({ rooms } = dungeon);
  toBoss = wayBack(dungeon, dungeon.arena.room);
  const childrenOf = (room) => rooms.flatMap(({ parent }, index) => (parent === room ? index : []));
  const isPlain = (room) => !toBoss.includes(room) && rooms[room].kind !== 'cages' && rooms[room].kind !== 'laboratory';
  leaf = rooms.findIndex(
    ({ parent }, room) =>
      isPlain(room) && isPlain(parent) && !childrenOf(room).length && childrenOf(parent).length === 1,
  );
  branch = rooms[leaf].parent;
});

const open = (settings) => runningWorld(baked, { stage: 'dungeon', ...settings });
const indexOf = (wanted) => rooms.findIndex(({ kind }) => kind === wanted);
const roomOf = ({ hero }) => roomAt(dungeon, hero);
const isShut = ({ site }, room) =>
  site.physics.castBetween(...[-0.6, 0.6].map((metres) => raised(pastDoor(dungeon.doors[room - 1], metres), 1))) !==
  undefined;

function goTo(world, player, room) {
  teleport(player.hero, rooms[room].center);
  advance(world, 0.5);
}

/** Enters a room and kills whatever emerges until it is cleared. Returns where and what each monster was. */
function clear(world, player, room) {
  const met = [];
  teleport(player.hero, rooms[room].center);
  advance(world, 200, () => {
    for (const slot of living(world)) met.push({ ...feetOf(world.horde, slot), tier: world.horde.tier[slot] });
    slayAllMonsters(world);
    return world.delve.rooms[room] >= RoomState.Cleared;
  });
  return met;
}

/** Enters a room, and has its fight over at once. */
function pass(world, player, room) {
  teleport(player.hero, rooms[room].center);
  advance(world, 0.05);
  for (const encounter of world.delve.encounters.values()) Object.assign(encounter, { wave: Infinity, waiting: [] });
  advance(world, 0.05);
}

function fell(world, player) {
  player.safeUntilTick = 0;
  hurtPlayer(world, player, HERO.health, vec3(), 0);
}

test('the party starts across the room from an open door, facing it', () => {
  const { hero } = addPuppet(open());
  expect(flatDistance(pointAlong(hero, directionOf(hero.yaw, 0), 13), dungeon.doors[0].at)).toBeLessThan(1.1);
});

describe('fights', () => {
  test('nothing stirs until a room is entered, and then its waves emerge in it, away from the player', () => {
    const world = open();
    const player = addPuppet(world);
    advance(world, 10);
    expect([world.peakMonsters, world.rules.standing(world).rooms]).toEqual([0, '2'.padEnd(rooms.length, '0')]);
    const room = indexOf('melee');
    player.health = 100;
    const met = clear(world, player, room);
    expect(met.length).toBeGreaterThanOrEqual(rooms[room].waves.flat().reduce((sum, { count }) => sum + count, 0));
    expect(
      met.filter((at) => roomAt(dungeon, at) !== room || distance(at, player.hero) < DELVE.lairMetres - 2),
    ).toEqual([]);
    expect([world.rules.standing(world).rooms[room], player.health]).toEqual(['2', 100 + DELVE.clearHealth]);
    goTo(world, player, 0);
    expect(clear(world, player, room)).toEqual([]);
  });

  test('there are more monsters for a larger party and a harder game, and tougher ones deeper in', () => {
    const meet = (difficulty, players, room = indexOf('melee')) => {
      const world = open({ difficulty });
      const [first] = Array.from({ length: players }, () => addPuppet(world));
      return clear(world, first, room);
    };
    const counts = [meet('easy', 1), meet('normal', 1), meet('hard', 1), meet('normal', 3)].map((met) => met.length);
    expect(counts.every((count, index) => count > (counts[index - 1] ?? 0))).toBe(true);
    const fights = toBoss.filter((room) => rooms[room].waves.length > 0);
    const [deep, shallow] = [fights[0], fights.at(-1)].map((room) => meet('normal', 1, room).map(({ tier }) => tier));
    expect(Math.min(...deep)).toBeGreaterThan(Math.min(...shallow));
  });

  test('monsters follow a player to another floor, by the stairs and up the elevator’s shaft', () => {
    for (const kind of ['stairs', 'elevator']) {
      const world = open();
      const room = indexOf(kind);
      const high = dungeon.elevators.find((each) => each.room === room)?.landings[1];
      const top = high ?? rooms[room].fittings.find((fitting) => fitting.kind === 'dais');
      const { hero } = addPuppet(world, high ?? raised(top.at, top.size.y));
      const slot = spawn(world, rooms[room].center, { brain: 'prowler' });
      expect(hero.y - world.horde.y[slot]).toBeGreaterThan(7);
      expect(advance(world, 20, () => distance(feetOf(world.horde, slot), hero) < 2.5)).toBeLessThan(20);
    }
  });
});

describe('doors', () => {
  test('one stays open on the way in, and shuts when the party has come back out of a finished branch', () => {
    const world = open();
    const player = addPuppet(world);
    const outside = rooms[branch].parent;
    for (const room of [outside, branch, outside]) pass(world, player, room);
    advance(world, 1);
    expect([isShut(world, branch), isShut(world, leaf)]).toEqual([false, false]);
    pass(world, player, leaf);
    teleport(player.hero, pastDoor(dungeon.doors[branch - 1], -2));
    advance(world, 1);
    expect(isShut(world, branch)).toBe(false);
    goTo(world, player, 0);
    expect([isShut(world, branch), world.rules.standing(world).rooms[branch]]).toEqual([true, '3']);

    teleport(player.hero, pastDoor(dungeon.doors[branch - 1], -2));
    const way = directionOf(dungeon.doors[branch - 1].yaw, 0);
    setMove(player.input, way.x, way.z);
    advance(world, 2);
    expect(roomOf(player)).toBe(outside);
  });

  const LEFT_BEHIND = {
    'a teammate': () => undefined,
    'a teammate who is down': (world, other) => fell(world, other),
    'a teammate who has dropped': (_world, other) => (other.member.connected = false),
    'a potion': (world, other) => (removePlayer(world, other.member), dropItem(world, 'healingPotion', other.hero, 1)),
    'a monster': (world, other) => (
      removePlayer(world, other.member),
      spawn(world, other.hero, { brain: 'prowler', speedScale: 0 })
    ),
  };
  test.for(Object.keys(LEFT_BEHIND))('none shuts on %s', (name) => {
    const world = open();
    const [player, other] = [addPuppet(world), addPuppet(world, rooms[leaf].center)];
    for (const room of [leaf, branch]) pass(world, player, room);
    LEFT_BEHIND[name](world, other);
    goTo(world, player, 0);
    advance(world, 3);
    expect([isShut(world, branch), isShut(world, leaf)]).toEqual([false, false]);
  });

  test('however a party splits and wherever it is put, everyone has a way to the boss and to each unseen room', () => {
    const world = open();
    const random = createRandom(7);
    const party = [addPuppet(world), addPuppet(world), addPuppet(world)];
    let shut = 0;
    world.pickups.lying.clear();
    for (let move = 0; move < (process.env.LONG_TESTS ? 1000 : 50); move++) {
      pass(world, random.pick(party), random.int(0, rooms.length - 2));
      advance(world, 0.3);
      const unseen = world.delve.rooms.flatMap((state, room) => (state === RoomState.Unseen ? room : []));
      const needed = [...party.map(roomOf), ...unseen].flatMap((room) => wayBack(dungeon, room));
      expect([unseen.at(-1), needed.filter((room) => room > 0 && isShut(world, room))]).toEqual([
        dungeon.arena.room,
        [],
      ]);
      shut += dungeon.doors.filter((_, door) => isShut(world, door + 1)).length;
    }
    expect(shut).toBeGreaterThan(20);
  });
});

describe('arriving', () => {
  test('a late joiner arrives on the floor beside the others, in whichever room they are, even against its wall', () => {
    const world = open();
    const first = addPuppet(world);
    for (const {
      rooms: [, room],
      ...door
    } of dungeon.doors.slice(0, -1)) {
      pass(world, first, room);
      teleport(first.hero, pastDoor(door, 0.4));
      advance(world, 0.1);
      const late = Array.from({ length: 7 }, () => addPuppet(world));
      advance(world, 0.3);
      const astray = late.filter(
        (one) => roomOf(one) !== room || !one.hero.grounded || distance(one.hero, first.hero) > 4,
      );
      expect(
        astray.map(({ hero }) => hero),
        rooms[room].kind,
      ).toEqual([]);
      for (const { member } of late) removePlayer(world, member);
    }
  });

  test('one who joins the boss’s fight arrives at its door, and one who finds nobody, where the party last was', () => {
    const world = open();
    const first = addPuppet(world);
    pass(world, first, branch);
    removePlayer(world, first.member);
    const second = addPuppet(world);
    expect(roomOf(second)).toBe(branch);
    goTo(world, second, dungeon.arena.room);
    expect(distance(addPuppet(world).hero, dungeon.doors.at(-1).at)).toBeLessThan(5);
  });

  test('a player who gets outside the walls is brought back', () => {
    const world = open();
    const player = addPuppet(world);
    teleport(player.hero, vec3(baked.level.halfSize - 1, 0, baked.level.halfSize - 1));
    advance(world, 2);
    expect(roomOf(player)).toBe(0);
  });
});

describe('the end', () => {
  test('one who falls comes back at the door for nothing, and a party that falls pays a life, to its last', () => {
    const world = open();
    const party = [addPuppet(world), addPuppet(world)];
    const room = indexOf('melee');
    const wait = (seconds) => advance(world, seconds, () => slayAllMonsters(world));
    goTo(world, party[0], room);
    fell(world, party[0]);
    wait(DELVE.returnSeconds + 0.1);
    expect([party[0].hero.down, roomOf(party[0]), world.delve.lives]).toEqual([false, rooms[room].parent, DELVE.lives]);
    for (let lives = DELVE.lives - 1; lives >= 0; lives--) {
      for (const player of party) fell(world, player);
      wait(DELVE.wipeSeconds + 0.1);
      const isOver = lives === 0;
      expect([world.delve.lives, world.phase, party[1].hero.down]).toEqual([
        lives,
        isOver ? 'lost' : 'running',
        isOver,
      ]);
    }
    expect(world.rules.standing(world).runTicks).toBeGreaterThan(0);
  });

  test('a teammate’s dropped link costs no life', () => {
    const world = open();
    const [player, other] = [addPuppet(world), addPuppet(world)];
    other.member.connected = false;
    fell(world, player);
    advance(world, 1);
    expect([player.hero.down, world.delve.lives]).toEqual([true, DELVE.lives]);
  });

  test('the giant sleeps until someone is well inside its room, and only its death wins', () => {
    const world = open();
    const { arena } = dungeon;
    const player = addPuppet(world, arena.entrance);
    advance(world, 1);
    expect([flatDistance(player.hero, arena.center) > DELVE.wakeMetres, world.boss.status]).toEqual([true, 'asleep']);
    goTo(world, player, arena.room);
    expect([world.boss.status, world.phase]).toEqual(['awake', 'running']);
    world.boss.status = 'dead';
    advance(world, 0.1);
    expect(world.phase).toBe('won');
  });
});
