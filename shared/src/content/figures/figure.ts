import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { groupOf, type WaveGroup, type WaveRow } from '#shared/content/waves.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
}

/** One number of the content that a host may change. */
export interface Figure extends Range {
  get(): number;
  /** Returns what undoes it. */
  set(value: number): () => void;
}

/** A figure under its dotted name. */
export type Named = readonly [name: string, figure: Figure];

/** For each player, before the wave formula multiplies it. */
const WAVE_COUNT: Range = { min: 0, max: 1000, isWhole: false };

export function whole(min: number, max: number): Range {
  return { min, max, isWhole: true };
}

export function between(min: number, max: number): Range {
  return { min, max, isWhole: false };
}

function field(holder: object, key: string, range: Range): Figure {
  const get = (): number => Reflect.get(holder, key) as number;
  const set = (value: number): (() => void) => {
    const before = get();
    Reflect.set(holder, key, value);
    return () => void Reflect.set(holder, key, before);
  };
  return { ...range, get, set };
}

/** Those of the given fields that the holder has. */
export function fields<Holder extends object>(
  path: string,
  holder: Holder | undefined,
  ranges: { readonly [Key in Holder extends unknown ? keyof Holder : never]?: Range },
): Named[] {
  return Object.entries<Range>(ranges as Record<string, Range>).flatMap(([key, range]) =>
    holder && key in holder ? [[`${path}.${key}`, field(holder, key, range)] as const] : [],
  );
}

/** Named by their places, from 1. */
export function places(path: string, list: readonly number[] | undefined, range: Range): Named[] {
  return list?.map((_, index) => [`${path}.${index + 1}`, field(list, String(index), range)]) ?? [];
}

/** How many of one kind a wave has. They keep their shares of its fronts, and a new kind comes with its first group. */
function waveCount(row: WaveRow, kind: WaveGroup['kind']): Figure {
  const [{ front, tier }] = row;
  const isCounted = (group: WaveGroup): boolean => group.kind === kind && !group.elite;
  const get = (): number => row.filter(isCounted).reduce((sum, { count }) => sum + count, 0);
  const refill = (groups: WaveRow): WaveRow => (row as WaveGroup[]).splice(0, Infinity, ...groups);
  const set = (value: number): (() => void) => {
    const total = get();
    const groups =
      total > 0
        ? row.map((group) => (isCounted(group) ? { ...group, count: (group.count * value) / total } : group))
        : [...row, groupOf(kind, value, front, tier)];
    const before = refill(groups.filter(({ count }) => count > 0));
    return () => void refill(before);
  };
  return { ...WAVE_COUNT, get, set };
}

/** Each wave can have any kind that is in `stageRows`, which are known to find their way about that stage. */
export function waves(path: string, rows: readonly WaveRow[], stageRows: readonly WaveRow[] = rows): Named[] {
  const kinds = MONSTER_KINDS.filter((kind) => stageRows.flat().some((group) => group.kind === kind));
  return rows.flatMap((row, index) =>
    kinds.map((kind): Named => [`${path}.${index + 1}.${kind}`, waveCount(row, kind)]),
  );
}
