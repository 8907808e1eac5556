import { distanceToPaving } from '#shared/world/paving.ts';
import { type Road, roadLength, roadPoint } from '#shared/world/road.ts';
import { CHANNEL } from '#client/view/stage/ground-map.ts';
import type { TopDownMap } from '#client/view/stage/top-down-map.ts';

const RUT = { aside: 1.05, radius: 0.6, darkest: 0.55, wander: 0.3, wavelength: 5 } as const;

/** Adds the tracks of carts to a ground map, which show the way that the road runs. */
export function withRuts(map: TopDownMap, road: Road): TopDownMap {
  const { aside, radius, darkest, wander, wavelength } = RUT;
  for (const side of [-aside, aside]) {
    for (let metres = 0; metres < roadLength(road); metres++) {
      const [from, to] = [metres, metres + 1].map((at) =>
        roadPoint(road, at, side + wander * Math.sin(at / wavelength)),
      );
      const track = { from, to, radius, surface: 'earth' } as const;
      map.paint(CHANNEL.shade, from, to, radius, (x, z, old) =>
        Math.max(old, (-distanceToPaving(track, x, z) / radius) * darkest),
      );
    }
  }
  return map;
}
