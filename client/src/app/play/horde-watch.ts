import type { EffectsView } from '#client/view/effects/effects-view.ts';
import { clamp, directionOf, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { definitionOf, type DrawnMonsters, isAlive, MONSTER_SLOTS, MonsterState } from '#shared/net/monster-columns.ts';

const PUFF_DISTANCE = 45;
const MAX_PUFFS_A_FRAME = 12;
const EMERGING_SECONDS = 0.5;
/** Monsters this close to the player count towards danger, and this many of them make it total. */
const DANGER = { distance: 30, crowd: 40 } as const;

/** Notices monsters emerging, smashing and dying near the player, and how hard pressed the player is. */
export class HordeWatch {
  /** 0 to 1. */
  danger = 0;
  private readonly lastState = new Uint8Array(MONSTER_SLOTS);

  constructor(private readonly effects: EffectsView) {}

  /** `burning` says that dawn has just come, so that deaths are by fire. */
  update(monsters: DrawnMonsters, player: Vec3, burning: boolean): void {
    const { x, z, state, extent } = monsters;
    let close = 0;
    let puffs = 0;
    for (let slot = 0; slot < extent; slot++) {
      const alive = isAlive(state[slot]);
      const before = this.lastState[slot];
      const squared = (x[slot] - player.x) ** 2 + (z[slot] - player.z) ** 2;
      if (alive && squared < DANGER.distance ** 2) close++;
      if (state[slot] === before) continue;
      this.lastState[slot] = state[slot];
      if (squared > PUFF_DISTANCE ** 2 || puffs >= MAX_PUFFS_A_FRAME) continue;
      if (this.showChange(monsters, slot, before, burning)) puffs++;
    }
    this.lastState.fill(MonsterState.Free, extent);
    this.danger = clamp(Math.sqrt(close / DANGER.crowd), 0, 1);
  }

  /** Returns whether there was anything to show. */
  private showChange(monsters: DrawnMonsters, slot: number, before: number, burning: boolean): boolean {
    const state = monsters.state[slot];
    const feet = vec3(monsters.x[slot], monsters.y[slot], monsters.z[slot]);
    const { strikes, radius, reach, flies } = definitionOf(monsters, slot);
    if (state === MonsterState.Dying && isAlive(before)) {
      if (monsters.elite[slot] > 0) this.effects.burst('eliteDeath', feet);
      this.effects.burst(burning ? 'dawnBurn' : 'monsterDeath', feet);
    } else if (isAlive(state) && !isAlive(before) && !flies && monsters.age[slot] < EMERGING_SECONDS) {
      this.effects.burst('emerge', feet);
    } else if (state === MonsterState.Strike && strikes[monsters.strike[slot]].shove > 0) {
      this.effects.burst('slam', pointAlong(feet, directionOf(monsters.yaw[slot], 0), radius + reach / 2));
    } else {
      return false;
    }
    return true;
  }
}
