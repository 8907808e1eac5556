import { type DrawnMonsters, MONSTER_SLOTS, MonsterState } from '#shared/net/monster-columns.ts';

const LONG_AGO = 1000;

/** `count` healthy grunts standing at the origin, for a test or a benchmark to arrange. */
export function stageHorde(count: number): DrawnMonsters {
  const floats = (value = 0): Float32Array => new Float32Array(MONSTER_SLOTS).fill(value);
  const bytes = (value = 0): Uint8Array => new Uint8Array(MONSTER_SLOTS).fill(value, 0, count);
  return {
    extent: count,
    tick: 0,
    x: floats(),
    y: floats(),
    z: floats(),
    yaw: floats(),
    speed: floats(),
    state: bytes(MonsterState.Walk),
    mood: bytes(),
    kind: bytes(),
    tier: bytes(),
    elite: bytes(),
    strike: bytes(),
    afflictions: bytes(),
    vitality: bytes(255),
    generation: new Uint16Array(MONSTER_SLOTS),
    stateAge: floats(),
    moodAge: floats(LONG_AGO),
    hitAge: floats(LONG_AGO),
    age: floats(LONG_AGO),
  };
}
