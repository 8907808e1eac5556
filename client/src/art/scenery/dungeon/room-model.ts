import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { inSlices, portion, type Work } from '#shared/core/work.ts';
import { type Fitting, FURNITURE, isMasonry } from '#shared/world/dungeon-fittings.ts';
import type { Dungeon } from '#shared/world/dungeon.ts';
import type { Bounds } from '#shared/world/solid.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { bakeLight } from './baked-light.ts';
import { drawGate } from './doorways.ts';
import { drawCarpet, drawSigil, LITTER } from './floor-marks.ts';
import { FURNITURE_MODELS } from './furniture.ts';
import { LabBuilder, type Layer, LAYERS, type Plume } from './lab-builder.ts';
import { MASONRY_MODELS } from './masonry.ts';
import { RoomPlan } from './room-plan.ts';

/** One room, in the world's own space. */
export interface RoomModel {
  readonly layers: ReadonlyMap<Layer, BufferGeometry>;
  /** In the door by which it is entered, shut. */
  readonly gate: BufferGeometry | undefined;
  /** At rest, by the index of their movers. */
  readonly pistons: ReadonlyMap<number, BufferGeometry>;
  readonly lamps: readonly Lamp[];
  readonly plumes: readonly Plume[];
}

const DRAWING_SHARE = 0.6;
const SEEDS_A_ROOM = 1000;
/** A sconce moves this far along its wall to hang on a post. */
const SCONCE_SLIDE = 2.1;
const LITTER_METRES = { areaEach: 30, margin: 1.6 } as const;
const CARPET = { halfWidth: 2.2, margin: 2.5 } as const;
/** Of the arena's half width: the circle that the giant keeps within. */
const ARENA_CIRCLE = 0.58;

function standAt(b: LabBuilder, { at, yaw }: { at: Vec3; yaw: number }, draw: () => void): void {
  b.place({ at: [at.x, at.y, at.z], turn: yaw }, draw);
}

function onNearestPost(sconce: Fitting, { innerPosts }: RoomPlan): Fitting {
  const isBeside = ({ x, y, z }: Vec3): boolean =>
    y < sconce.at.y && sconce.at.y - y < 5 && distance(vec3(x, sconce.at.y, z), sconce.at) < SCONCE_SLIDE;
  const post = innerPosts.find(isBeside);
  if (!post) return sconce;
  const out = FURNITURE.sconce.size.z * 0.9;
  return {
    ...sconce,
    at: vec3(post.x + Math.sin(sconce.yaw) * out, sconce.at.y - 0.5, post.z + Math.cos(sconce.yaw) * out),
  };
}

function drawFitting(b: LabBuilder, given: Fitting, plan: RoomPlan): void {
  // High in a hall the windows give the light.
  if (given.kind === 'sconce' && plan.isLofty(given.at)) return;
  const fitting = given.kind === 'sconce' ? onNearestPost(given, plan) : given;
  standAt(b, fitting, () => {
    if (isMasonry(fitting)) return MASONRY_MODELS[fitting.kind](b, fitting, plan);
    const layer = FURNITURE[fitting.kind].surface ? 'furniture' : 'shell';
    b.inLayer(layer, () => FURNITURE_MODELS[fitting.kind](b, plan.theme, plan.ceilingY - fitting.at.y));
  });
}

/** Mostly towards the walls, where feet have not cleared it. */
function strewLitter(b: LabBuilder, { min, max }: Bounds, plan: RoomPlan): void {
  const { random } = b;
  const { areaEach, margin } = LITTER_METRES;
  const outward = (from: number, to: number): number =>
    (from + to) / 2 + random.pick([-1, 1]) * Math.sqrt(random.next()) * ((to - from) / 2 - margin);
  for (let left = ((max.x - min.x) * (max.z - min.z)) / areaEach; left > 0; left--) {
    const at = vec3(outward(min.x, max.x), min.y, outward(min.z, max.z));
    if (!plan.hasFloor(at) || !plan.isClear(at, 0.5, 1)) continue;
    standAt(b, { at, yaw: random.range(0, 6) }, () => LITTER[random.pick(plan.theme.litter)](b, plan.theme));
  }
}

/** Along the room's longer side. */
function layCarpet(b: LabBuilder, { room, theme }: RoomPlan): void {
  const [{ min, max }] = room.boxes;
  const [width, depth] = [max.x - min.x, max.z - min.z];
  const lie = { at: vec3((min.x + max.x) / 2, min.y, (min.z + max.z) / 2), yaw: width > depth ? Math.PI / 2 : 0 };
  standAt(b, lie, () => drawCarpet(b, CARPET.halfWidth, Math.max(width, depth) / 2 - CARPET.margin, theme));
}

/** Something that moves, and so is lit only by its own lamps. */
function* buildPart(draw: (b: LabBuilder) => void): Work<BufferGeometry> {
  const b = new LabBuilder(1);
  draw(b);
  const geometry = b.toGeometry();
  yield* portion(bakeLight(geometry, b.lamps, []), 1, 1);
  return geometry;
}

/** Door frames take their posts before the walls do, and sconces need the walls' posts. */
function drawingOrder({ kind }: Fitting): number {
  return ['doorway', 'brickedExit', 'wall'].includes(kind) ? Number(kind === 'wall') : 2;
}

function dressFloor(b: LabBuilder, plan: RoomPlan, { arena, rooms }: Dungeon): void {
  for (const box of plan.room.boxes) strewLitter(b, box, plan);
  if (plan.theme.hasCarpet) layCarpet(b, plan);
  if (plan.room !== rooms[arena.room]) return;
  standAt(b, { at: arena.center, yaw: arena.yaw }, () => drawSigil(b, arena.half * ARENA_CIRCLE, plan.theme.glow, 0.4));
}

/** Each fitting is drawn and lit by itself, so that no one step of the work holds up a frame. */
function* buildLayers(dungeon: Dungeon, plan: RoomPlan, seed: number): Work<Omit<RoomModel, 'gate' | 'pistons'>> {
  const fittings = plan.room.fittings.toSorted((one, other) => drawingOrder(one) - drawingOrder(other));
  const parts: { b: LabBuilder; whole: BufferGeometry }[] = [];
  const drawing = inSlices(fittings.length + 1, 1, (at) => {
    const b = new LabBuilder(seed * SEEDS_A_ROOM + at);
    if (at < fittings.length) drawFitting(b, fittings[at], plan);
    else dressFloor(b, plan, dungeon);
    parts.push({ b, whole: b.toGeometry() });
  });
  yield* portion(drawing, 0, DRAWING_SHARE);
  const lamps = parts.flatMap(({ b }) => b.lamps);
  for (const { whole } of parts) yield* portion(bakeLight(whole, lamps, plan.obstacles), DRAWING_SHARE, DRAWING_SHARE);
  const runs = parts.flatMap(({ b, whole }) => b.split(whole));
  const layers = new Map<Layer, BufferGeometry>();
  for (const wanted of LAYERS) {
    const pieces = runs.filter(({ layer }) => layer === wanted).map(({ geometry }) => geometry);
    if (pieces.length > 0) layers.set(wanted, mergeGeometries(pieces));
    yield 1;
  }
  return { layers, lamps, plumes: parts.flatMap(({ b }) => b.plumes) };
}

/** The same room always gives the same model, so every player sees the same things on its walls. */
export function* buildRoom(dungeon: Dungeon, index: number): Work<RoomModel> {
  const plan = new RoomPlan(dungeon, index);
  const fixed = yield* buildLayers(dungeon, plan, index);
  const pistons = new Map<number, BufferGeometry>();
  for (const { room, mover, piston } of dungeon.elevators)
    if (room === index) pistons.set(mover, yield* buildPart((b) => drawFitting(b, piston, plan)));
  const door = dungeon.doors.find(({ rooms }) => rooms[1] === index);
  const gate = door && (yield* buildPart((b) => standAt(b, door, () => drawGate(b))));
  return { ...fixed, gate, pistons };
}
