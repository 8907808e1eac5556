import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACTION_IDS, isBindable } from '#client/input/actions.ts';
import { boxTowards } from '#client/input/menu-steering.ts';
import { DEFAULT_PAD_BINDINGS, PAD_BUTTONS, padLabel } from './pad-layout.ts';
import { AT_REST, PadReader } from './pad-reader.ts';

const holding = (names: string[], axes = [0, 0, 0, 0]) => ({
  buttons: PAD_BUTTONS.map((name) => ({ pressed: names.includes(name) })),
  axes,
});
const told = (edges) => edges.map(({ code, isDown }) => `${isDown ? '+' : '-'}${code}`);

describe('the gamepad layout', () => {
  it('reaches every action, and doubles up only in build mode', () => {
    const jobs = new Map<string, string[]>();
    for (const action of ACTION_IDS) {
      const [code] = DEFAULT_PAD_BINDINGS[action];
      expect(isBindable(code)).toBe(true);
      jobs.set(code, [...(jobs.get(code) ?? []), action]);
    }
    expect([...jobs.values()].filter((each) => each.length > 1)).toEqual([
      ['wire', 'material'],
      ['swap', 'rotate'],
    ]);
  });

  it('names buttons as they are printed', () => {
    const codes = ['PadA', 'PadShiftX', 'PadUp', 'PadShiftLeft', 'PadStickUp', 'KeyA'];
    expect(codes.map(padLabel)).toEqual(['A', 'LB+X', '↑', 'LB+←', 'L↑', undefined]);
  });
});

describe('reading a gamepad', () => {
  it('gives a button its second job while the shift is held, and lets go of the one that it took', () => {
    const reader = new PadReader();
    expect(told(reader.read(holding(['LB', 'X'])))).toEqual(['+PadShiftX']);
    expect(told(reader.read(holding(['X', 'A'])))).toEqual(['+PadA']);
    expect(told(reader.read(holding(['LB'])))).toEqual(['-PadA', '-PadShiftX']);
  });

  it('ignores a resting stick, and does not chatter on the edge of a push', () => {
    const reader = new PadReader();
    reader.read(holding([], [0.1, -0.15, 0, 0]));
    expect(reader.move).toEqual({ x: 0, y: 0 });
    const edges = [0.72, 0.68, 0.72, 0.2].flatMap((x) => reader.read(holding([], [0, 0, x, 0])));
    expect(told(edges)).toEqual(['+PadFlickRight', '-PadFlickRight']);
  });

  it('never tilts past 1, and leaves nothing down when it is unplugged', () => {
    const axis = fc.double({ min: -1, max: 1 });
    const reading = fc.tuple(fc.subarray([...PAD_BUTTONS]), fc.tuple(axis, axis, axis, axis));
    const property = fc.property(fc.array(reading), (readings) => {
      const reader = new PadReader();
      const down = new Set();
      for (const each of [...readings.map(([names, axes]) => holding(names, axes)), AT_REST]) {
        for (const { code, isDown } of reader.read(each)) down[isDown ? 'add' : 'delete'](code);
        expect(Math.hypot(reader.move.x, reader.move.y)).toBeLessThan(1 + 1e-9);
      }
      expect(down.size).toBe(0);
    });
    fc.assert(property, { seed: 1 });
  });
});

it('steers through a menu along rows and columns, and stops at its edge', () => {
  const box = (left, top, width = 40) => ({ left, top, right: left + width, bottom: top + 20 });
  const boxes = [box(0, 0), box(200, 0), box(50, 30), box(0, 60, 240)];
  const from = (index, heading) => boxTowards(boxes[index], heading, boxes);
  expect([from(0, 'Right'), from(1, 'Left')]).toEqual([1, 0]);
  expect([from(1, 'Down'), from(2, 'Down'), from(3, 'Up'), from(1, 'Right'), from(0, 'Up')]).toEqual([3, 3, 2, -1, -1]);
});
