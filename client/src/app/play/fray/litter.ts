import type { PlayContext } from '#client/app/play/context.ts';
import { distance, easeInOut, pointBetween, raised, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import type { PatchState, PickupState } from '#shared/net/fight-state.ts';
import { DOWN } from '#shared/player/ground.ts';

const UP = vec3(0, 1, 0);
const SEEN_METRES = 70;
const LURE = { metres: 35, everySeconds: 0.7 } as const;
const FLOAT = { height: 0.55, bob: 0.07, bobRate: 2.4, spinRate: 1.4 } as const;
/** A dropped thing hops into view. */
const POP = { seconds: 0.45, height: 0.9 } as const;
const CALTROPS = { perPatch: 44, probe: 1, spreadSeconds: 0.3, goneSeconds: 0.4, hop: 0.6 } as const;
const GOLDEN_ANGLE = TAU * 0.382;

interface Patch {
  readonly middle: Vec3;
  readonly spots: readonly Vec3[];
  age: number;
  /** From 1 while it lasts, down to 0. */
  size: number;
}

/** Draws what lies in the world: pick-ups, and patches of caltrops. */
export class Litter {
  private readonly ages = new WeakMap<PickupState, number>();
  private readonly patches = new Map<string, Patch>();
  private seconds = 0;

  constructor(private readonly context: PlayContext) {}

  draw(dt: number, eye: Vec3): void {
    const { pickups, patches } = this.context.session.state;
    const lures = Math.floor((this.seconds + dt) / LURE.everySeconds) > Math.floor(this.seconds / LURE.everySeconds);
    this.seconds += dt;
    for (const pickup of pickups.values()) this.drawPickup(pickup, distance(eye, pickup), lures, dt);
    for (const [id, patch] of patches) if (!this.patches.has(id)) this.patches.set(id, this.sow(patch));
    for (const [id, patch] of this.patches) {
      patch.age += dt;
      if (!patches.has(id)) patch.size -= dt / CALTROPS.goneSeconds;
      if (patch.size <= 0) this.patches.delete(id);
      else if (distance(eye, patch.middle) < SEEN_METRES) this.drawPatch(patch);
    }
  }

  private drawPickup(pickup: PickupState, range: number, lures: boolean, dt: number): void {
    const { effects } = this.context.scene;
    const age = (this.ages.get(pickup) ?? 0) + dt;
    this.ages.set(pickup, age);
    if (range > SEEN_METRES) return;
    const phase = pickup.x + pickup.z;
    const popped = Math.min(1, age / POP.seconds);
    const lift =
      FLOAT.height + FLOAT.bob * Math.sin(age * FLOAT.bobRate + phase) + POP.height * Math.sin(popped * Math.PI);
    effects.things.put(pickup.kind, raised(pickup, lift), UP, age * FLOAT.spinRate + phase, Math.sqrt(popped));
    // A stage cannot go on without its weapon, so that shows from afar.
    if (lures && pickup.kind === 'weapon') effects.burst('beacon', pickup);
    else if (lures && range < LURE.metres) effects.burst('lure', pickup);
  }

  /** Evenly, as seeds lie in a sunflower, wherever there is ground that the middle can reach. */
  private sow({ x, y, z, radius }: PatchState): Patch {
    const { physics } = this.context.session.site;
    const middle = vec3(x, y, z);
    const spots = Array.from({ length: CALTROPS.perPatch }, (_, index) => {
      const [reach, angle] = [radius * Math.sqrt((index + 0.5) / CALTROPS.perPatch), index * GOLDEN_ANGLE + x];
      const over = vec3(x + Math.sin(angle) * reach, y + CALTROPS.probe, z + Math.cos(angle) * reach);
      if (physics.castBetween(raised(middle, CALTROPS.probe / 2), over)) return [];
      return physics.castRay(over, DOWN, CALTROPS.probe * 2)?.point ?? [];
    }).flat();
    return { middle, spots, age: 0, size: 1 };
  }

  private drawPatch({ middle, spots, age, size }: Patch): void {
    const { things } = this.context.scene.effects;
    const spread = Math.min(1, age / CALTROPS.spreadSeconds);
    for (const [index, spot] of spots.entries()) {
      const at =
        spread < 1
          ? raised(pointBetween(middle, spot, easeInOut(spread)), CALTROPS.hop * Math.sin(spread * Math.PI))
          : spot;
      things.put('caltrop', at, UP, index, size);
    }
  }
}
