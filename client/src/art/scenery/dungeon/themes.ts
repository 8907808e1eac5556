import type { RoomKind } from '#shared/world/dungeon.ts';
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

export type Litter = 'papers' | 'straw' | 'bones' | 'spills' | 'embers' | 'arrows' | 'chips' | 'drain';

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
  /** Whether a carpet lies in its middle. */
  readonly hasCarpet?: boolean;
  /** What lights it from overhead. */
  readonly overhead: 'lantern' | 'orb' | 'grate';
}

const PASSAGE: Theme = {
  stone: LAB.stone,
  plaster: 0x8c8898,
  post: LAB.oxblood,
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
    plaster: 0xa8a0a4,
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
    stone: 0x747894,
    plaster: 0xa89c90,
    post: LAB.timber,
    paving: 'planks',
    floor: [0xa8947c, 0x6c5c54],
    glow: GLOWS.fire,
    hangings: ['weapons', 'mask', 'weapons', 'scratches'],
    friezes: ['banner', 'window'],
    litter: ['straw', 'chips'],
    cloth: 0x48587c,
    hasCarpet: true,
  },
  archers: {
    ...PASSAGE,
    stone: 0x84809c,
    plaster: 0x9898b8,
    post: 0x44549c,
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
    litter: ['straw', 'bones', 'straw', 'drain'],
    overhead: 'orb',
  },
  laboratory: {
    ...PASSAGE,
    stone: 0x74909c,
    plaster: 0xa8b0a8,
    paving: 'chequer',
    floor: [0xb8b8b0, 0x50707c],
    glow: GLOWS.brew,
    cloth: 0x246c64,
    hangings: ['jars', 'chart', 'drawers', 'valves'],
    friezes: ['duct', 'window'],
    litter: ['papers', 'papers', 'spills', 'drain'],
    overhead: 'orb',
  },
  library: {
    ...PASSAGE,
    stone: 0x746c94,
    plaster: 0xa898a0,
    post: LAB.timber,
    paving: 'planks',
    floor: [0x94786c, 0x5c484c],
    glow: GLOWS.violet,
    cloth: 0x684c84,
    hangings: ['books', 'books', 'chart', 'books', 'drawers'],
    friezes: ['window', 'banner'],
    litter: ['papers'],
    hasCarpet: true,
  },
  vats: {
    ...WORKS,
    stone: 0x587c88,
    plaster: 0x608484,
    post: LAB.verdigris,
    floor: [0x68909c, 0x446470],
    glow: GLOWS.jade,
    hangings: ['valves', 'jars', 'valves', 'chart'],
    litter: ['spills', 'chips', 'drain'],
    overhead: 'orb',
  },
  furnace: {
    ...WORKS,
    stone: 0x605868,
    plaster: 0x505060,
    floor: [0x7c7c90, 0x545468],
    glow: GLOWS.fire,
    hangings: ['hearth', 'valves', 'hearth', 'gears'],
    litter: ['embers', 'drain'],
  },
  store: {
    ...PASSAGE,
    stone: 0x7c8094,
    plaster: 0xa49c8c,
    post: LAB.timber,
    floor: [0x9c9084, 0x746858],
    glow: GLOWS.fire,
    hangings: ['sacks', 'drawers', 'sacks', 'jars'],
    friezes: ['plaster', 'window'],
    litter: ['straw', 'papers'],
  },
  boss: {
    ...PASSAGE,
    stone: 0x80949c,
    plaster: 0x98b4b4,
    post: 0x344058,
    floor: [0x9ca0ac, 0x68788c],
    glow: GLOWS.jade,
    cloth: 0x7c1830,
    hangings: ['mask', 'shackles', 'cell', 'scratches'],
    friezes: ['window', 'banner'],
    litter: ['chips', 'bones'],
    overhead: 'grate',
  },
};
