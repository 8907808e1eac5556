import { CatmullRomCurve3, IcosahedronGeometry, MathUtils, Vector3 } from 'three';
import { TAU } from '#shared/core/math.ts';
import { blend, type Paint } from './palette.ts';
import { type Placement, type Point, spanOf } from './placement.ts';
import { TriangleBuilder } from './triangle-builder.ts';

/** One level of a loft. Radii reach the corners; a radius of 0 makes a point. */
export interface Ring {
  readonly y: number;
  readonly radius: number;
  /** The radius along z, where it differs from that along x. */
  readonly depth?: number;
  readonly x?: number;
  readonly z?: number;
  /** The paint from this ring onwards. */
  readonly paint?: Paint;
}

export interface LoftOptions {
  readonly sides: number;
  readonly paint: Paint;
  /** Leaves the two ends uncovered. */
  readonly open?: boolean;
}

export interface TubeOptions {
  /** One for the whole tube, or one for each point of the path. */
  readonly radius: number | readonly number[];
  readonly sides: number;
  /** One for the whole tube, or one for each stretch; the last carries on. */
  readonly paint: Paint | readonly Paint[];
  readonly open?: boolean;
}

export interface BoxOptions extends Omit<Placement, 'scale'> {
  readonly size: Point;
  readonly paint: Paint;
  /** Chamfers the edges of the two faces that look along z. */
  readonly bevel?: number;
}

export interface BlobOptions extends Omit<Placement, 'scale'> {
  readonly radius: number | Point;
  readonly paint: Paint;
  /** The colour fades to this towards the top. */
  readonly topPaint?: Paint;
  /** 20 triangles at 0, and 80 at 1. */
  readonly detail?: 0 | 1;
  /** How far corners stray from the sphere, as a fraction of the radius. */
  readonly roughness?: number;
}

export interface RibbonOptions {
  readonly width: number;
  readonly paint: Paint;
  readonly segments?: number;
  /** Radians that it rolls to and fro along its length. */
  readonly twist?: number;
}

const ICOSPHERES: readonly (readonly Point[])[] = [0, 1].map((detail) => {
  const corners = new IcosahedronGeometry(1, detail).getAttribute('position');
  return Array.from({ length: corners.count }, (_, i): Point => [corners.getX(i), corners.getY(i), corners.getZ(i)]);
});

/** Half a step round, so that a flat side faces +Z when the count is even. */
function cornerAngle(corner: number, sides: number): number {
  return ((corner + 0.5) / sides) * TAU;
}

function isPoint(outline: readonly Point[]): boolean {
  return spanOf(outline[0], outline[1]) < 1e-6 && spanOf(outline[0], outline[2]) < 1e-6;
}

function isList(paint: Paint | readonly Paint[]): paint is readonly Paint[] {
  return Array.isArray(paint);
}

function rectangle(halfWidth: number, halfHeight: number, z: number): Point[] {
  return [
    [-halfWidth, -halfHeight, z],
    [halfWidth, -halfHeight, z],
    [halfWidth, halfHeight, z],
    [-halfWidth, halfHeight, z],
  ];
}

/** The shapes that every model is made of. */
export class ShapeBuilder<Tag extends string = never> extends TriangleBuilder<Tag> {
  /** Stretches faces over outlines of equal length, each anticlockwise as seen from the next. One paint a stretch. */
  skin(outlines: readonly (readonly Point[])[], paints: readonly Paint[], open = false): void {
    const sides = outlines[0].length;
    const paintOf = (stretch: number): Paint => paints[Math.min(stretch, paints.length - 1)];
    for (let stretch = 0; stretch < outlines.length - 1; stretch++) {
      const [near, far, paint] = [outlines[stretch], outlines[stretch + 1], paintOf(stretch)];
      const [opens, closes] = [isPoint(near), isPoint(far)];
      for (let i = 0; i < sides; i++) {
        const next = (i + 1) % sides;
        if (closes) this.triangle(near[i], near[next], far[0], paint);
        else if (opens) this.triangle(near[0], far[next], far[i], paint);
        else this.quad(near[i], near[next], far[next], far[i], paint);
      }
    }
    if (open) return;
    this.cap(outlines[0].toReversed(), paintOf(0));
    this.cap(outlines[outlines.length - 1], paintOf(outlines.length - 2));
  }

  /** Rings stacked up the y axis, lowest first. */
  loft(rings: readonly Ring[], { sides, paint, open }: LoftOptions): void {
    let current = paint;
    const paints = rings.map((ring) => (current = ring.paint ?? current));
    const outlines = rings.map(({ y, radius, depth = radius, x = 0, z = 0 }) =>
      Array.from({ length: sides }, (_, corner): Point => {
        const angle = cornerAngle(corner, sides);
        return [x + Math.sin(angle) * radius, y, z + Math.cos(angle) * depth];
      }),
    );
    this.skin(outlines, paints, open);
  }

  tube(path: readonly Point[], { radius, sides, paint, open }: TubeOptions): void {
    const centres = path.map((point) => new Vector3(...point));
    // Carried from ring to ring so that the tube does not twist; it starts askew to every likely path.
    const across = new Vector3(0.93, 0.1, 0.35);
    const outlines = centres.map((centre, index) => {
      const ahead = centres[Math.min(index + 1, centres.length - 1)];
      const tangent = new Vector3().subVectors(ahead, centres[Math.max(index - 1, 0)]).normalize();
      across.projectOnPlane(tangent).normalize();
      const over = across.clone().cross(tangent);
      const reach = typeof radius === 'number' ? radius : radius[index];
      return Array.from({ length: sides }, (_, corner): Point => {
        const angle = cornerAngle(corner, sides);
        const point = centre.clone().addScaledVector(across, Math.sin(angle) * reach);
        return point.addScaledVector(over, Math.cos(angle) * reach).toArray();
      });
    });
    this.skin(outlines, isList(paint) ? paint : [paint], open);
  }

  /** Centred on `at`: 12 triangles, or 28 with a bevel. */
  box({ at, turn, size, paint, bevel = 0 }: BoxOptions): void {
    const [x, y, z] = [size[0] / 2, size[1] / 2, size[2] / 2];
    const body = [rectangle(x, y, bevel - z), rectangle(x, y, z - bevel)];
    const outlines =
      bevel > 0 ? [rectangle(x - bevel, y - bevel, -z), ...body, rectangle(x - bevel, y - bevel, z)] : body;
    this.place({ at, turn }, () => this.skin(outlines, [paint]));
  }

  /** A box from one point to another. Its depth lies as near to z as it can. */
  beam(from: Point, to: Point, { width, depth = width, paint }: { width: number; depth?: number; paint: Paint }): void {
    this.along(from, to, (length) => this.box({ at: [0, length / 2, 0], size: [width, length, depth], paint }));
  }

  /** A cone with an open base. */
  spike(base: Point, tip: Point, { radius, paint, sides = 4 }: { radius: number; paint: Paint; sides?: number }): void {
    this.tube([base, tip], { radius: [radius, 0], sides, paint, open: true });
  }

  /** A lumpy icosphere: rocks, foliage, muscles. */
  blob({ at, turn, radius, paint, topPaint = paint, detail = 0, roughness = 0.15 }: BlobOptions): void {
    const phase = this.random.range(0, 100);
    // The lumps depend on position alone, so triangles that share a corner keep sharing it.
    const corners = ICOSPHERES[detail].map(([x, y, z]): Point => {
      const swell = 1 + roughness * Math.sin(x * 7 + y * 11 + phase) * Math.cos(z * 9 - y * 5 + phase * 1.7);
      return [x * swell, y * swell, z * swell];
    });
    const paints = corners.map(([, y]) =>
      topPaint === paint ? paint : blend(paint, topPaint, MathUtils.smoothstep(y, -0.6, 0.8)),
    );
    this.place({ at, turn, scale: radius }, () => {
      for (let i = 0; i < corners.length; i += 3) {
        this.triangle(corners[i], corners[i + 1], corners[i + 2], paints.slice(i, i + 3));
      }
    });
  }

  /** A two-sided strip of cloth along a smooth curve, ending in a point. */
  ribbon(path: readonly Point[], { width, paint, segments = 8, twist = 0.55 }: RibbonOptions): void {
    const curve = new CatmullRomCurve3(path.map((point) => new Vector3(...point)));
    const phase = this.random.range(0, TAU);
    const edges = Array.from({ length: segments + 1 }, (_, index): [Point, Point] => {
      const along = index / segments;
      const [centre, tangent] = [curve.getPoint(along), curve.getTangent(along)];
      const fullness = index === segments ? 0.1 : 0.65 + 0.35 * Math.sin(along * 2.6);
      const across = (Math.abs(tangent.y) > 0.85 ? new Vector3(1, 0, 0) : new Vector3(0, 1, 0))
        .projectOnPlane(tangent)
        .setLength((width / 2) * fullness)
        .applyAxisAngle(tangent, Math.sin(along * 7 + phase) * twist);
      return [centre.clone().add(across).toArray(), centre.sub(across).toArray()];
    });
    this.twoSided(() => {
      for (let i = 0; i < segments; i++) this.quad(edges[i][0], edges[i][1], edges[i + 1][1], edges[i + 1][0], paint);
    });
  }

  private cap(outline: readonly Point[], paint: Paint): void {
    if (isPoint(outline)) return;
    for (let i = 1; i < outline.length - 1; i++) this.triangle(outline[0], outline[i], outline[i + 1], paint, 1);
  }
}
