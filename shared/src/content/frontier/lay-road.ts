import { easeInOut, flatDistance, lerp, type Vec2 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { ROAD } from './plan.ts';

/** Fine enough that the chords are as long as the curve, to a millimetre a metre. */
const SAMPLES_A_SPAN = 160;

function drawWaypoints(random: Random): Vec2[] {
  const { firstX, spacing, spans, reach, endReach, widestSwing } = ROAD;
  const waypoints: Vec2[] = [{ x: firstX, z: random.range(-endReach, endReach) }];
  for (let span = 1; span <= spans; span++) {
    const { z } = waypoints[span - 1];
    const bound = span === spans ? endReach : reach;
    waypoints.push({
      x: firstX + span * spacing,
      z: random.range(Math.max(-bound, z - widestSwing), Math.min(bound, z + widestSwing)),
    });
  }
  return waypoints;
}

/** Any draw makes a sound road. They are drawn again only for one of a fair length. */
export function pickWaypoints(random: Random): Vec2[] {
  const [least, most] = ROAD.totalSwing;
  for (let tries = 1; ; tries++) {
    const waypoints = drawWaypoints(random);
    const swing = waypoints.slice(1).reduce((sum, { z }, index) => sum + Math.abs(z - waypoints[index].z), 0);
    if (tries === ROAD.tries || (swing >= least && swing <= most)) return waypoints;
  }
}

/** A cubic Bézier spline that passes each waypoint heading east, so that every bend is round. */
function sampleSpline(waypoints: readonly Vec2[]): Vec2[] {
  const handle = ROAD.spacing * ROAD.tangentShare;
  return waypoints.slice(1).flatMap((to, span) => {
    const from = waypoints[span];
    return Array.from({ length: SAMPLES_A_SPAN }, (_, sample): Vec2 => {
      const gone = sample / SAMPLES_A_SPAN;
      const left = 1 - gone;
      const share = easeInOut(gone);
      return { x: lerp(from.x, to.x, share) + 3 * handle * gone * left * (left - gone), z: lerp(from.z, to.z, share) };
    });
  });
}

/** The road's middle line, as points a metre apart. It uses no trigonometry, so every engine lays the same. */
export function layRoad(waypoints: readonly Vec2[]): Vec2[] {
  const samples = [...sampleSpline(waypoints), { x: ROAD.endX, z: waypoints[waypoints.length - 1].z }];
  const points = [samples[0]];
  let travelled = 0;
  for (const [index, to] of samples.slice(1).entries()) {
    const from = samples[index];
    const stride = flatDistance(from, to);
    while (points.length <= travelled + stride) {
      const share = (points.length - travelled) / stride;
      points.push({ x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) });
    }
    travelled += stride;
  }
  return points;
}
