import type { Body, Physics } from '#shared/world/physics.ts';
import type { Plan, Slot } from './grid.ts';
import { pieceJoints } from './piece-points.ts';
import { pieceSolid } from './piece-solid.ts';

interface Entry {
  readonly plan: Plan;
  readonly body: Body;
  readonly joints: readonly number[];
}

/** The sparse build grid: which plan stands in which slot, its collider, and what it touches. */
export class Fort {
  private readonly physics: Physics;
  private readonly entries = new Map<Slot, Entry>();
  private readonly slotsAtJoint = new Map<number, Set<Slot>>();

  constructor(physics: Physics) {
    this.physics = physics;
  }

  get size(): number {
    return this.entries.size;
  }

  get(slot: Slot): Plan | undefined {
    return this.entries.get(slot)?.plan;
  }

  plans(): Plan[] {
    return Array.from(this.entries.values(), (entry) => entry.plan);
  }

  /** Replaces whatever was in the slot. */
  set(plan: Plan): void {
    const { slot } = plan;
    this.remove(slot);
    const joints = pieceJoints(plan);
    this.entries.set(slot, { plan, joints, body: this.physics.add(pieceSolid(plan), { type: 'piece', slot }) });
    for (const joint of joints) {
      this.slotsAtJoint.set(joint, (this.slotsAtJoint.get(joint) ?? new Set<Slot>()).add(slot));
    }
  }

  remove(slot: Slot): void {
    const entry = this.entries.get(slot);
    if (!entry) return;
    this.entries.delete(slot);
    this.physics.remove(entry.body);
    for (const joint of entry.joints) {
      const slots = this.slotsAtJoint.get(joint);
      slots?.delete(slot);
      if (slots?.size === 0) this.slotsAtJoint.delete(joint);
    }
  }

  /** The standing pieces that a plan touches, or would touch. */
  neighbours(plan: Plan): Slot[] {
    const entry = this.entries.get(plan.slot);
    const touching = new Set<Slot>();
    for (const joint of entry?.plan === plan ? entry.joints : pieceJoints(plan)) {
      this.slotsAtJoint.get(joint)?.forEach((slot) => touching.add(slot));
    }
    touching.delete(plan.slot);
    return [...touching];
  }
}
