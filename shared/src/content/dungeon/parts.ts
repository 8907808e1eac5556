import { DUNGEON_OPTIONS, type DungeonOptions } from './figures.ts';

/** What a leader can leave out of a dungeon. Each has the bit of its place here in a run's `omitted`, which saves keep. */
export const DUNGEON_PARTS = ['ceilings', 'floors', 'stairs', 'elevators'] as const;
export type DungeonPart = (typeof DUNGEON_PARTS)[number];

/** With every part left out. */
export const MAX_OMITTED = 2 ** DUNGEON_PARTS.length - 1;

export function bitOf(part: DungeonPart): number {
  return 1 << DUNGEON_PARTS.indexOf(part);
}

export function optionsWithout(omitted: number): DungeonOptions {
  const has = (part: DungeonPart): boolean => (omitted & bitOf(part)) === 0;
  const floors = has('floors') ? DUNGEON_OPTIONS.floors : 1;
  return { ...DUNGEON_OPTIONS, floors, stairs: has('stairs'), elevators: has('elevators'), ceilings: has('ceilings') };
}

/** What such a dungeon really has: upper floors need a way up, and a way up needs them. */
export function partsWithout(omitted: number): DungeonPart[] {
  const { floors, stairs, elevators } = optionsWithout(omitted);
  const isTall = floors > 1 && (stairs || elevators);
  return DUNGEON_PARTS.filter((part) => (omitted & bitOf(part)) === 0 && (isTall || part === 'ceilings'));
}
