import type { Object3D } from 'three';
import type { PropKind } from '#shared/content/props.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Level, PropSpot } from '#shared/world/level.ts';
import { Exit } from '#client/art/pieces/part-material.ts';
import { buildProp } from '#client/art/props/prop-models.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { type Confines, PartBatch, type Standing } from './part-batch.ts';

/** Props always shimmer a little, to tell them from scenery. */
const SHIMMER = 0.55;
/** Metres a second, for the fragments nearest to the blow. */
const SHATTER_SPEED = 6.5;

/** The things that players break for materials and items, in one draw. */
export class PropsView {
  readonly root: Object3D;
  private readonly batch: PartBatch;
  private readonly spots: readonly PropSpot[];
  private readonly kinds: readonly PropKind[];
  private readonly standing: (Standing | undefined)[];
  /** What is left of each that has broken. */
  private readonly fragments = new Map<number, Standing>();

  constructor(atmosphere: Atmosphere, level: Pick<Level, 'props'>) {
    this.spots = level.props;
    this.kinds = [...new Set(level.props.map((spot) => spot.kind))];
    this.batch = new PartBatch(atmosphere, this.kinds.map(buildProp), level.props.length);
    this.root = this.batch.mesh;
    this.standing = level.props.map((spot) => this.stand(spot));
  }

  /** At 0 it bursts, and above 0 again it is back. */
  set(index: number, health: number): void {
    const prop = this.standing[index];
    if (health > 0) {
      this.batch.set((this.standing[index] = prop ?? this.stand(this.spots[index])), 'health', health);
    } else if (prop) {
      this.batch.remove(prop, Exit.Shatter);
      this.fragments.set(index, prop);
      this.standing[index] = undefined;
    }
  }

  /** Bursts it away from the point at which it was struck. The word may come before or just after its health is 0. */
  shatter(index: number, impact: Vec3, confines: Confines): void {
    this.set(index, 0);
    const fragments = this.fragments.get(index);
    if (fragments) this.batch.strike(fragments, impact, SHATTER_SPEED, confines);
  }

  hit(index: number): void {
    const prop = this.standing[index];
    if (prop) this.batch.hit(prop);
  }

  update(dt: number): void {
    this.batch.update(dt);
  }

  dispose(): void {
    this.batch.dispose();
  }

  private stand({ kind, at, yaw }: PropSpot): Standing {
    const prop = this.batch.add(this.kinds.indexOf(kind), { at, yaw, floor: 0.1 });
    this.batch.set(prop, 'mark', SHIMMER);
    return prop;
  }
}
