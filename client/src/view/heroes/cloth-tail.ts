import { Line3, type Matrix4, Vector3 } from 'three';
import type { Tail } from '#client/art/ninja/ninja-body.ts';
import { Bone } from '#client/art/rig/biped.ts';

const STEP_SECONDS = 1 / 90;
/** A longer frame is simulated as this long: the cloth has settled by then anyway. */
const MAX_SECONDS = 0.2;
/** Metres a second at which cloth sinks in still air. */
const SINK_SPEED = 0.55;
/** Faster air than this, in metres a second, steers the cloth but flaps it no harder. */
const MAX_FLOW = 4;
/** A wave that travels down the cloth: radians for each metre of air that passes, radians a node, and its strength. */
const FLUTTER = { perMetre: 4.2, perNode: 0.85, strength: 0.5 } as const;
const BODY = { radius: 0.19, from: -0.3, to: 0.72 } as const;
const GROUND_CLEARANCE = 0.03;

const spine = new Line3();
const [knot, flow, drift, nearest] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const [along, across, facing] = [new Vector3(), new Vector3(), new Vector3()];

/**
 * A chain of points that drift with the air, too light to have momentum. It lives relative to the hero's feet, and feels their movement only as
 * wind, so a teleport or a slow frame cannot stretch it.
 */
export class ClothTail {
  private readonly tail: Tail;
  private readonly points: Vector3[];

  private wave: number;

  constructor(tail: Tail, phase: number) {
    this.tail = tail;
    this.wave = phase;
    this.points = Array.from({ length: tail.nodes }, (_, node) => new Vector3(0.1, 1.4 - node * tail.link, -0.3));
  }

  /** Reads the body from `bones` and writes its own there. `floor` is the lowest that it may hang. */
  update(bones: readonly Matrix4[], air: Vector3, floor: number, dt: number): void {
    const chest = bones[Bone.Chest];
    spine.start.set(0, BODY.from, 0.02).applyMatrix4(chest);
    spine.end.set(0, BODY.to, 0.02).applyMatrix4(chest);
    knot.fromArray(this.tail.knot).applyMatrix4(bones[this.tail.parent]);
    flow.copy(air).multiplyScalar(this.tail.lightness);
    flow.y -= SINK_SPEED;
    flow.clampLength(0, MAX_FLOW);
    const seconds = Math.min(dt, MAX_SECONDS);
    const steps = Math.ceil(seconds / STEP_SECONDS);
    for (let step = 0; step < steps; step++) {
      this.points[0].lerp(knot, 1 / (steps - step));
      this.step(floor, seconds / steps);
    }
    this.writeBones(bones);
  }

  private step(floor: number, dt: number): void {
    const { points, tail } = this;
    const speed = Math.hypot(flow.x, flow.z);
    this.wave += FLUTTER.perMetre * flow.length() * dt;
    for (let node = 1; node < points.length; node++) {
      const wave = this.wave - node * FLUTTER.perNode;
      const sway = Math.sin(wave * 0.63 + 1) * 0.6;
      drift
        .set(flow.z * sway, Math.sin(wave) * speed, -flow.x * sway)
        .multiplyScalar(FLUTTER.strength)
        .add(flow);
      const point = points[node].addScaledVector(drift, dt);
      this.keepOutOfBody(point);
      point.y = Math.max(point.y, floor + GROUND_CLEARANCE);
      point
        .sub(points[node - 1])
        .setLength(tail.link)
        .add(points[node - 1]);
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
