import { vec3 } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import type { Work } from '#shared/core/work.ts';
import type { Bounds } from '#shared/world/solid.ts';
import { type DungeonOptions, LAYOUT } from './figures.ts';
import { floorsOf, footprintOf, type Pose, poseAgainst, poseExit } from './pose.ts';
import { BOSS_ROOM, START_ROOM } from './rooms/ends.ts';
import type { Exit, RoomTemplate } from './template.ts';
import { ROOM_TEMPLATES } from './templates.ts';

/** A room's place in a layout. */
export interface Plot {
  readonly template: RoomTemplate;
  readonly pose: Pose;
  /** -1 for the start. */
  readonly parent: number;
  readonly depth: number;
  /** Those of the template's exits that are doors. The first is the way in, but for the start. */
  readonly doors: Exit[];
}

export interface Layout {
  readonly plots: readonly Plot[];
  /** How many rooms were tried, those that did not fit included. */
  readonly tries: number;
  /** How often it started over. */
  readonly restarts: number;
}

/** An exit that has no room behind it. */
interface Opening {
  readonly room: number;
  /** As its template has it. */
  readonly exit: Exit;
  misfits: number;
}

/** Boxes are filed under each square of this size that they meet, so a try costs the same in a dungeon of any size. */
const BUCKET_METRES = 32;
const MOST_RESTARTS = 200;

function bucketsOf({ min, max }: Bounds): string[] {
  const keys: string[] = [];
  for (let x = Math.floor(min.x / BUCKET_METRES); x * BUCKET_METRES < max.x; x++) {
    for (let z = Math.floor(min.z / BUCKET_METRES); z * BUCKET_METRES < max.z; z++) keys.push(`${x} ${z}`);
  }
  return keys;
}

function overlap(a: Bounds, b: Bounds): boolean {
  return (['x', 'y', 'z'] as const).every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis]);
}

/** One attempt at a layout. */
class Draft {
  readonly plots: Plot[] = [];
  tries = 0;
  private readonly random: Random;
  private readonly options: DungeonOptions;
  private readonly buckets = new Map<string, Bounds[]>();
  /** Each template as often as its weight. */
  private readonly deck: readonly RoomTemplate[];
  private readonly awaited: Set<RoomTemplate>;
  private readonly open: Opening[] = [];
  private readonly givenUp: Opening[] = [];
  private newest: Opening[] = [];

  constructor(random: Random, options: DungeonOptions) {
    this.random = random;
    this.options = options;
    const allowed = ROOM_TEMPLATES.filter(({ needs }) => !needs || (options.floors > 1 && options[needs]));
    this.deck = allowed.flatMap((template) => Array.from({ length: template.weight }, () => template));
    this.awaited = new Set(allowed.filter(({ due }) => due !== undefined));
    this.place({ template: START_ROOM, pose: { at: vec3(), turns: 0 }, parent: -1, depth: 0, doors: [] });
  }

  /** Returns whether a room was added before the tries ran out. */
  addRoom(): boolean {
    const { random, open } = this;
    const isPassage = this.plots[this.plots.length - 1].template.passage;
    const due = this.dueTemplate();
    for (let tried = 0; tried < LAYOUT.triesPerRoom && open.length > 0; tried++) {
      const isOnward = (isPassage && tried < LAYOUT.passageTries) || random.next() < LAYOUT.onwardChance;
      const opening = random.pick(isOnward && this.newest.length > 0 ? this.newest : open);
      const template = due ?? random.pick(this.deck);
      if (template === this.plots[opening.room].template) continue;
      if (this.attach(template, random.pick(template.exits), opening)) return true;
      if (++opening.misfits < LAYOUT.triesPerExit) continue;
      this.close(opening);
      this.givenUp.push(opening);
    }
    return false;
  }

  /** As far from the start as it fits. */
  addBoss(): boolean {
    const depthOf = ({ room }: Opening): number => this.plots[room].depth;
    return [...this.open, ...this.givenUp]
      .filter((opening) => depthOf(opening) > 0)
      .toSorted((a, b) => depthOf(b) - depthOf(a))
      .some((opening) => this.attach(BOSS_ROOM, BOSS_ROOM.exits[0], opening));
  }

  /** One whose time has come, or that would otherwise be left out for want of rooms. */
  private dueTemplate(): RoomTemplate | undefined {
    const { rooms } = this.options;
    const placed = this.plots.length;
    const isShort = rooms - 1 - placed <= this.awaited.size;
    return [...this.awaited].find(({ due = 1 }) => isShort || placed >= due * rooms);
  }

  private attach(template: RoomTemplate, entrance: Exit, opening: Opening): boolean {
    this.tries++;
    const parent = this.plots[opening.room];
    const pose = poseAgainst(poseExit(parent.pose, opening.exit), entrance);
    if (floorsOf(template, pose).some((floor) => floor < 0 || floor >= this.options.floors)) return false;
    if (footprintOf(template, pose).some((box) => this.isTaken(box))) return false;
    parent.doors.push(opening.exit);
    this.close(opening);
    this.place({ template, pose, parent: opening.room, depth: parent.depth + 1, doors: [entrance] });
    return true;
  }

  private isTaken(box: Bounds): boolean {
    return bucketsOf(box).some((key) => this.buckets.get(key)?.some((other) => overlap(box, other)));
  }

  private place(plot: Plot): void {
    const { template, pose, doors } = plot;
    const room = this.plots.push(plot) - 1;
    for (const box of footprintOf(template, pose)) {
      for (const key of bucketsOf(box)) this.buckets.set(key, [...(this.buckets.get(key) ?? []), box]);
    }
    this.awaited.delete(template);
    this.newest = template.exits.filter((exit) => !doors.includes(exit)).map((exit) => ({ room, exit, misfits: 0 }));
    this.open.push(...this.newest);
  }

  private close(opening: Opening): void {
    for (const list of [this.open, this.newest]) {
      const index = list.lastIndexOf(opening);
      if (index >= 0) list.splice(index, 1);
    }
  }
}

/** Which rooms a dungeon has, and where. It pauses after each, and starts over with the same dice if it gets stuck. */
export function* layOut(seed: number, options: DungeonOptions): Work<Layout> {
  const random = createRandom(seed);
  let tries = 0;
  let furthest = 0;
  for (let restarts = 0; restarts <= MOST_RESTARTS; restarts++) {
    const draft = new Draft(random, options);
    const { plots } = draft;
    while (plots.length < options.rooms - 1 && draft.addRoom()) {
      furthest = Math.max(furthest, plots.length / options.rooms);
      yield furthest;
    }
    const isDone = plots.length === options.rooms - 1 && draft.addBoss();
    tries += draft.tries;
    if (isDone) return { plots, tries, restarts };
  }
  throw new Error(`Seed ${seed} has no layout of ${options.rooms} rooms`);
}
