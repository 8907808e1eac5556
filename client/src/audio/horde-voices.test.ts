import { expect, test } from 'vitest';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { MonsterState, Mood } from '#shared/net/monster-columns.ts';
import { HordeVoices, VOICED_MONSTERS } from './horde-voices.ts';
import { createHorde } from './horde.fixture.ts';
import { MONSTER_VOICES } from './recipes/monsters.ts';

const { calls } = MONSTER_VOICES.grunt;
const FRAME_SECONDS = 1 / 60;

function setUp(count, metresApart = 1) {
  const monsters = createHorde(count, metresApart);
  const played = [];
  let now = 0;
  const horde = new HordeVoices((effect, at) => {
    const voice = { effect, at, endsAt: now + 1, stopped: false, stop: () => (voice.stopped = true) };
    played.push(voice);
    return voice;
  }, createRandom(1));
  const run = (frames = 1, shown = monsters) => {
    for (let i = 0; i < frames; i++) horde.update(shown ?? undefined, { at: vec3(), yaw: 0 }, (now += FRAME_SECONDS));
  };
  const enter = (slot, state) => {
    monsters.state[slot] = state;
    run();
    return played.at(-1);
  };
  run();
  return { monsters, horde, played, run, enter };
}

test.each(MONSTER_KINDS)('a %s has a call for each state, made once on entering it', (kind) => {
  const { monsters, played, run, enter } = setUp(1);
  monsters.kind[0] = MONSTER_KINDS.indexOf(kind);
  run(60 * 5);
  const own = MONSTER_VOICES[kind].calls;
  expect(played[0].effect).toBe(own.chase);
  played.length = 0;
  for (const state of ['WindUp', 'Strike', 'Flinch', 'Leap', 'Dying']) {
    enter(0, MonsterState[state]);
    run(20);
  }
  expect(played.map((voice) => voice.effect)).toEqual([own.windUp, own.strike, own.flinch, own.leap, own.die]);
});

test('a patroller hums on its beat, wonders, cries out once and then growls, and is silent while dormant', () => {
  const { monsters, played, run } = setUp(1);
  const heardWhile = (mood) => {
    monsters.mood[0] = mood;
    played.length = 0;
    run(60 * 12);
    return played.map((voice) => voice.effect);
  };
  expect(new Set(heardWhile(Mood.Calm))).toEqual(new Set([calls.patrol]));
  expect(heardWhile(Mood.Wary)).toEqual([calls.wonder]);
  const [cry, ...growls] = heardWhile(Mood.Alarmed);
  expect(cry).toBe(calls.alert);
  expect(new Set(growls)).toEqual(new Set([calls.chase]));
  expect(heardWhile(Mood.Dormant)).toEqual([]);
});

test("dying silences a monster's call in that frame, and no one else's", () => {
  const { enter } = setUp(2);
  const victim = enter(0, MonsterState.WindUp);
  const other = enter(1, MonsterState.WindUp);
  expect(victim.stopped).toBe(false);
  expect(enter(0, MonsterState.Dying).effect).toBe(calls.die);
  expect([victim.stopped, other.stopped]).toEqual([true, false]);
});

test('a death is heard whichever frame it falls on', () => {
  for (let frames = 0; frames < 10; frames++) {
    const { run, enter } = setUp(1);
    run(frames);
    expect(enter(0, MonsterState.Dying).effect).toBe(calls.die);
  }
});

test('dying silences a monster that has left the nearest few in mid-call', () => {
  const { monsters, run, enter } = setUp(20);
  const call = enter(0, MonsterState.WindUp);
  monsters.z[0] = 30;
  run(20);
  expect(call.at.z).toBe(30);
  expect(call.stopped).toBe(false);
  enter(0, MonsterState.Dying);
  expect(call.stopped).toBe(true);
});

test('a call ends when its slot is freed or reused, or the horde goes, but a death cry rings on', () => {
  const { monsters, run, enter } = setUp(4);
  const [freed, reused, left] = [0, 1, 2].map((slot) => enter(slot, MonsterState.WindUp));
  const cry = enter(3, MonsterState.Dying);
  monsters.state[0] = monsters.state[3] = MonsterState.Free;
  monsters.generation[1]++;
  run();
  expect([freed, reused, left].map((voice) => voice.stopped)).toEqual([true, true, false]);
  run(1, null);
  expect([left.stopped, cry.stopped]).toEqual([true, false]);
});

test('of 5,000 that wind up at once, only the nearest few are voiced', () => {
  const { monsters, played, run } = setUp(5000, 0.01);
  monsters.x.subarray(0, 5000).reverse();
  monsters.z.subarray(0, 5000).reverse();
  run(120);
  played.length = 0;
  monsters.state.fill(MonsterState.WindUp);
  run(30);
  expect(played).toHaveLength(VOICED_MONSTERS);
  expect(new Set(played.map(({ at }) => at.x))).toEqual(new Set(monsters.x.subarray(5000 - VOICED_MONSTERS, 5000)));
});

test('the rumble grows with the unvoiced, and leans to their side', () => {
  const [few, some, many] = [3, 40, 2000].map((count) => setUp(count, 0.05).horde.rumble.level);
  expect(few).toBe(0);
  expect(some).toBeGreaterThan(0);
  expect(many).toBeGreaterThan(some);

  const { monsters, horde, run } = setUp(500, 0.01);
  monsters.x.fill(-60);
  run(10);
  expect(horde.rumble.pan).toBeGreaterThan(0.9);
  run(1, null);
  expect(horde.rumble.level).toBe(0);
});
