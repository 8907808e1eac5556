import { angleBetween, flatDistance, lerp, TAU, type Vec2, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import type { Area } from '#shared/world/level.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import { toWorld } from '#shared/world/solid.ts';
import type { Structure } from '#shared/world/structures.ts';
import { COURSE, type Leg } from './course.ts';
import { LESSONS } from './signs.ts';
import { centred, rounded, Trail } from './trail.ts';

/** The line that the legs follow: it turns left, and closes on the peak by `pitch` metres a turn. */
const SPIRAL = { radius: 141, pitch: 41.5, startHeight: 30, searchStep: 0.01 } as const;
const LANDING = { radius: 5, shrineRadius: 6.5, roughness: 0.06, sides: [0, 0.3, 0.5, 0.7] } as const;
/** Wider than a landing, so that nobody crosses one without reaching its checkpoint. */
const CHECKPOINT_RADIUS = 9;
const SIGN = { radius: 6, aside: 2.9, gap: 7.5 } as const;
const CAVE = { halfWidth: 12, wall: 5, headroom: 16, roof: 5, eaves: 3 } as const;
const SUMMIT = { radius: 13, gateScale: 2.2, gateAhead: -6, pagodaAhead: 6 } as const;

export interface Course {
  readonly trail: Trail;
  /** What is seen from afar, and so belongs to no section. */
  readonly landmarks: Structure[];
  readonly areas: Area[];
  /** A checkpoint for each shrine. The level's own are saved, and start out as these. */
  readonly shrines: Checkpoint[];
  /** The foot of the summit gate. */
  readonly gate: Vec3;
}

function onSpiral(angle: number, swerve: number): Vec2 {
  const radius = Math.max(0, SPIRAL.radius - (SPIRAL.pitch * angle) / TAU) + swerve;
  return { x: -Math.cos(angle) * radius, z: Math.sin(angle) * radius };
}

/** How far ahead a leg's features reach, found by laying them where they do not count. */
function measure({ features }: Leg): number {
  const draft = new Trail(vec3());
  for (const lay of features) lay(draft);
  return draft.head.z;
}

function landingRadius(leg: Leg | undefined): number {
  if (!leg) return SUMMIT.radius;
  return leg.shrine ? LANDING.shrineRadius : LANDING.radius;
}

/** The rim of a landing, with one straight side square to the way in and one square to the way out. */
function landingOutline({ random }: Trail, radius: number, turn: number): Vec2[] {
  const half = (from: number, to: number): { angle: number; reach: number }[] =>
    LANDING.sides.map((share) => ({
      angle: lerp(from, to, share),
      reach: share === 0 ? radius : radius * (1 + random.range(0, LANDING.roughness)),
    }));
  const sides = [...half(-TAU / 2, turn), ...half(turn, TAU / 2)];
  return sides.map(({ angle, reach }, index) => {
    const next = sides[(index + 1) % sides.length];
    const between = next.angle - angle;
    const along = (next.reach - reach * Math.cos(between)) / Math.sin(between);
    const { x, z } = toWorld(vec3(), angle, vec3(along, 0, reach));
    return { x, z };
  });
}

/** Stands things round the landing at the head. `bend` is the share of a turn by which its sides are off square. */
function dressLanding(trail: Trail, { shrine, cave, signs = [] }: Leg, radius: number, bend: number): void {
  const rim = (turn: number, inset: number): Vec3 =>
    toWorld(trail.head, trail.yaw + turn * TAU, vec3(0, 0, radius - inset));
  if (shrine) {
    trail.ornament('shrine', rim(0.25 - bend, 1.3), 1, 0.75 - bend);
    for (const turn of [0.19, 0.31]) trail.ornament('stoneLantern', rim(turn - bend, 0.9), 0.8);
    const foliage = trail.random.pick(['maple', 'cherry', 'ginkgo'] as const);
    trail.add({ kind: 'tree', at: rim(-0.25 - bend, 0.8), yaw: trail.yaw, foliage, scale: 1 });
  } else {
    if (cave) trail.ornament('stoneLantern', rim(-0.25 - bend, 0.8), 0.8);
    else trail.pine(rim(-0.25 - bend, 0.7));
    trail.ornament('stoneLantern', rim(0.25 - bend, 0.8), 0.8);
  }
  for (const [index, id] of signs.entries()) {
    const at = trail.point(-SIGN.aside, 0, radius - 2.5 + index * SIGN.gap);
    trail.signs.push({ id: `escape-${id}`, at, yaw: trail.yaw + TAU / 2, radius: SIGN.radius, text: LESSONS[id] });
  }
}

/** Walls and a roof from the middle of the landing behind the head to the middle of the one after `length`. */
function roofOver(trail: Trail, length: number, top: number): void {
  const { halfWidth, wall, headroom, roof, eaves } = CAVE;
  const [near, far] = [-length - LANDING.radius, LANDING.radius];
  const y = top - trail.head.y + headroom;
  for (const hand of [-1, 1]) trail.rock({ x: centred(wall, hand * (halfWidth + wall / 2)), z: [near, far], y });
  const x = centred((halfWidth + wall) * 2);
  trail.rock({ kind: 'caveRoof', x, z: [near - eaves, far + eaves], y: y + roof, thickness: roof, spread: 1.08 });
  for (const share of [0.2, 0.5, 0.8]) {
    trail.pine(trail.point(trail.random.range(-halfWidth, halfWidth), y + roof, lerp(near, far, share)));
  }
}

function layFeatures(trail: Trail, leg: Leg): void {
  const start = trail.head;
  for (const lay of leg.features) lay(trail);
  trail.ground = 'grass';
  if (leg.cave) roofOver(trail, flatDistance(start, trail.head), Math.max(start.y, trail.head.y));
}

function laySummit(trail: Trail): { summit: Structure[]; gate: Vec3 } {
  const { radius, gateScale, gateAhead, pagodaAhead } = SUMMIT;
  trail.advance(radius);
  const gate = trail.point(0, 0, gateAhead);
  const yaw = trail.yaw + TAU / 2;
  trail.walk(0, 0, gateAhead);
  const summit: Structure[] = [
    trail.pillar(trail.head, landingOutline(trail, radius, 0), 'stone'),
    { kind: 'torii', at: gate, yaw, scale: gateScale },
    { kind: 'pagoda', at: trail.point(0, 0, pagodaAhead), yaw, scale: 1 },
    ...[-1, 1].flatMap((hand): Structure[] => [
      { kind: 'tree', at: trail.point(hand * (radius - 3), 0, 0), yaw: hand, foliage: 'cherry', scale: 1.5 },
      { kind: 'stoneLantern', at: trail.point(hand * 4, 0, 1.5 - radius), yaw, scale: 1.2 },
    ]),
  ];
  return { summit, gate };
}

/** Lays the whole course. Every call gives the same one. */
export function layCourse(): Course {
  const trail = new Trail(vec3(-SPIRAL.radius, SPIRAL.startHeight, -LANDING.shrineRadius));
  const legs = COURSE.flatMap((stretch, order) => stretch.legs.map((leg) => ({ leg, order })));
  const [landmarks, areas, shrines]: [Structure[], Area[], Checkpoint[]] = [[], [], []];
  let angle = 0;
  for (const [index, { leg, order }] of legs.entries()) {
    const radius = landingRadius(leg);
    trail.section = COURSE[order].id;
    trail.ground = leg.cave ? 'stone' : 'grass';
    trail.advance(radius);
    const reach = radius + measure(leg) + landingRadius(legs.at(index + 1)?.leg);
    const limit = angle + TAU / 2;
    while (angle < limit && flatDistance(trail.head, onSpiral(angle, leg.swerve ?? 0)) < reach)
      angle += SPIRAL.searchStep;
    const aim = leg.atPeak ? vec3() : onSpiral(angle, leg.swerve ?? 0);
    const turn = angleBetween(trail.yaw, yawOf(aim.x - trail.head.x, aim.z - trail.head.z));
    landmarks.push(trail.pillar(trail.head, landingOutline(trail, radius, turn), leg.shrine ? 'stone' : trail.ground));
    trail.turn(turn);
    trail.walk(0, 0, 0);
    dressLanding(trail, leg, radius, turn / 2 / TAU);
    if (leg === COURSE[order].legs[0]) areas.push({ name: COURSE[order].name, center: trail.head, radius });
    if (leg.shrine) {
      const ahead = legs.slice(index + 1).find((later) => later.leg.shrine)?.order ?? order;
      const sections = COURSE.slice(Math.max(0, order - 1), ahead + 2).map(({ id }) => id);
      shrines.push({
        name: leg.shrine,
        at: trail.head,
        yaw: rounded(angleBetween(0, trail.yaw)),
        radius: CHECKPOINT_RADIUS,
        sections,
      });
    }
    trail.advance(radius);
    layFeatures(trail, leg);
  }
  const { summit, gate } = laySummit(trail);
  return { trail, landmarks: [...landmarks, ...summit], areas, shrines, gate };
}
