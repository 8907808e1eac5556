/** A long job that pauses wherever it yields. It yields how far along it is, from 0 to 1. */
export type Work<Result = void> = Generator<number, Result, undefined>;

/** The same job, as the stretch of a larger one that runs from `from` to `to`. */
export function* portion<Result>(work: Work<Result>, from: number, to: number): Work<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** Visits each index below `count`, and pauses after every `perSlice` of them. */
export function* inSlices(count: number, perSlice: number, visit: (index: number) => void): Work {
  for (let index = 0; index < count; index++) {
    visit(index);
    if ((index + 1) % perSlice === 0 || index + 1 === count) yield (index + 1) / count;
  }
}

/** Does the whole job now. */
export function finish<Result>(work: Work<Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
