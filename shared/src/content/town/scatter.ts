import { type PropKind, PROPS } from '#shared/content/props.ts';
import { length2, TAU, type Vec2 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { Area, PropSpot } from '#shared/world/level.ts';
import type { Foliage } from '#shared/world/structures.ts';
import type { Lots } from './lots.ts';
import { GROVE, HALF_SIZE, ORCHARD } from './plan.ts';

/** Where and how thickly things are strewn: in a square about `center`, each with `room` free around it. */
interface Strewing {
  readonly center: Vec2;
  readonly reach: number;
  readonly count: number;
  readonly room: number;
}

const MIDDLE: Vec2 = { x: 0, z: 0 };
const TRIES_EACH = 60;
const PAVING_MARGIN = 1.4;

const SALVAGE: readonly PropKind[] = ['logs', 'rocks', 'barrels', 'scrap', 'logs', 'rocks', 'scrap'];
const STORES: readonly PropKind[] = ['pot', 'crate', 'barrel'];
const PROP_STREWINGS: readonly (Strewing & { kinds: readonly PropKind[] })[] = [
  { center: MIDDLE, reach: 26, count: 18, room: 1.9, kinds: SALVAGE },
  { center: MIDDLE, reach: 33, count: 13, room: 2.4, kinds: STORES },
  { center: MIDDLE, reach: 38, count: 20, room: 2.4, kinds: SALVAGE },
  { center: MIDDLE, reach: 80, count: 34, room: 2.6, kinds: SALVAGE },
];
const TOWN_FOLIAGE: readonly Foliage[] = ['green', 'green', 'green', 'ginkgo', 'cherry', 'maple'];

function strew(lots: Lots, random: Random, strewing: Strewing, put: (spot: Vec2, yaw: number) => void): void {
  const { center, reach, count, room } = strewing;
  let placed = 0;
  for (let tries = count * TRIES_EACH; tries > 0 && placed < count; tries--) {
    const spot = { x: center.x + random.range(-reach, reach), z: center.z + random.range(-reach, reach) };
    if (!lots.isOffPaving(spot, PAVING_MARGIN) || !lots.isFree(spot, room)) continue;
    if (!lots.isLevel(spot, { x: 1, z: 1 }, 0, 0.1)) continue;
    put(spot, random.range(0, TAU));
    placed++;
  }
}

function over({ center, radius }: Area, count: number, room: number): Strewing {
  return { center, reach: radius, count, room };
}

export function strewProps(lots: Lots, random: Random): PropSpot[] {
  const props: PropSpot[] = [];
  for (const strewing of PROP_STREWINGS) {
    strew(lots, random, strewing, (spot, yaw) => {
      const kind = strewing.kinds[props.length % strewing.kinds.length];
      const reach = length2(PROPS[kind].half.x, PROPS[kind].half.z);
      props.push({ kind, at: lots.ground(spot), yaw });
      lots.reserve(spot, { x: reach, z: reach });
    });
  }
  return props;
}

export function strewPlants(lots: Lots, random: Random): void {
  const plantTrees = (strewing: Strewing, foliage: readonly Foliage[]): void =>
    strew(lots, random, strewing, (spot, yaw) =>
      lots.add({
        kind: 'tree',
        at: lots.ground(spot),
        yaw,
        foliage: random.pick(foliage),
        scale: random.range(1.1, 1.6),
      }),
    );
  const plant = (kind: 'pine' | 'bamboo', strewing: Strewing, smallest: number, largest: number): void =>
    strew(lots, random, strewing, (spot, yaw) =>
      lots.add({ kind, at: lots.ground(spot), yaw, scale: random.range(smallest, largest) }),
    );
  plant('bamboo', over(GROVE, 18, 2.6), 0.9, 1.2);
  plantTrees(over(ORCHARD, 5, 4.5), ['cherry']);
  plantTrees({ center: MIDDLE, reach: 48, count: 10, room: 3.6 }, TOWN_FOLIAGE);
  plant('bamboo', { center: MIDDLE, reach: 48, count: 8, room: 2.6 }, 0.85, 1.1);
  plantTrees({ center: MIDDLE, reach: 92, count: 40, room: 5 }, TOWN_FOLIAGE);
  plant('pine', { center: MIDDLE, reach: HALF_SIZE, count: 90, room: 4.2 }, 1.2, 1.9);
}
