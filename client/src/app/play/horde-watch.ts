import type { EffectsView } from '#client/view/effects/effects-view.ts';
import { clamp, type Vec3, vec3 } from '#shared/core/math.ts';
import { type DrawnMonsters, isAlive, MONSTER_SLOTS, MonsterState } from '#shared/net/monster-columns.ts';

const PUFF_DISTANCE = 45;
const MAX_PUFFS_A_FRAME = 12;
const EMERGING_SECONDS = 0.5;
/** Monsters this close to the player count towards danger, and this many of them make it total. */
const DANGER = { distance: 30, crowd: 40 } as const;

/** Notices monsters emerging and dying near the player, and how hard pressed the player is. */
export class HordeWatch {
  /** 0 to 1. */
  danger = 0;
  private readonly wasAlive = new Uint8Array(MONSTER_SLOTS);

  constructor(private readonly effects: EffectsView) {}

  /** `burning` says that dawn has just come, so that deaths are by fire. */
  update(monsters: DrawnMonsters, player: Vec3, burning: boolean): void {
    const { x, y, z, state, age, extent } = monsters;
    let close = 0;
    let puffs = 0;
    for (let slot = 0; slot < extent; slot++) {
      const alive = isAlive(state[slot]);
      const changed = alive !== (this.wasAlive[slot] === 1);
      const squared = (x[slot] - player.x) ** 2 + (z[slot] - player.z) ** 2;
      if (alive && squared < DANGER.distance ** 2) close++;
      if (!changed) continue;
      this.wasAlive[slot] = Number(alive);
      const witnessed = alive ? age[slot] < EMERGING_SECONDS : state[slot] === MonsterState.Dying;
      if (!witnessed || squared > PUFF_DISTANCE ** 2 || puffs++ >= MAX_PUFFS_A_FRAME) continue;
      this.effects.burst(alive ? 'emerge' : burning ? 'dawnBurn' : 'monsterDeath', vec3(x[slot], y[slot], z[slot]));
    }
    this.wasAlive.fill(0, extent);
    this.danger = clamp(Math.sqrt(close / DANGER.crowd), 0, 1);
  }
}
