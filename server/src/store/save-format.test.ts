import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGameState } from '#server/room/broadcast.ts';
import { publishWorld } from '#server/room/publish.ts';
import { digestOf } from '#server/room/secrets.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import { captureRun } from '#server/sim/saving/capture.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { countOf } from '#shared/combat/pouch.ts';
import { CAMPAIGN } from '#shared/content/campaign.ts';
import { STAGES } from '#shared/content/stages.ts';
import { flatDistance } from '#shared/core/math.ts';
import { TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import { packSave, readSave, SaveFault, unpackSave } from './save-format.ts';
import { SaveStore } from './save-store.ts';
import { fixtureSaves, memoryDatabase, openBareRoom } from './testing.ts';

const levels = {};
for (const stage of CAMPAIGN) levels[stage] = await bakeForTests(STAGES[stage].createLevel());
const [escape, hunt, frontier, defense] = fixtureSaves();

/** With Ada and Bo in it, and unpaused. */
async function resume(save, db?) {
  const room = await openBareRoom(db ?? (await memoryDatabase()), levels, save && readSave({ ...save, code: 'TEST' }));
  const members = ['Ada', 'Bo'].map((name) => room.join(digestOf(name)));
  const { world } = room.party;
  const [ada, bo] = members.map((member) => world.players.find((player) => player.member === member));
  room.party.paused = false;
  return { ...room, world, ada, bo };
}

describe('the saves of the first format load, and play on:', () => {
  test('Defense', async () => {
    const { world, ada, bo, step, keeper } = await resume(defense);
    expect(world).toMatchObject({ day: 2, phase: 'day', nexusHealth: 170 });
    expect([world.pieces.bySlot.size, world.towers.bySlot.size, world.players.length]).toEqual([60, 4, 3]);
    expect([ada.member.role, ada.ledger.purse]).toEqual(['leader', { wood: 300, stone: 105, iron: 47 }]);
    expect([bo.ledger.kills, countOf(bo.hero, 'bomb')]).toEqual([63, 12]);
    expect(keeper.hands.skillBarOf(bo.member.identity)).toEqual(['dash', null, 'fear', null, 'cursedClaw']);
    world.ticksLeft = 0;
    await step(60);
    expect([world.phase, world.horde.alive > 0, world.pieces.bySlot.size]).toEqual(['night', true, 60]);
  });

  test('Defense, where a bot takes up its work again', async () => {
    const { party, world } = await resume(defense);
    const { ledger } = world.players.find(({ member }) => member.bot);
    const shown = createGameState();
    const purse = JSON.stringify(ledger.purse);
    // Nobody else stirs, so only its own harvesting or spending can change that.
    while (JSON.stringify(ledger.purse) === purse && world.tick < ticksOf(60)) {
      if (world.tick % TICKS_PER_PATCH === 0) publishWorld(world, party, shown);
      party.step(shown);
    }
    expect(JSON.stringify(ledger.purse)).not.toBe(purse);
    expect(readSave({ ...defense, run: captureRun(world, String) }).run.heroes).toHaveLength(3);
  });

  test('Frontier, on the level that its seed makes', async () => {
    const { world, bo, step } = await resume(frontier);
    expect([world.site.level.seed, world.day, world.phase, bo.ledger.solar]).toEqual([7, 2, 'day', 240.4]);
    const towers = [...world.towers.bySlot.values()].map(({ kind, tier }) => `${kind} ${tier}`);
    expect(towers).toEqual(['cannon 0', 'rocket 1', 'solar 2']);
    world.ticksLeft = 0;
    await step(60);
    expect([world.march.wave, world.horde.alive > 0]).toEqual([2, true]);
  });

  test('the campaign, from a checkpoint of Escape to the next, and on to the next chapter', async () => {
    const db = await memoryDatabase();
    const { world, ada, step } = await resume(escape, db);
    const offered = async () => (await new SaveStore(db).listFor(digestOf('Bo'), 1))[0];
    expect(flatDistance(ada.hero, world.course.checkpoints[ada.ledger.checkpoint].at)).toBeLessThan(5);
    expect([ada.ledger.checkpoint, world.course.ticks]).toEqual([2, escape.run.chronicle.ticks]);
    Object.assign(ada.hero, world.course.checkpoints[3].at);
    await step(2);
    expect([ada.ledger.checkpoint, await offered()]).toMatchObject([3, { stage: 'escape', moment: 'checkpoint' }]);
    world.phase = 'won';
    await step();
    expect(await offered()).toMatchObject({ stage: 'hunt', moment: 'chapter' });

    const store = new SaveStore(db);
    const { party } = await resume(await store.open('TEST', (await store.namesOf('TEST'))[0]));
    expect([party.world.phase, party.settings]).toMatchObject(['lobby', { stage: 'hunt', campaign: true }]);
  });

  test('the campaign, from a glade of Hunt and from between its waves', async () => {
    const db = await memoryDatabase();
    const { world, ada, step } = await resume(hunt, db);
    await step();
    expect([world.hunt.task, world.hunt.glade, world.horde.alive > 0]).toEqual(['reach', 2, true]);
    expect([world.pickups.armed, countOf(ada.hero, 'caltrops')]).toEqual([true, 12]);
    while (world.hunt.task !== 'rest' || world.hunt.waves.wave === 0) {
      slayAllMonsters(world);
      Object.assign(ada.hero, world.site.level.glades[world.hunt.glade].center);
      if (world.hunt.task === 'rest') world.ticksLeft = 0;
      await step();
    }
    const store = new SaveStore(db);
    const later = await resume(await store.open('TEST', (await store.namesOf('TEST'))[0]));
    expect(later.world.hunt).toMatchObject({ task: 'rest', glade: world.hunt.glade, waves: { wave: 1 } });
    expect([...later.world.pickups.lying.values()]).toEqual([...world.pickups.lying.values()]);
  });
});

describe('a malformed save', () => {
  const numRuns = process.env.LONG_TESTS ? 400 : 15;
  const EDGES = [0, 1, 2, -1, 0.5, 255, 9999, 2 ** 23 - 1, 2 ** 29 - 1, 1e8, 1e300, '', 'hunt', '__proto__', true, []];

  /** The path of every value, of which the items of a list share one chance. */
  function pathsOf(value, path = []) {
    if (typeof value !== 'object' || value === null) return [path];
    const entries = Array.isArray(value) && value.length > 4 ? [[0, value[0]]] : Object.entries(value);
    return [path, ...entries.flatMap(([key, inner]) => pathsOf(inner, [...path, key]))];
  }

  function spoilt(values) {
    return fc.constantFrom(escape, hunt, defense).chain((sound) => {
      const change = fc.tuple(fc.constantFrom(...pathsOf(sound).slice(1)), values);
      return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => {
        const save = structuredClone(sound);
        for (const [path, value] of changes) {
          const owner = path.slice(0, -1).reduce((inner, key) => inner?.[key], save);
          if (typeof owner === 'object' && owner !== null) owner[path.at(-1)] = structuredClone(value);
        }
        return save;
      });
    });
  }

  function outcomeOf(data) {
    try {
      return readSave(data);
    } catch (error) {
      return error;
    }
  }

  test('is refused in plain words, or is sound', () => {
    const anything = fc.oneof(fc.jsonValue(), spoilt(fc.oneof(fc.jsonValue(), fc.dictionary(fc.string(), fc.nat()))));
    const isWorded = (data) => {
      const outcome = outcomeOf(data);
      if (outcome instanceof Error)
        expect([outcome instanceof SaveFault, /^is [ -~]+$/.test(outcome.message)]).toEqual([true, true]);
      else expect(readSave(outcome)).toEqual(outcome);
    };
    fc.assert(fc.property(anything, isWorded), { seed: 1, numRuns: numRuns * 20 });
  });

  test('that passes the checks opens, plays, is published and can be saved again', async () => {
    const passing = spoilt(fc.constantFrom(...EDGES)).filter((save) => !(outcomeOf(save) instanceof Error));
    const plays = async (save) => {
      const { party, world, step, free } = await resume(save);
      world.ticksLeft = 0;
      await step(10);
      publishWorld(world, party, createGameState());
      expect(outcomeOf({ ...save, run: captureRun(world, String) })).not.toBeInstanceOf(Error);
      free();
    };
    await fc.assert(fc.asyncProperty(passing, plays), { seed: 2, numRuns, endOnFailure: true });
  });

  test('that is cut short or has a bit flipped is refused, unless nothing in it has changed', async () => {
    const body = await packSave(defense);
    const isCaught = async (at, bit, isCut) => {
      const harmed = Buffer.from(isCut ? body.subarray(0, at) : body);
      harmed[at] ^= 1 << bit;
      const outcome = await unpackSave(harmed).catch((error) => error);
      if (!(outcome instanceof SaveFault)) expect(outcome).toEqual(defense);
    };
    const harm = fc.asyncProperty(fc.nat(body.length - 1), fc.nat(7), fc.boolean(), isCaught);
    await fc.assert(harm, { seed: 3, numRuns: numRuns * 10 });
  });
});
