import { afterEach, expect, it, vi } from 'vitest';
import { workInSlices } from './work.ts';

/** Each step seems to take a second. */
function* slowCount(steps) {
  for (let step = 1; step <= steps; step++) {
    vi.advanceTimersByTime(1000);
    yield step / (steps + 1);
  }
  return 'done';
}

afterEach(() => vi.useRealTimers());

it('reports progress after each slice, and gives the result', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const reports = [];
  const result = await workInSlices(slowCount(3), new AbortController().signal, (share) => reports.push(share));
  expect([reports, result]).toEqual([[0.25, 0.5, 0.75, 1], 'done']);
});

it('stops when it is called off', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const [controller, reports] = [new AbortController(), []];
  const working = workInSlices(slowCount(3), controller.signal, (share) => reports.push(share));
  controller.abort();
  expect([await working, reports]).toEqual([undefined, [0.25]]);
});
