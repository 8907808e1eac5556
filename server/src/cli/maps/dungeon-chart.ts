import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DUNGEON_OPTIONS, type DungeonOptions } from '#shared/content/dungeon/figures.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { DOORWAY, type Fitting, FURNITURE, isMasonry } from '#shared/world/dungeon-fittings.ts';
import { type Dungeon, DUNGEON_GRID, dungeonOf, type DungeonRoom, type RoomKind } from '#shared/world/dungeon.ts';
import { type Chart, type ChartOrder, element, svgDocument, triple } from './chart.ts';

const INK = {
  paper: '#16131c',
  room: '#4b4658',
  other: '#221e2b',
  door: '#f2c14e',
  text: '#f1ece0',
  thing: '#17141d',
} as const;
const ROOM_INKS: Readonly<Partial<Record<RoomKind, string>>> = {
  start: '#2f7d63',
  boss: '#9c2b2b',
  laboratory: '#6f3fa3',
  melee: '#86562e',
  archers: '#37628f',
  cages: '#6c7430',
};
/** Fittings with no ink here are drawn as things, and those with an empty one not at all. */
const FITTING_INKS: Readonly<Partial<Record<Fitting['kind'], string>>> = {
  wall: '#c9c2d4',
  brickedExit: '#c0603c',
  stairs: '#8d86a0',
  dais: '#625b73',
  piston: '#3fb6c9',
  floor: '',
  ceiling: '',
  doorway: '',
  beam: '',
  sconce: '',
  chains: '',
  sigil: '',
};
/** In metres. */
const PAGE = { margin: 10, lettering: 2.6, heading: 6 } as const;

function drawBox(at: Vec3, yaw: number, width: number, depth: number, fill: string): string {
  const transform = `translate(${at.x} ${at.z}) rotate(${Math.round((-yaw * 180) / Math.PI)})`;
  return element('rect', { x: -width / 2, y: -depth / 2, width, height: depth, fill, transform });
}

function drawFitting(fitting: Fitting): string[] {
  const { x, z } = isMasonry(fitting) ? fitting.size : FURNITURE[fitting.kind].size;
  const fill = FITTING_INKS[fitting.kind] ?? INK.thing;
  return fill ? [drawBox(fitting.at, fitting.yaw, x, z, fill)] : [];
}

function drawFootprint({ boxes }: DungeonRoom, fill: string): string[] {
  return boxes.map(({ min, max }) =>
    element('rect', { x: min.x, y: min.z, width: max.x - min.x, height: max.z - min.z, fill }),
  );
}

/** One floor's plan, over a shadow of the others. */
function drawFloor({ rooms, doors, elevators }: Dungeon, floor: number): string[] {
  const isHere = ({ at }: { readonly at: Vec3 }): boolean => Math.floor(at.y / DUNGEON_GRID.storey) === floor;
  const drawRoom = (room: DungeonRoom, index: number): string[] => {
    const pistons = elevators.flatMap((elevator) => (elevator.room === index ? elevator.piston : []));
    const fittings = room.fittings.filter((fitting) => isHere(fitting) || ['stairs', 'dais'].includes(fitting.kind));
    const label = { x: room.center.x, y: room.center.z, fill: INK.text, 'text-anchor': 'middle' };
    return [
      ...drawFootprint(room, ROOM_INKS[room.kind] ?? INK.room),
      ...[...pistons, ...fittings.toSorted((a, b) => Number(b.kind === 'dais') - Number(a.kind === 'dais'))].flatMap(
        drawFitting,
      ),
      element('text', label, `${index} ${room.kind}`),
    ];
  };
  return [
    ...rooms.flatMap((room) => (room.floors.includes(floor) ? [] : drawFootprint(room, INK.other))),
    ...rooms.flatMap((room, index) => (room.floors.includes(floor) ? drawRoom(room, index) : [])),
    ...doors.filter(isHere).map(({ at, yaw }) => drawBox(at, yaw, DOORWAY.width, 2 * DUNGEON_GRID.wall, INK.door)),
  ];
}

/** The floors one under another, the lowest first. */
function drawDungeon(dungeon: Dungeon, floors: number, title: string): string {
  const boxes = dungeon.rooms.flatMap((room) => room.boxes);
  const [[x, width], [y, height]] = (['x', 'z'] as const).map((axis) => {
    const least = Math.min(...boxes.map(({ min }) => min[axis])) - PAGE.margin;
    return [least, Math.max(...boxes.map(({ max }) => max[axis])) + PAGE.margin - least];
  });
  const heading = { x: x + PAGE.margin, y: y + PAGE.heading + 1, fill: INK.text, 'font-size': PAGE.heading };
  const plans = Array.from({ length: floors }, (_, floor) =>
    element(
      'g',
      { transform: `translate(0 ${floor * height})`, 'font-family': 'sans-serif', 'font-size': PAGE.lettering },
      [element('text', heading, `Floor ${floor + 1}`), ...drawFloor(dungeon, floor)].join('\n'),
    ),
  );
  const paper = element('rect', { x, y, width, height: height * floors, fill: INK.paper });
  return svgDocument(title, [x, y, width, height * floors], [paper, ...plans]);
}

export function chartDungeon({ seed, ...wishes }: ChartOrder & Partial<DungeonOptions>): Chart {
  const dungeon = dungeonOf(createDungeon(seed, { ...DUNGEON_OPTIONS, ...wishes }));
  const { rooms, doors, elevators, arena } = dungeon;
  const floors = 1 + Math.max(...rooms.flatMap((room) => room.floors));
  const title = `Dungeon, seed ${seed}`;
  const counts = `${rooms.length} rooms on ${floors === 1 ? 'one floor' : `${floors} floors`}`;
  return {
    facts: {
      floors,
      rooms: rooms.map((room) => ({
        kind: room.kind,
        floors: room.floors,
        boxes: room.boxes.map(({ min, max }) => ({ min: triple(min), max: triple(max) })),
        ceiling: room.fittings.some(({ kind }) => kind === 'ceiling'),
        brickedExits: room.fittings.filter(({ kind }) => kind === 'brickedExit').length,
      })),
      doors: doors.map((door) => door.rooms),
      elevators: elevators.map(({ room }) => room),
    },
    lines: [`${title}: ${counts}, with the boss ${rooms[arena.room].depth} doors from the start.`],
    svg: drawDungeon(dungeon, floors, title),
  };
}
