import { setImmediate } from 'node:timers/promises';
import { type BakedLevel, bakeInSlices } from '#server/nav/bake.ts';
import { portion, type Work } from '#shared/core/work.ts';
import type { Level } from '#shared/world/level.ts';

/** Of the whole job. Baking has the rest. */
const GENERATING_SHARE = 0.15;

/** Hands out turns of the event loop one at a time, so that many rooms making levels stall ticks no more than one. */
export class Turns {
  private last: Promise<void> = Promise.resolve();

  next(): Promise<void> {
    return (this.last = this.last.then(() => setImmediate()));
  }
}

export function* generateAndBake(generating: Work<Level>): Work<BakedLevel> {
  const level = yield* portion(generating, 0, GENERATING_SHARE);
  return yield* portion(bakeInSlices(level), GENERATING_SHARE, 1);
}

/** Makes a room's levels and saved worlds, a slice on each turn. A job that is called off runs its `finally` blocks. */
export class LevelMaker {
  /** From 0 to 1 while a level is being made. */
  progress: number | undefined;
  private readonly turns: Turns;
  private work: Work<unknown> | undefined;

  constructor(turns: Turns) {
    this.turns = turns;
  }

  make(generating: Work<Level>, deliver: (baked: BakedLevel) => void): Promise<void> {
    return this.run(generateAndBake(generating), deliver);
  }

  /** Takes the place of any job under way. `deliver` is not called for a job that is called off. */
  async run<Result>(work: Work<Result>, deliver: (result: Result) => void): Promise<void> {
    this.cancel();
    this.work = work;
    this.progress = 0;
    for (;;) {
      // oxlint-disable-next-line no-await-in-loop -- one slice a turn is the point
      await this.turns.next();
      if (this.work !== work) return;
      const step = work.next();
      if (step.done) {
        this.cancel();
        return deliver(step.value);
      }
      this.progress = step.value;
    }
  }

  cancel(): void {
    this.work?.return(undefined);
    this.work = this.progress = undefined;
  }
}
