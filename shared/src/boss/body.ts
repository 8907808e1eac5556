import { BOSS, GIANT, type Girth } from '#shared/content/boss.ts';
import { pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { type Frame, fromFrame } from '#shared/world/frame.ts';
import { BOSS_RIDE } from '#shared/world/mover.ts';
import type { Body, Physics } from '#shared/world/physics.ts';
import { prism, type Solid } from '#shared/world/solid.ts';
import type { Act, Lair } from './act.ts';
import { type BossPose, poseAt, trunkFrame } from './pose.ts';

/** All the room that its solids move through, about the middle of its lair. */
const ROOM = vec3(BOSS.roamRadius + 7, 14, BOSS.roamRadius + 7);

/** The corners of one level of the trunk, counter-clockwise from above, starting at the front. */
export function outlineOf({ y, halfWidth, halfDepth }: Girth): Vec3[] {
  const [x, z] = [halfWidth * GIANT.flatShare, halfDepth * GIANT.flatShare];
  const half = [vec3(-x, y, halfDepth), vec3(x, y, halfDepth), vec3(halfWidth, y, z), vec3(halfWidth, y, -z)];
  return [...half, ...half.map((corner) => vec3(-corner.x, y, -corner.z))];
}

function armour(lower: Girth, upper: Girth): Solid {
  return { shape: 'hull', mesh: prism(outlineOf(lower), outlineOf(upper)), surface: 'iron', traits: ['climbable'] };
}

const { hem, waist, chest, collar, head, legs } = GIANT;
const TRUNK: readonly Solid[] = [
  armour(hem, waist),
  armour(waist, chest),
  armour(chest, collar),
  { shape: 'box', ...head, yaw: 0, surface: 'iron', traits: [] },
];
/** One column for both, so that nobody is under the trunk as it comes down. */
const LEGS: Solid = { ...armour({ ...legs, y: -1 }, { ...legs, y: legs.height }), traits: [] };

interface Part {
  readonly body: Body;
  readonly rest: Vec3;
}

function place({ body, rest }: Part, frame: Frame): void {
  const [yawSin, yawCos] = [Math.sin(frame.yaw / 2), Math.cos(frame.yaw / 2)];
  const [leanSin, leanCos] = [Math.sin(frame.lean / 2), Math.cos(frame.lean / 2)];
  body.collider.setTranslation(fromFrame(frame, rest));
  body.collider.setRotation({ x: yawCos * leanSin, y: yawSin * leanCos, z: -yawSin * leanSin, w: yawCos * leanCos });
}

/** The giant's solids in one site, and the acts that move them. Its arms and its glaive block nothing. */
export class BossBody {
  readonly lair: Lair;
  private schedule: readonly Act[] = [];
  private readonly trunk: readonly Part[];
  private readonly legs: Part;
  private latest: { clock: number; frame: Frame } | undefined;

  constructor(physics: Physics, lair: Lair) {
    this.lair = lair;
    const room = { min: pointAlong(lair.at, ROOM, -1), max: pointAlong(lair.at, ROOM, 1) };
    const add = (solid: Solid): Part => {
      const body = physics.addRoaming(solid, { type: 'mover', index: BOSS_RIDE }, room);
      return { body, rest: body.collider.translation() };
    };
    this.trunk = TRUNK.map(add);
    this.legs = add(LEGS);
    this.setClock(0);
  }

  /** The latest few, oldest first. Empty while it sleeps. */
  get acts(): readonly Act[] {
    return this.schedule;
  }

  set acts(acts: readonly Act[]) {
    this.schedule = acts;
    this.latest = undefined;
  }

  poseAt(clock: number): BossPose {
    return poseAt(this.lair, this.schedule, clock);
  }

  /** Of the trunk, which holds and seals are fixed to. */
  frameAt(clock: number): Frame {
    if (this.latest?.clock !== clock) this.latest = { clock, frame: trunkFrame(this.poseAt(clock)) };
    return this.latest.frame;
  }

  setClock(clock: number): void {
    const pose = this.poseAt(clock);
    const frame = trunkFrame(pose);
    for (const part of this.trunk) place(part, frame);
    place(this.legs, { at: pose, yaw: pose.yaw, lean: 0 });
  }
}
