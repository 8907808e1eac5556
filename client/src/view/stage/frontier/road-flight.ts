import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import { pointBetween, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Road } from '#shared/world/road.ts';

/** The flight stays above the tallest tree until it is over the road before the gate, where none stands. */
const HIGH = { fromRift: vec3(26, 19, 0), overValley: vec3(-6, 34, 0), beforeGate: vec3(1, 16, 0) } as const;
const ARRIVAL = vec3(4.2, 2.1, 0);
/** The part of the flight over which the eye comes back from the rift to the road ahead, and where it ends. */
const GAZE = { from: 0.35, to: 0.95, ahead: vec3(-30, 2, 0), riftHeight: 4 } as const;

function offset(origin: Vec3, by: Vec3): Vector3 {
  return new Vector3().addVectors(origin, by);
}

/** Backs away from the rift, high over the whole road, and comes down behind the start. */
export function roadFlight({ points: [rift] }: Road, start: Vec3, progress: number): { position: Vec3; target: Vec3 } {
  const curve = new CatmullRomCurve3([
    offset(rift, HIGH.fromRift),
    offset(pointBetween(rift, start, 0.7), HIGH.overValley),
    offset(start, HIGH.beforeGate),
    offset(start, ARRIVAL),
  ]);
  const { x, y, z } = curve.getPoint(MathUtils.smoothstep(progress, 0, 1));
  const lowered = MathUtils.smoothstep(progress, GAZE.from, GAZE.to);
  return {
    position: vec3(x, y, z),
    target: pointBetween(raised(rift, GAZE.riftHeight), offset(start, GAZE.ahead), lowered),
  };
}
