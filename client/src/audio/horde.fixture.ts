import { type DrawnMonsters, MONSTER_SLOTS, MonsterState } from '#shared/net/monster-columns.ts';

/** Walking grunts, each `metresApart` farther out than the last along a spiral that starts 2 m from the origin. */
export function createHorde(count: number, metresApart: number): DrawnMonsters {
  const column = (valueOf: (slot: number) => number): Float32Array =>
    Float32Array.from({ length: MONSTER_SLOTS }, (_, slot) => valueOf(slot));
  return {
    extent: count,
    tick: 0,
    x: column((slot) => Math.sin(slot) * (2 + slot * metresApart)),
    y: column(() => 0),
    z: column((slot) => Math.cos(slot) * (2 + slot * metresApart)),
    yaw: column(() => 0),
    speed: column(() => 3),
    stateAge: column(() => 10),
    moodAge: column(() => 10),
    hitAge: column(() => 10),
    age: column(() => 10),
    state: new Uint8Array(MONSTER_SLOTS).fill(MonsterState.Walk, 0, count),
    mood: new Uint8Array(MONSTER_SLOTS),
    kind: new Uint8Array(MONSTER_SLOTS),
    tier: new Uint8Array(MONSTER_SLOTS),
    elite: new Uint8Array(MONSTER_SLOTS),
    strike: new Uint8Array(MONSTER_SLOTS),
    afflictions: new Uint8Array(MONSTER_SLOTS),
    vitality: new Uint8Array(MONSTER_SLOTS).fill(255),
    generation: new Uint16Array(MONSTER_SLOTS),
  };
}
