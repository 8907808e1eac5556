import { MAX_PLAYERS } from '#shared/content/hero.ts';
import type { PickupKind } from '#shared/content/items.ts';
import { Lots } from '#shared/content/town/lots.ts';
import { raised, type Vec2 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import type { Edge } from '#shared/world/forest-structures.ts';
import type { Level, PickupSpot } from '#shared/world/level.ts';
import { structureSolids } from '#shared/world/structures.ts';
import { createGlades } from './glades.ts';
import { Grounds } from './grounds.ts';
import { placeLandmarks, SANCTUM, WEAPON_SPOT } from './landmarks.ts';
import {
  CAMP,
  CLEARING,
  createPavings,
  createSpawners,
  FORD,
  GATE,
  HALF_SIZE,
  offsetIn,
  PLACES,
  shortOf,
} from './plan.ts';
import { lightEdge, strewDecoration } from './scatter.ts';
import { placeSigns } from './signs.ts';
import { Vale } from './vale.ts';

const SEED = 1582;
/** Kept free about each place where someone must stand. */
const STANDING_ROOM = { x: 0.6, z: 0.6 } as const;
/** A length of the edge whose middle is nearer to the stream than this stands in its water or on its bank. */
const BANK_METRES = 1.6;
/** Two rows inside the gate. Seats fill from the middle of the front row. */
const START_ROWS = { columns: [0, 1.8, -1.8, 3.6], firstZ: -1, gap: 2.2, stagger: -0.9 } as const;

/** What a lesson needs lies by its sign, a pile for each pair of players. */
function layPickups(lots: Lots): PickupSpot[] {
  const lay = (kind: PickupKind, count: number, spot: Vec2): PickupSpot => ({ kind, count, at: lots.ground(spot) });
  const piles = [-1.2, 1.2].flatMap((aside) =>
    [0, 2].flatMap((back) => [
      lay('caltrops', 3, shortOf(FORD, FORD.radius + 12 + back, aside)),
      lay('bomb', 3, shortOf(CAMP, CAMP.radius + 7 + back, aside)),
    ]),
  );
  return [
    lay('weapon', 1, WEAPON_SPOT),
    ...piles,
    { kind: 'healingPotion', count: 1, at: raised(lots.ground(SANCTUM.spot), SANCTUM.height) },
    lay('energyPotion', 1, offsetIn(CLEARING, 2, -2)),
  ];
}

function edgeKindAt(vale: Vale, spot: Vec2): Edge['kind'] {
  if (vale.distanceToStream(spot) > BANK_METRES) return 'thicket';
  return spot.z < FORD.center.z ? 'cascade' : 'weir';
}

function startSpot(seat: number): Vec2 {
  const { columns, firstZ, gap, stagger } = START_ROWS;
  const row = Math.floor(seat / columns.length);
  return offsetIn(GATE, columns[seat % columns.length] + row * stagger, firstZ + row * gap);
}

/** The bamboo forest. Every call gives the same one. */
export function createHunt(): Level {
  const vale = new Vale();
  const terrain = vale.createGround();
  const pavings = createPavings();
  const lots = new Lots(terrain, pavings, HALF_SIZE);
  const grounds = new Grounds(lots);
  const [glades, signs, pickups, spawners] = [createGlades(lots), placeSigns(lots), layPickups(lots), createSpawners()];
  const starts = Array.from({ length: MAX_PLAYERS }, (_, seat) => lots.ground(startSpot(seat)));
  const posts = glades.flatMap(({ threshold, patrol }) => [threshold, ...(patrol?.points ?? [])]);
  for (const at of [...starts, ...posts, ...[...signs, ...pickups].map((thing) => thing.at)]) {
    lots.reserve(at, STANDING_ROOM);
  }
  for (const { center, half } of spawners) lots.reserve(center, half);

  const edge = vale.traceEdge();
  placeLandmarks(grounds);
  lightEdge(grounds, edge);
  strewDecoration(grounds, vale, createRandom(SEED));
  for (const spot of edge) lots.add({ kind: edgeKindAt(vale, spot), at: lots.ground(spot), yaw: spot.yaw });

  return {
    halfSize: HALF_SIZE,
    terrain,
    pavings,
    structures: lots.structures,
    solids: lots.structures.flatMap(structureSolids),
    traits: [],
    movers: [],
    ledges: [],
    signs,
    glades,
    props: grounds.props,
    pickups,
    spawners,
    links: grounds.links,
    areas: PLACES.map(({ name, center, radius }) => ({ name, center, radius })),
    starts,
  };
}
