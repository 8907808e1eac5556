import { GUARD } from '#shared/content/weapons.ts';
import {
  Affliction,
  definitionIndex,
  type DrawnMonsters,
  isAlive,
  MonsterState,
  Mood,
} from '#shared/net/monster-columns.ts';
import type { Instances } from '#client/art/kit/instances.ts';
import { createMonsterMarks, Mark } from '#client/art/monsters/monster-marks.ts';
import { type Role, ROLES } from './roles.ts';

const MOST_MARKS = 320;
const RADII = { mood: 0.36, glint: 0.62, affliction: 0.19, elite: 0.34 } as const;
/** Marks stand this far over a monster's head, clear of its health bar. */
const HEADROOM = { mood: 0.2, badge: 0.45 } as const;
/** Metres within which afflictions and glints show. Further off, glints would only be glitter on a siege. */
const RANGE = { affliction: 45, glint: 16, shot: 30 } as const;
/** A glint starts this long before its blow, so that a guard raised at any moment while it shows is a parry. */
const GLINT_SECONDS = GUARD.parrySeconds * 0.9;
const BADGES: readonly (readonly [bit: number, mark: Mark])[] = [
  [Affliction.rupture, Mark.Rupture],
  [Affliction.fear, Mark.Fear],
  [Affliction.slow, Mark.Slow],
];

/** A monster may come this much nearer before it is asked again whether it may be marked. */
const CLOSING_METRES = 4;

function glintRange({ definition, size }: Role): number {
  return definition.bow ? RANGE.shot : RANGE.glint * size;
}

/** Whether `HordeMarks` need look at it. */
export function mayBeMarked(monsters: DrawnMonsters, slot: number, role: Role, range: number): boolean {
  if (monsters.state[slot] === MonsterState.WindUp && range < glintRange(role) + CLOSING_METRES) return true;
  return (monsters.mood[slot] | monsters.afflictions[slot] | monsters.elite[slot]) !== 0;
}

/** What floats over the living: moods, the glint before a blow, afflictions and an elite's crown. The nearest first. */
export class HordeMarks {
  readonly instances: Instances = createMonsterMarks(MOST_MARKS);
  private readonly at = { x: 0, y: 0, z: 0 };
  private written = 0;

  /** Marks the first `count` of `slots`, and returns how many marks it wrote. `ranges` are by slot. */
  write(monsters: DrawnMonsters, slots: Uint16Array, count: number, ranges: Float32Array, seconds: number): number {
    const { state, mood, afflictions, elite } = monsters;
    this.written = 0;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      if (!isAlive(state[slot])) continue;
      const role = ROLES[definitionIndex(monsters, slot)];
      if (state[slot] === MonsterState.WindUp) this.glint(monsters, slot, role, ranges[slot]);
      if (mood[slot] === Mood.Wary || mood[slot] === Mood.Alarmed) {
        this.perch(monsters, slot, role.definition.height + HEADROOM.mood);
        const mark = mood[slot] === Mood.Wary ? Mark.Question : Mark.Alarm;
        this.add(mark, RADII.mood, Math.max(0, monsters.moodAge[slot]));
      }
      const bits = ranges[slot] < RANGE.affliction ? afflictions[slot] : 0;
      if (bits === 0 && elite[slot] === 0) continue;
      this.perch(monsters, slot, role.definition.height + HEADROOM.badge);
      this.badges(bits, elite[slot] > 0, (seconds % 1000) + slot);
    }
    return this.written;
  }

  private glint(monsters: DrawnMonsters, slot: number, role: Role, range: number): void {
    const { definition, look, size } = role;
    const { windUpSeconds } = definition.strikes[monsters.strike[slot]];
    const age = 1 - (windUpSeconds - monsters.stateAge[slot]) / Math.min(GLINT_SECONDS, windUpSeconds);
    if (age < 0 || range > glintRange(role)) return;
    const [left, up, ahead] = look.glintAt;
    const [sine, cosine] = [Math.sin(monsters.yaw[slot]), Math.cos(monsters.yaw[slot])];
    this.perch(monsters, slot, up * size);
    this.at.x += (left * cosine + ahead * sine) * size;
    this.at.z += (ahead * cosine - left * sine) * size;
    this.add(Mark.Glint, RADII.glint * Math.sqrt(definition.height / 1.6), Math.min(1, age));
  }

  /** Side by side, and centred. */
  private badges(bits: number, isElite: boolean, seconds: number): void {
    let count = Number(isElite);
    for (const [bit] of BADGES) if (bits & bit) count++;
    let place = (1 - count) / 2;
    const radius = isElite ? RADII.elite : RADII.affliction;
    if (isElite) this.add(Mark.Elite, radius, seconds, place++);
    for (const [bit, mark] of BADGES) if (bits & bit) this.add(mark, radius, seconds, place++);
  }

  private perch({ x, y, z }: DrawnMonsters, slot: number, height: number): void {
    this.at.x = x[slot];
    this.at.y = y[slot] + height;
    this.at.z = z[slot];
  }

  private add(mark: Mark, radius: number, age: number, place = 0): void {
    const { data, stride, capacity } = this.instances;
    if (this.written === capacity) return;
    const at = this.written++ * stride;
    data[at] = this.at.x;
    data[at + 1] = this.at.y;
    data[at + 2] = this.at.z;
    data[at + 3] = radius;
    data[at + 4] = mark;
    data[at + 5] = age;
    data[at + 6] = place;
  }
}
