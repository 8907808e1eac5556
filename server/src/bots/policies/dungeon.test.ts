import { expect, test } from 'vitest';
import { playStage } from '#server/bots/play-stage.ts';
import { SeatedBot } from '#server/bots/seated-bot.ts';
import { publishWorld } from '#server/room/publish.ts';
import { addPlayer, teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, runningWorld } from '#server/sim/testing.ts';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DUNGEON_OPTIONS } from '#shared/content/dungeon/figures.ts';
import { distance } from '#shared/core/math.ts';
import { GameState } from '#shared/net/state.ts';
import { isOnBoss } from '#shared/boss/sight.ts';
import { RoomState } from '#shared/world/dungeon.ts';

const LONG = Boolean(process.env.LONG_TESTS);
const SEEDS = Array.from({ length: LONG ? 10 : 1 }, (_, index) => index + 1);
/** The fewest rooms that still have the four great ones, stairs and an elevator. */
const SMALL = { ...DUNGEON_OPTIONS, rooms: 8 };

async function play(seed, seating, limitSeconds = 1800) {
  const baked = await bakeForTests(createDungeon(seed, LONG ? DUNGEON_OPTIONS : SMALL));
  const seen = { climbed: false, cleared: false };
  const watch = ({ players, delve }) => {
    seen.climbed ||= players.some(({ hero }) => isOnBoss(hero));
    seen.cleared = delve.rooms.every((state) => state >= RoomState.Cleared);
  };
  const settings = { stage: 'dungeon', difficulty: 'normal', length: 'standard', seed };
  return { ...playStage(baked, { settings, seating, limitSeconds, watch }), ...seen };
}

test.for([1, 3])('%i bots clear every room and climb the giant to kill it, on most seeds', async (count) => {
  const results = [];
  for (const seed of SEEDS) results.push(await play(seed, { count }));
  const won = results.filter(({ outcome }) => outcome === 'won');
  expect(won.length).toBeGreaterThan(SEEDS.length * 0.6);
  expect(won.filter(({ climbed, cleared }) => !climbed || !cleared)).toEqual([]);
  expect(results.filter(({ outcome }) => outcome === 'timeout')).toEqual([]);
});

test('idle bots get nowhere', async () => {
  const result = await play(1, { count: 3, idle: true }, LONG ? 1800 : 120);
  expect(result).toMatchObject({ outcome: 'timeout', kills: 0, cleared: false });
});

test('a seed repeats a run', async () => {
  const [first, again] = [await play(2, { count: 2 }, 40), await play(2, { count: 2 }, 40)];
  expect([first.kills > 20, again]).toEqual([true, first]);
});

test('a bot opens no room for a person, and follows them up an elevator and down again', async () => {
  const baked = await bakeForTests(createDungeon(1, SMALL));
  const world = runningWorld(baked, { stage: 'dungeon' });
  const person = addPuppet(world);
  const bot = new SeatedBot(1);
  const { hero } = addPlayer(world, bot.member);
  const state = new GameState();
  const room = {
    settings: { ...world.settings, listed: false, hasPassword: false, dev: false },
    run: 0,
    paused: false,
  };
  const playUntil = (seconds, isDone) =>
    advance(world, seconds, () => {
      if (world.tick % 15 === 0) publishWorld(world, room, state);
      bot.think(world, state);
      return isDone?.();
    });
  playUntil(10);
  expect(world.delve.newest).toBe(0);
  world.delve.rooms.fill(RoomState.Cleared, 0, -1);
  const [{ landings }] = baked.level.dungeon.elevators;
  for (const landing of [landings[0], landings[1], landings[0]]) {
    teleport(person.hero, landing);
    const hasCome = () => distance(hero, landing) < 6 && Math.abs(hero.y - landing.y) < 0.3;
    expect(playUntil(90, hasCome)).toBeLessThan(90);
  }
});
