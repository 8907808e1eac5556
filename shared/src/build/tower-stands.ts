import { TOWER_BODY } from '#shared/content/towers.ts';
import { TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Body, Physics } from '#shared/world/physics.ts';
import { prism, type Solid, toWorld } from '#shared/world/solid.ts';
import type { Slot } from './grid.ts';

const SIDES = 8;
/** It goes this far into what it stands on, so that the nearest way out for a hero who is caught in it is sideways. */
const ROOT = 0.1;

/**
 * The room that a tower takes, by the middle of its base. It is announced before it is solid and kept a while after it
 * has gone, so a step can judge it by the tick that its player saw, and prediction and server agree.
 */
export interface TowerStand extends Readonly<Vec3> {
  /** The inside of its cell. */
  readonly slot: Slot;
  readonly fromTick: number;
  /** 0 while it stands. */
  readonly untilTick: number;
}

/** The column over a base, less its lowest `clearance` metres. */
export function towerSolid(base: Vec3, clearance = -ROOT): Solid {
  const ring = (y: number): Vec3[] =>
    Array.from({ length: SIDES }, (_, side) =>
      toWorld(base, ((side + 0.5) * TAU) / SIDES, vec3(0, y, TOWER_BODY.radius)),
    );
  return { shape: 'hull', mesh: prism(ring(clearance), ring(TOWER_BODY.height)), surface: 'stone' };
}

/** Which cells hold a tower or its ruin, and their colliders. */
export class TowerStands {
  private readonly physics: Physics;
  private readonly entries = new Map<Slot, { stand: TowerStand; body: Body | undefined }>();
  private tick = 0;
  /** No stand comes or goes after this tick. */
  private settledTick = 0;

  constructor(physics: Physics) {
    this.physics = physics;
  }

  get(slot: Slot): TowerStand | undefined {
    return this.entries.get(slot)?.stand;
  }

  /** Replaces whatever was in the slot. */
  set({ slot, x, y, z, fromTick, untilTick }: TowerStand): void {
    this.remove(slot);
    this.entries.set(slot, { stand: { slot, x, y, z, fromTick, untilTick }, body: undefined });
    this.settledTick = Math.max(this.settledTick, fromTick, untilTick);
    this.refresh();
  }

  remove(slot: Slot): void {
    const body = this.entries.get(slot)?.body;
    if (body) this.physics.remove(body);
    this.entries.delete(slot);
  }

  /** Makes solid the towers that stood at this tick, and no others. */
  showAt(tick: number): void {
    const settled = Math.min(tick, this.tick) >= this.settledTick;
    this.tick = tick;
    if (!settled) this.refresh();
  }

  private refresh(): void {
    for (const entry of this.entries.values()) {
      const { stand, body } = entry;
      const stands = this.tick >= stand.fromTick && (stand.untilTick === 0 || this.tick < stand.untilTick);
      if (stands) {
        entry.body ??= this.physics.add(towerSolid(stand), { type: 'tower', slot: stand.slot });
      } else if (body) {
        this.physics.remove(body);
        entry.body = undefined;
      }
    }
  }
}
