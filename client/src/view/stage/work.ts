import type { Work } from '#shared/core/work.ts';

export { portion, type Work } from '#shared/core/work.ts';

const SLICE_MS = 40;

/** Takes at least one step, and more until the time is spent. */
export function workFor<Result>(work: Work<Result>, budgetMs: number): IteratorResult<number, Result> {
  const until = performance.now() + budgetMs;
  let step = work.next();
  while (!step.done && performance.now() < until) step = work.next();
  return step;
}

/** A message rather than a timer, which a hidden tab would hold back for a second each time. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(0);
  });
}

/** Does a job in slices between which the page can paint. Gives nothing if `signal` calls it off. */
export async function workInSlices<Result>(
  work: Work<Result>,
  signal: AbortSignal,
  onProgress?: (progress: number) => void,
): Promise<Result | undefined> {
  if (signal.aborted) return undefined;
  const step = workFor(work, SLICE_MS);
  onProgress?.(step.done ? 1 : step.value);
  if (step.done) return step.value;
  await nextTask();
  return workInSlices(work, signal, onProgress);
}
