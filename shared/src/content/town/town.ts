import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { type LeapLink, type Level, SIDES } from '#shared/world/level.ts';
import { toWorld } from '#shared/world/solid.ts';
import { type Structure, structureSolids } from '#shared/world/structures.ts';
import { placeHouses, roofLinks } from './houses.ts';
import { placeLandmarks } from './landmarks.ts';
import { Lots } from './lots.ts';
import { AREAS, createGround, createPavings, createSpawner, FORT_HALF, HALF_SIZE, LOOKOUT } from './plan.ts';
import { strewPlants, strewProps } from './scatter.ts';
import { placeSigns } from './signs.ts';

const SEED = 1603;
const FENCE_LEAP_REACH = 1.6;
/** Kept free about the ground end of each leap. */
const LEAP_ROOM = { x: 0.2, z: 0.2 } as const;
/** Two staggered rows on the lookout's brow. Seats fill from the middle of the front row. */
const START_ROWS = { columns: [0.8, 2.6, -1, 4.2], firstZ: -3.4, gap: 2, stagger: -0.9 } as const;

function linksOf(lots: Lots, structure: Structure): LeapLink[] {
  if (structure.kind === 'house') return roofLinks(lots, structure);
  if (structure.kind !== 'fence') return [];
  const beside = (z: number): Vec3 => lots.ground(toWorld(structure.at, structure.yaw, vec3(0, 0, z)));
  return [{ from: beside(FENCE_LEAP_REACH), to: beside(-FENCE_LEAP_REACH) }];
}

function startOf(lots: Lots, seat: number): Vec3 {
  const { columns, firstZ, gap, stagger } = START_ROWS;
  const row = Math.floor(seat / columns.length);
  return lots.ground({
    x: LOOKOUT.center.x + columns[seat % columns.length] + row * stagger,
    z: LOOKOUT.center.z + firstZ + row * gap,
  });
}

/** The walled town round the Nexus. Every call gives the same one. */
export function createTown(): Level {
  const random = createRandom(SEED);
  const terrain = createGround();
  const pavings = createPavings();
  const spawners = SIDES.map(createSpawner);
  const lots = new Lots(terrain, pavings, HALF_SIZE);
  lots.reserve({ x: 0, z: 0 }, { x: FORT_HALF, z: FORT_HALF });
  placeHouses(lots, random);
  placeLandmarks(lots);

  const links = lots.structures.flatMap((structure) => linksOf(lots, structure));
  for (const { from, to } of links) for (const end of [from, to]) lots.reserve(end, LEAP_ROOM);
  for (const { center, half } of spawners) lots.reserve(center, half);
  lots.reserve(LOOKOUT.center, { x: LOOKOUT.radius, z: LOOKOUT.radius });
  const props = strewProps(lots, random);
  strewPlants(lots, random);

  return {
    halfSize: HALF_SIZE,
    terrain,
    pavings,
    structures: lots.structures,
    solids: lots.structures.flatMap(structureSolids),
    traits: ['takesWire', 'climbable'],
    movers: [],
    ledges: [],
    signs: placeSigns(lots, props),
    props,
    spawners,
    links,
    areas: AREAS,
    nexus: vec3(),
    starts: Array.from({ length: MAX_PLAYERS }, (_, seat) => startOf(lots, seat)),
  };
}
