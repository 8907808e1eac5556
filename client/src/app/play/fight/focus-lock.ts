import { bestTarget, bodyPoint, isInSight, type Outlook, targetBeside } from '#shared/combat/targeting.ts';
import { TARGETING } from '#shared/content/targeting.ts';
import {
  anglesTo,
  clamp,
  directionOf,
  distance,
  flatDistance,
  length2,
  type Vec2,
  type Vec3,
} from '#shared/core/math.ts';
import { monsterId, slotOfMonster } from '#shared/net/monster-columns.ts';

/** Of a full push towards the target, for each metre that circling has carried the hero outwards. */
const PULL_IN = { perMetre: 2.5, most: 0.7 } as const;
/** A push that is less straight than this is meant as a sideways one: a stick is never exact. */
const SIDEWAYS_SLACK = 0.25;

interface Push {
  readonly ahead: number;
  readonly right: number;
}

/** Which monster the player has locked on to, and how they move round it. */
export class FocusLock {
  /** The monster's id, or 0. */
  target = 0;
  /** The middle of its body. */
  at: Vec3 | undefined;
  private hiddenSeconds = 0;
  private circleMetres = Infinity;

  toggle(outlook: Outlook): void {
    this.take(outlook, this.target ? -1 : bestTarget(outlook, TARGETING.focus));
  }

  shift(outlook: Outlook, side: 'left' | 'right'): void {
    const slot = slotOfMonster(outlook.monsters, this.target);
    const next = slot < 0 ? -1 : targetBeside(outlook, TARGETING.focus.reach, slot, side);
    if (next >= 0) this.take(outlook, next);
  }

  release(): void {
    this.target = 0;
    this.at = undefined;
  }

  /** Keeps up with the target, and lets go of one that is dead, far off or long hidden. */
  follow(outlook: Outlook, dt: number): void {
    const slot = slotOfMonster(outlook.monsters, this.target);
    if (slot < 0) return this.release();
    this.at = bodyPoint(outlook.monsters, slot);
    this.hiddenSeconds = isInSight(outlook, slot) ? 0 : this.hiddenSeconds + dt;
    const isFar = distance(outlook.from, this.at) > TARGETING.leashMetres;
    if (isFar || this.hiddenSeconds > TARGETING.hiddenSeconds) this.release();
  }

  /** The way in the world that a push asks for. Ahead is towards the target, or with none where the camera looks. */
  wayOf(hero: Vec3, push: Push, cameraYaw: number): Vec2 {
    const { ahead, right } = this.circle(hero, push);
    const { x, z } = directionOf(this.at ? anglesTo(hero, this.at).yaw : cameraYaw, 0);
    return { x: ahead * x - right * z, z: ahead * z + right * x };
  }

  /** Steps along a tangent spiral outwards, so a sideways push is bent in by as much as holds the distance. */
  private circle(hero: Vec3, push: Push): Push {
    if (!this.at || Math.abs(push.ahead) >= Math.abs(push.right) * SIDEWAYS_SLACK) {
      this.circleMetres = Infinity;
      return push;
    }
    const metres = flatDistance(hero, this.at);
    // A monster that closes in shrinks the circle. Backing away from it is for the player to do.
    this.circleMetres = Math.min(this.circleMetres, metres);
    const inwards = clamp((metres - this.circleMetres) * PULL_IN.perMetre, 0, PULL_IN.most);
    const scale = Math.abs(push.right) / length2(inwards, 1);
    return { ahead: inwards * scale, right: Math.sign(push.right) * scale };
  }

  private take({ monsters }: Outlook, slot: number): void {
    if (slot < 0) return this.release();
    this.target = monsterId(monsters, slot);
    this.at = bodyPoint(monsters, slot);
    this.hiddenSeconds = 0;
    this.circleMetres = Infinity;
  }
}
