import type { RoomKind } from '#shared/world/dungeon.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { GLOWS, LAB } from './lab-palette.ts';

/** What fills a bay of wall at eye level. */
export type Hanging =
  | 'bare'
  | 'jars'
  | 'books'
  | 'drawers'
  | 'chart'
  | 'weapons'
  | 'targets'
  | 'shackles'
  | 'scratches'
  | 'valves'
  | 'hearth'
  | 'cell'
  | 'mask'
  | 'gears'
  | 'sacks';

/** What fills it above the rail. */
export type Frieze = 'plaster' | 'window' | 'banner' | 'duct';

export type Litter = 'papers' | 'straw' | 'bones' | 'spills' | 'embers' | 'arrows' | 'chips';

/** All that makes one kind of room look unlike another, beyond what stands in it. */
export interface Theme {
  readonly stone: number;
  readonly plaster: number;
  readonly post: number;
  readonly paving: 'flags' | 'chequer' | 'planks';
  /** The floor's paint, and that of its border and its odd stones. */
  readonly floor: readonly [main: number, other: number];
  /** Of what glows in its glass, windows and circles. */
  readonly glow: number;
  readonly cloth: number;
  /** Each list is taken in turn round the room. */
  readonly hangings: readonly Hanging[];
  readonly friezes: readonly Frieze[];
  readonly litter: readonly Litter[];
  /** What lights it from overhead. */
  readonly overhead: 'lantern' | 'orb' | 'grate';
}

const PASSAGE: Theme = {
  stone: LAB.stone,
  plaster: 0xb4a498,
  post: PALETTE.vermilion,
  paving: 'flags',
  floor: [0x8c8ca4, 0x646888],
  glow: GLOWS.jade,
  cloth: 0x8c2034,
  hangings: ['bare', 'valves', 'chart', 'bare', 'mask', 'scratches', 'jars'],
  friezes: ['duct'],
  litter: ['chips', 'papers'],
  overhead: 'lantern',
};

const WORKS: Theme = {
  ...PASSAGE,
  post: LAB.iron,
  plaster: 0x74849c,
  glow: GLOWS.spirit,
  hangings: ['gears', 'valves', 'bare'],
  friezes: ['duct', 'duct', 'window'],
  litter: ['chips', 'spills'],
};

export const THEMES: Readonly<Record<RoomKind, Theme>> = {
  start: {
    ...PASSAGE,
    plaster: 0xd0bca4,
    glow: GLOWS.moon,
    hangings: ['mask', 'chart', 'bare'],
    friezes: ['banner', 'window'],
    litter: ['chips'],
    overhead: 'grate',
  },
  corridor: PASSAGE,
  corner: { ...PASSAGE, glow: GLOWS.violet, hangings: ['mask', 'scratches', 'jars'], friezes: ['window', 'banner'] },
  crossing: { ...PASSAGE, paving: 'chequer', glow: GLOWS.moon, friezes: ['banner', 'window'], overhead: 'grate' },
  stairs: { ...PASSAGE, glow: GLOWS.moon, friezes: ['window', 'banner'], hangings: ['chart', 'bare', 'mask'] },
  elevator: WORKS,
  melee: {
    ...PASSAGE,
    stone: 0x8c8088,
    plaster: 0xd8c09c,
    post: LAB.timber,
    paving: 'planks',
    floor: [0xa8805c, 0x6c4c3c],
    glow: GLOWS.fire,
    hangings: ['weapons', 'mask', 'weapons', 'scratches'],
    friezes: ['banner', 'window'],
    litter: ['straw', 'chips'],
  },
  archers: {
    ...PASSAGE,
    stone: 0x84809c,
    plaster: 0xbcb0c4,
    floor: [0xa09cb4, 0x706c94],
    glow: GLOWS.moon,
    cloth: 0x3c4c9c,
    hangings: ['targets', 'weapons', 'targets', 'bare'],
    friezes: ['window', 'banner'],
    litter: ['arrows', 'chips'],
    overhead: 'grate',
  },
  cages: {
    ...PASSAGE,
    stone: 0x5c6c88,
    plaster: 0x6c7890,
    post: LAB.iron,
    floor: [0x70809c, 0x4c5874],
    glow: GLOWS.spirit,
    hangings: ['cell', 'shackles', 'cell', 'scratches'],
    friezes: ['plaster', 'window'],
    litter: ['straw', 'bones', 'spills'],
    overhead: 'orb',
  },
  laboratory: {
    ...PASSAGE,
    stone: 0x74909c,
    plaster: 0xd4ccb0,
    paving: 'chequer',
    floor: [0xb8b8b0, 0x50707c],
    glow: GLOWS.brew,
    cloth: 0x246c64,
    hangings: ['jars', 'chart', 'drawers', 'valves'],
    friezes: ['duct', 'window'],
    litter: ['papers', 'spills'],
    overhead: 'orb',
  },
  library: {
    ...PASSAGE,
    stone: 0x88788c,
    plaster: 0xdcc49c,
    post: LAB.timber,
    paving: 'planks',
    floor: [0x8c5c48, 0x543438],
    glow: GLOWS.violet,
    cloth: 0x58348c,
    hangings: ['books', 'books', 'chart', 'books', 'drawers'],
    friezes: ['window', 'banner'],
    litter: ['papers', 'papers'],
  },
  vats: {
    ...WORKS,
    stone: 0x587c88,
    plaster: 0x608484,
    post: LAB.verdigris,
    floor: [0x68909c, 0x446470],
    glow: GLOWS.jade,
    hangings: ['valves', 'jars', 'valves', 'chart'],
    litter: ['spills', 'spills'],
    overhead: 'orb',
  },
  furnace: {
    ...WORKS,
    stone: 0x8c6460,
    plaster: 0x68545c,
    floor: [0x74687c, 0x50445c],
    glow: GLOWS.fire,
    hangings: ['hearth', 'valves', 'hearth', 'gears'],
    litter: ['embers', 'chips'],
  },
  store: {
    ...PASSAGE,
    stone: 0x908880,
    plaster: 0xccb890,
    post: LAB.timber,
    floor: [0x9c9084, 0x746858],
    glow: GLOWS.fire,
    hangings: ['sacks', 'drawers', 'sacks', 'jars'],
    friezes: ['plaster', 'window'],
    litter: ['straw', 'papers'],
  },
  boss: {
    ...PASSAGE,
    stone: 0x6c6488,
    plaster: 0x806c8c,
    floor: [0x8c88a8, 0x5c547c],
    glow: GLOWS.violet,
    cloth: 0x7c1830,
    hangings: ['mask', 'shackles', 'cell', 'scratches'],
    friezes: ['window', 'banner'],
    litter: ['chips', 'bones'],
    overhead: 'grate',
  },
};
