import type { Arc } from '#server/nav/arc.ts';
import type { Player } from '#server/sim/party/player.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { AFFLICTIONS } from '#shared/content/horde.ts';
import { yawOf } from '#shared/core/math.ts';
import { TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { Affliction, MONSTER_SLOTS, MonsterState, type MovingMonsters } from '#shared/net/monster-columns.ts';
import type { Arrow } from './arrows.ts';
import { type Breed, BREEDS } from './breeds.ts';
import { createHistory } from './history.ts';
import { createMotion, type Motion } from './motion.ts';
import { SpatialHash } from './spatial-hash.ts';

/** What a monster is after, or is striking at: one of these, or else a player's seat. */
export const Target = { Nothing: -1, Nexus: -2, Piece: -3, Post: -4, Tower: -5, Road: -6 } as const;

/** A monster wider than this wades through smaller ones, and is kept in a hash of its own so that theirs can be fine. */
const SMALL_RADIUS = 0.5;

export const Layer = { Small: 0, Large: 1, Air: 2 } as const;
const HASH_CELL_METRES = [1.5, 4, 2];

/** A monster with no room waits longer each time running that it finds none, up to a limit. */
const WAIT = { stepsPerBalk: 4, maxSteps: 24 } as const;

export function layerOf({ flies, radius }: Breed): number {
  if (flies) return Layer.Air;
  return radius > SMALL_RADIUS ? Layer.Large : Layer.Small;
}

/** Everything that belongs to one monster, and that the next in its slot must not inherit. */
interface OwnColumns extends Omit<MovingMonsters, 'extent' | 'generation'> {
  readonly radius: Float32Array;
  readonly speed: Float32Array;
  /** The speed that it emerged with, which a patroller strolls below. */
  readonly fullSpeed: Float32Array;
  /** From -1 to 1: the lane that it takes on a road, or the height that it keeps in a swarm. */
  readonly leaning: Float32Array;
  readonly health: Float32Array;
  readonly fullHealth: Float32Array;
  readonly bornTick: Int32Array;
  /** The graph node that it stands on. */
  readonly node: Int32Array;
  /** Steps left in its state, or of standing in a queue; in a leap, steps so far. */
  readonly timer: Int16Array;
  /** No wound makes it flinch before this tick. */
  readonly steadyTick: Int32Array;

  /** When each affliction ends. */
  readonly fearTick: Int32Array;
  readonly ruptureTick: Int32Array;
  readonly slowTick: Int32Array;
  /** What is left of a knock, in metres a second. */
  readonly knockX: Float32Array;
  readonly knockZ: Float32Array;
  /** How far it still has to go to the Nexus, with the price of the pieces on the way. */
  readonly wayLeft: Float32Array;
  /** An index into `hashes`. */
  readonly layer: Uint8Array;

  /** An index into `BRAINS`. */
  readonly brain: Uint8Array;
  readonly goal: Int8Array;
  /** The seat that last hurt it, and the tick on which it forgets. */
  readonly provoker: Int8Array;
  readonly provokedTick: Int32Array;
  /** When it began its chase, or last had its quarry within reach. */
  readonly chaseTick: Int32Array;
  /** It ignores players before this tick. */
  readonly aloofTick: Int32Array;
  /** A marcher leaves its lane until this tick. */
  readonly detourTick: Int32Array;
  readonly victim: Int8Array;
  readonly victimPiece: Int32Array;
  /** The slot of the tower that it means by `Target.Tower`. */
  readonly tower: Int32Array;
  /** When its latest wind-up began. */
  readonly strikeTick: Int32Array;

  /** A patroller's patrol, by the route's order, and which of its points it will go to next. */
  readonly beat: Uint8Array;
  readonly post: Uint8Array;
  /** When it will walk on, and when it will next turn to look elsewhere. */
  readonly pauseTick: Int32Array;
  readonly glanceTick: Int32Array;
  /** When it first glimpsed someone, or in a chase when it last saw them. */
  readonly seenTick: Int32Array;

  /** Where it wants to go, and the cost from there to its goal, which settles who gives way. */
  readonly headingX: Float32Array;
  readonly headingZ: Float32Array;
  readonly remaining: Float32Array;
  /** The field to the Nexus that it last read, what that said, and the metres lost to changes of route. */
  readonly fieldVersion: Int32Array;
  readonly plannedCost: Float32Array;
  readonly setbacks: Float32Array;
  /** How many times running it has found no room to move. */
  readonly balks: Uint8Array;
  /** Going round those ahead: steps left, to which hand, flanks so far, and what remained before the first. */
  readonly flankSteps: Uint8Array;
  readonly flankHand: Int8Array;
  readonly flankTries: Uint8Array;
  readonly flankFrom: Float32Array;
}

export interface Horde extends OwnColumns, MovingMonsters {
  extent: number;
  alive: number;
  readonly ownColumns: readonly OwnColumns[keyof OwnColumns][];
  /** For each of the three ticks that share the stepping: its slots in use, and a slot with none free before it. */
  readonly phases: readonly { used: number; searchFrom: number }[];
  /** The living: small walkers, large walkers, and those that fly. */
  readonly small: SpatialHash;
  readonly large: SpatialHash;
  readonly air: SpatialHash;
  readonly hashes: readonly SpatialHash[];
  /** Of those that are leaping or falling. */
  readonly flights: Map<number, Arc>;
  readonly history: Float32Array;
  readonly arrows: Arrow[];
  lastArrowId: number;
  /** Tonight's ways as `packTrails` gives them, and the sides and fields from which they were traced. */
  trails: string;
  trailsBasis: string;
  /** By seat, the players that monsters notice on this tick. */
  readonly quarries: (Player | undefined)[];
  /** Working space for the monster being stepped. */
  readonly motion: Motion;
}

export function createHorde(): Horde {
  const ownColumns: OwnColumns[keyof OwnColumns][] = [];
  const own = <Column extends OwnColumns[keyof OwnColumns]>(Type: new (length: number) => Column): Column => {
    const column = new Type(MONSTER_SLOTS);
    ownColumns.push(column);
    return column;
  };
  const hashes = HASH_CELL_METRES.map((metres, layer) => {
    const radii = BREEDS.filter((breed) => layerOf(breed) === layer).map((breed) => breed.radius);
    return new SpatialHash(metres, Math.max(...radii));
  });
  // One literal, with nothing spread into it, keeps the engine's fast layout for so many fields.
  return {
    extent: 0,
    alive: 0,
    generation: new Uint16Array(MONSTER_SLOTS),
    x: own(Float32Array),
    y: own(Float32Array),
    z: own(Float32Array),
    vx: own(Float32Array),
    vy: own(Float32Array),
    vz: own(Float32Array),
    yaw: own(Float32Array),
    state: own(Uint8Array),
    mood: own(Uint8Array),
    kind: own(Uint8Array),
    tier: own(Uint8Array),
    elite: own(Uint8Array),
    strike: own(Uint8Array),
    afflictions: own(Uint8Array),
    vitality: own(Uint8Array),
    radius: own(Float32Array),
    speed: own(Float32Array),
    fullSpeed: own(Float32Array),
    leaning: own(Float32Array),
    health: own(Float32Array),
    fullHealth: own(Float32Array),
    bornTick: own(Int32Array),
    node: own(Int32Array),
    timer: own(Int16Array),
    steadyTick: own(Int32Array),
    fearTick: own(Int32Array),
    ruptureTick: own(Int32Array),
    slowTick: own(Int32Array),
    knockX: own(Float32Array),
    knockZ: own(Float32Array),
    wayLeft: own(Float32Array),
    layer: own(Uint8Array),
    brain: own(Uint8Array),
    goal: own(Int8Array),
    provoker: own(Int8Array),
    provokedTick: own(Int32Array),
    chaseTick: own(Int32Array),
    aloofTick: own(Int32Array),
    detourTick: own(Int32Array),
    victim: own(Int8Array),
    victimPiece: own(Int32Array),
    tower: own(Int32Array),
    strikeTick: own(Int32Array),
    beat: own(Uint8Array),
    post: own(Uint8Array),
    pauseTick: own(Int32Array),
    glanceTick: own(Int32Array),
    seenTick: own(Int32Array),
    headingX: own(Float32Array),
    headingZ: own(Float32Array),
    remaining: own(Float32Array),
    fieldVersion: own(Int32Array),
    plannedCost: own(Float32Array),
    setbacks: own(Float32Array),
    balks: own(Uint8Array),
    flankSteps: own(Uint8Array),
    flankHand: own(Int8Array),
    flankTries: own(Uint8Array),
    flankFrom: own(Float32Array),
    ownColumns,
    phases: Array.from({ length: TICKS_PER_PATCH }, (_, phase) => ({ used: 0, searchFrom: phase })),
    small: hashes[Layer.Small],
    large: hashes[Layer.Large],
    air: hashes[Layer.Air],
    hashes,
    flights: new Map(),
    history: createHistory(),
    arrows: [],
    lastArrowId: 0,
    trails: '',
    trailsBasis: '',
    quarries: Array.from({ length: MAX_PLAYERS }, () => undefined),
    motion: createMotion(),
  };
}

export function hashOf(horde: Horde, slot: number): SpatialHash {
  return horde.hashes[horde.layer[slot]];
}

/** Metres a second, as it is now. */
export function paceOf({ speed, afflictions }: Horde, slot: number): number {
  return afflictions[slot] & Affliction.slow ? speed[slot] * AFFLICTIONS.slowShare : speed[slot];
}

/** The lowest free slot of the least busy phase, wiped clean, or -1. The caller gives it a state. */
export function claimSlot(horde: Horde): number {
  const phase = horde.phases.reduce((least, other) => (other.used < least.used ? other : least));
  let slot = phase.searchFrom;
  while (slot < MONSTER_SLOTS && horde.state[slot] !== MonsterState.Free) slot += TICKS_PER_PATCH;
  if (slot >= MONSTER_SLOTS) return -1;
  phase.searchFrom = slot;
  phase.used++;
  horde.extent = Math.max(horde.extent, slot + 1);
  horde.generation[slot]++;
  for (const column of horde.ownColumns) column[slot] = 0;
  return slot;
}

export function releaseSlot(horde: Horde, slot: number): void {
  const phase = horde.phases[slot % TICKS_PER_PATCH];
  phase.used--;
  phase.searchFrom = Math.min(phase.searchFrom, slot);
  horde.state[slot] = MonsterState.Free;
  while (horde.extent > 0 && horde.state[horde.extent - 1] === MonsterState.Free) horde.extent--;
}

/** Stops a monster where it is, in a state that lasts so many steps. */
export function halt(horde: Horde, slot: number, state: MonsterState, steps: number): void {
  // Clients face a walker along its motion, so it stops facing that way.
  const walked = horde.state[slot] === MonsterState.Walk || horde.state[slot] === MonsterState.Leap;
  if (walked && (horde.vx[slot] !== 0 || horde.vz[slot] !== 0)) horde.yaw[slot] = yawOf(horde.vx[slot], horde.vz[slot]);
  horde.strike[slot] = 0;
  horde.state[slot] = state;
  horde.timer[slot] = steps;
  horde.vx[slot] = horde.vy[slot] = horde.vz[slot] = 0;
}

export function wait(horde: Horde, slot: number): void {
  const { balks, headingX, headingZ } = horde;
  if (balks[slot] < 255) balks[slot]++;
  halt(horde, slot, MonsterState.Walk, Math.min(WAIT.maxSteps, balks[slot] * WAIT.stepsPerBalk));
  const hasHeading = headingX[slot] !== 0 || headingZ[slot] !== 0;
  if (balks[slot] === 1 && hasHeading) horde.yaw[slot] = yawOf(headingX[slot], headingZ[slot]);
}
