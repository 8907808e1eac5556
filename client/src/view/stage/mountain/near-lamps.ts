import { MathUtils, Vector3 } from 'three';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { SET_NAMES } from '#client/art/scenery/sets.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';

const OWN_INTENSITY = 2.6;
/** A lamp fades out over the last stretch before a nearer one takes its place. */
const HANDOVER = 5;
const FURTHEST = 45;

/** Lights the few lamps that matter most to the player, wherever a map from above cannot tell heights apart. */
export class NearLamps {
  count = 0;
  private candidates: { readonly lamp: Lamp; readonly at: Vector3; gap: number }[] = [];
  private readonly atmosphere: Atmosphere;

  constructor(atmosphere: Atmosphere) {
    this.atmosphere = atmosphere;
  }

  setLamps(lamps: readonly Lamp[]): void {
    this.candidates = lamps
      .filter(({ reach }) => reach > 0)
      .map((lamp) => ({ lamp, at: new Vector3(...lamp.at), gap: 0 }));
  }

  follow(middle: Vector3): void {
    const { nearLamps, nearLampColours, nearLampCount, poolColours } = this.atmosphere;
    const { candidates, count } = this;
    for (const candidate of candidates) candidate.gap = candidate.at.distanceTo(middle) - candidate.lamp.reach;
    candidates.sort((a, b) => a.gap - b.gap);
    const cutOff = Math.min(FURTHEST, candidates.at(count)?.gap ?? Infinity);
    let lit = 0;
    for (; lit < candidates.length && candidates[lit].gap < cutOff; lit++) {
      const { lamp, at, gap } = candidates[lit];
      const colour = nearLampColours.value[lit];
      if (lamp.paint === undefined) colour.copy(poolColours.value[SET_NAMES.indexOf(lamp.set)]);
      else colour.set(lamp.paint).multiplyScalar(OWN_INTENSITY);
      colour.multiplyScalar(lamp.brightness * MathUtils.smoothstep(cutOff - gap, 0, HANDOVER));
      nearLamps.value[lit].set(at.x, at.y, at.z, lamp.reach);
    }
    nearLampCount.value = lit;
  }
}
