import { Line3, type Matrix4, Vector3 } from 'three';
import type { Tail } from '#client/art/ninja/ninja-body.ts';
import { Bone } from '#client/art/rig/biped.ts';

const STEP_SECONDS = 1 / 90;
/** A longer frame is simulated as this long: the cloth has settled by then anyway. */
const MAX_SECONDS = 0.2;
const GRAVITY = 7;
/** How quickly cloth takes on the air's speed, per second. */
const DRAG = 9;
/** A wave that travels down the cloth: radians a second, radians a node, and its share of the air's speed. */
const FLUTTER = { rate: 6, ratePerAirSpeed: 1.7, perNode: 0.85, strength: 0.6 } as const;
const BODY = { radius: 0.19, from: -0.3, to: 0.72 } as const;
const GROUND_CLEARANCE = 0.03;

const spine = new Line3();
const [knot, push, before, nearest] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const [along, across, facing] = [new Vector3(), new Vector3(), new Vector3()];

/**
 * A chain of points blown about by the air. It lives relative to the hero's feet, and feels their movement only as
 * wind, so a teleport or a slow frame cannot stretch it.
 */
export class ClothTail {
  private readonly tail: Tail;
  private readonly points: Vector3[];
  private readonly velocities: Vector3[];
  private wave: number;

  constructor(tail: Tail, phase: number) {
    this.tail = tail;
    this.wave = phase;
    this.points = Array.from({ length: tail.nodes }, (_, node) => new Vector3(0.1, 1.4 - node * tail.link, -0.3));
    this.velocities = this.points.map(() => new Vector3());
  }

  /** Reads the body from `bones` and writes its own there. `floor` is the lowest that it may hang. */
  update(bones: readonly Matrix4[], air: Vector3, floor: number, dt: number): void {
    const chest = bones[Bone.Chest];
    spine.start.set(0, BODY.from, 0.02).applyMatrix4(chest);
    spine.end.set(0, BODY.to, 0.02).applyMatrix4(chest);
    knot.fromArray(this.tail.knot).applyMatrix4(bones[this.tail.parent]);
    const seconds = Math.min(dt, MAX_SECONDS);
    const steps = Math.ceil(seconds / STEP_SECONDS);
    for (let step = 0; step < steps; step++) {
      this.points[0].lerp(knot, 1 / (steps - step));
      this.step(air, floor, seconds / steps);
    }
    this.writeBones(bones);
  }

  private step(air: Vector3, floor: number, dt: number): void {
    const { points, velocities, tail } = this;
    const airSpeed = air.length();
    this.wave += (FLUTTER.rate + FLUTTER.ratePerAirSpeed * airSpeed) * dt;
    for (let node = 1; node < points.length; node++) {
      const [point, velocity] = [points[node], velocities[node]];
      const wave = this.wave - node * FLUTTER.perNode;
      const sway = Math.sin(wave * 0.63 + 1) * FLUTTER.strength * 0.7;
      push.set(air.z * sway, Math.sin(wave) * FLUTTER.strength * airSpeed, -air.x * sway).add(air);
      velocity.lerp(push.multiplyScalar(tail.lightness), DRAG * dt);
      velocity.y -= GRAVITY * dt;
      before.copy(point);
      point.addScaledVector(velocity, dt);
      this.keepOutOfBody(point);
      point.y = Math.max(point.y, floor + GROUND_CLEARANCE);
      point
        .sub(points[node - 1])
        .setLength(tail.link)
        .add(points[node - 1]);
      velocity.subVectors(point, before).divideScalar(dt).clampLength(0, 12);
    }
  }

  private keepOutOfBody(point: Vector3): void {
    spine.closestPointToPoint(point, true, nearest);
    if (point.distanceToSquared(nearest) < BODY.radius ** 2) point.sub(nearest).setLength(BODY.radius).add(nearest);
  }

  /** The width is handed from node to node, so that the cloth rolls but never flips. */
  private writeBones(bones: readonly Matrix4[]): void {
    const { points, tail } = this;
    across.set(1, -0.9, 0).transformDirection(bones[tail.parent]);
    for (const [node, point] of points.entries()) {
      along.subVectors(points[Math.min(node + 1, points.length - 1)], points[Math.max(node - 1, 0)]).normalize();
      across.projectOnPlane(along).normalize();
      across.applyAxisAngle(along, Math.sin(this.wave * 0.5 - node * 0.7) * 0.22 * tail.lightness);
      bones[tail.firstBone + node].makeBasis(across, along, facing.crossVectors(across, along)).setPosition(point);
    }
  }
}
