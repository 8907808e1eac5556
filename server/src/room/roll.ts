import { LIMITS } from './limits.ts';

/** An identity, and the whole seconds that it has spent in the room. */
export type Stay = [identity: string, seconds: number];

/** Those who have been in a room. A lock lets them by, and they may open its save. */
export class Roll {
  private readonly seconds = new Map<string, number>();

  get stays(): Stay[] {
    return [...this.seconds];
  }

  has(identity: string): boolean {
    return this.seconds.has(identity);
  }

  /** -1 for a stranger. */
  secondsOf(identity: string): number {
    return this.seconds.get(identity) ?? -1;
  }

  /** Past the limit, whoever has spent least time here is forgotten, so that passers-by displace only one another. */
  add(identity: string, present: ReadonlySet<string>): void {
    const { seconds } = this;
    seconds.set(identity, seconds.get(identity) ?? 0);
    if (seconds.size <= LIMITS.roomMembers) return;
    const [[briefest]] = this.stays.filter(([each]) => !present.has(each)).toSorted(([, a], [, b]) => a - b);
    seconds.delete(briefest);
  }

  remove(identity: string): void {
    this.seconds.delete(identity);
  }

  countSecond(present: ReadonlySet<string>): void {
    for (const identity of present) if (this.has(identity)) this.seconds.set(identity, this.secondsOf(identity) + 1);
  }

  recall(stays: readonly Stay[]): void {
    for (const [identity, seconds] of stays) this.seconds.set(identity, seconds);
  }
}
