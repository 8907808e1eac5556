import { distance, type Vec3 } from '#shared/core/math.ts';
import { boundsMeet } from './bounds-grid.ts';
import type { Bounds } from './solid.ts';

/** A box or a ball. */
export type Volume = Bounds | { readonly at: Vec3; readonly radius: number };

export interface Trigger<Visitor> {
  /** It is all of these together: passing from one to another is not leaving. */
  readonly volumes: readonly Volume[];
  readonly onEnter?: (visitor: Visitor) => void;
  readonly onLeave?: (visitor: Visitor) => void;
  /** Runs after each such stretch of time for which anyone has been inside, and at most once an update. */
  readonly work?: { readonly every: number; readonly run: (inside: ReadonlySet<Visitor>) => void };
}

interface Watch<Visitor> {
  readonly trigger: Trigger<Visitor>;
  readonly inside: Set<Visitor>;
  sinceWork: number;
}

export function volumeContains(volume: Volume, point: Vec3): boolean {
  return 'radius' in volume
    ? distance(volume.at, point) <= volume.radius
    : boundsMeet(volume, { min: point, max: point });
}

/** Keeps track of who is in which trigger. Triggers are judged in their order, and a handler may move its visitor. */
export class Triggers<Visitor> {
  private readonly watches: readonly Watch<Visitor>[];
  private readonly placeOf: (visitor: Visitor) => Vec3;

  constructor(triggers: readonly Trigger<Visitor>[], placeOf: (visitor: Visitor) => Vec3) {
    this.watches = triggers.map((trigger) => ({ trigger, inside: new Set(), sinceWork: 0 }));
    this.placeOf = placeOf;
  }

  /** Whoever is no longer among `visitors` leaves. `elapsed` is in the unit of `work.every`: ticks, say. */
  update(visitors: readonly Visitor[], elapsed = 1): void {
    for (const watch of this.watches) {
      const { trigger, inside } = watch;
      for (const visitor of inside) {
        if (visitors.includes(visitor) && this.isIn(trigger, visitor)) continue;
        inside.delete(visitor);
        trigger.onLeave?.(visitor);
      }
      this.work(watch, elapsed);
      for (const visitor of visitors) {
        if (inside.has(visitor) || !this.isIn(trigger, visitor)) continue;
        inside.add(visitor);
        trigger.onEnter?.(visitor);
      }
    }
  }

  private isIn({ volumes }: Trigger<Visitor>, visitor: Visitor): boolean {
    const place = this.placeOf(visitor);
    return volumes.some((volume) => volumeContains(volume, place));
  }

  private work(watch: Watch<Visitor>, elapsed: number): void {
    const { trigger, inside } = watch;
    watch.sinceWork = inside.size > 0 ? watch.sinceWork + elapsed : 0;
    if (!trigger.work || watch.sinceWork < trigger.work.every) return;
    watch.sinceWork %= trigger.work.every;
    trigger.work.run(inside);
  }
}
