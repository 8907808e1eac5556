import fc from 'fast-check';
import { Vector4 } from 'three';
import { describe, expect, it } from 'vitest';
import { slotCenter, slotFor } from '#shared/build/grid.ts';
import { BUILDING, MATERIAL_IDS } from '#shared/content/pieces.ts';
import { Exit, EXIT_SECONDS } from '#client/art/pieces/part-material.ts';
import { createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { FortView } from './fort-view.ts';
import { GhostView } from './ghost-view.ts';
import { PropsView } from './props-view.ts';

const WHOLE = { raised: 1, health: 1 };
const fort = new FortView(createAtmosphere());
const { geometry } = fort.root.children[0];

function wall(index, material = 'wood') {
  return {
    slot: slotFor({ x: index % 100, y: 1, z: Math.floor(index / 100) }, 'wall', 0),
    kind: 'wall',
    rotation: 0,
    material,
  };
}

/** What the GPU is told, with the slices of each model folded into one row. */
function drawn({ attributes: { slice, placing, state, life }, instanceCount } = geometry) {
  const rows = new Map();
  for (let i = 0; i < instanceCount; i++) {
    const row = {
      model: slice.getY(i),
      x: placing.getX(i),
      z: placing.getZ(i),
      raised: state.getX(i),
      health: state.getY(i),
      mark: state.getW(i),
      exit: life.getZ(i),
    };
    rows.set(JSON.stringify(row), row);
  }
  return [...rows.values()];
}

describe('the fort view', () => {
  it('draws exactly the pieces that stand, through any churn', () => {
    const change = fc.record({
      index: fc.nat(7),
      material: fc.constantFrom(...MATERIAL_IDS, undefined),
      health: fc.constantFrom(0.25, 0.5, 1),
      dt: fc.constantFrom(0, 0.1, 1),
    });
    fc.assert(
      fc.property(fc.array(change, { minLength: 10, maxLength: 60 }), (changes) => {
        const standing = new Map();
        fort.clear();
        for (const { index, material, health, dt } of changes) {
          const { slot } = wall(index);
          if (material) fort.set(wall(index, material), { raised: 1, health });
          else fort.remove(slot, 'broken');
          standing.set(slotCenter(slot).x, material && health);
          fort.update(dt, 0);
        }
        for (let pass = 0; pass < 2; pass++) fort.update(EXIT_SECONDS + 1, 0);
        const byPlace = (rows) => rows.toSorted(([a], [b]) => a - b);
        expect(byPlace(drawn().map(({ x, health }) => [x, health]))).toEqual(
          byPlace([...standing].filter(([, health]) => health)),
        );
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('has room for the largest fort even while the last one is still falling', () => {
    const plans = Array.from({ length: BUILDING.maxPieces }, (_, index) => wall(index, 'iron'));
    fort.clear();
    for (let round = 0; round < 2; round++) {
      for (const { slot } of plans) fort.remove(slot, 'collapsed');
      for (const plan of plans) fort.set(plan, WHOLE);
    }
    expect(drawn().filter(({ exit }) => exit === Exit.None)).toHaveLength(BUILDING.maxPieces);
  });

  it('raises a piece smoothly inside scaffolding, which goes when it is done', () => {
    fort.clear();
    fort.set(wall(0), { raised: 0, health: 1 });
    fort.set(wall(0), { raised: 0.5, health: 1 });
    fort.update(0.05, 0);
    expect(drawn().map(({ raised }) => raised)).toEqual([expect.closeTo(0.1), 1]);
    fort.set(wall(0), WHOLE);
    for (let pass = 0; pass < 2; pass++) fort.update(EXIT_SECONDS + 1, 0);
    expect(drawn()).toMatchObject([{ raised: 1, exit: Exit.None }]);
  });

  it('hangs lanterns on every third wall at street level, and they fall with it', () => {
    fort.clear();
    const plans = [0, 1, 2, 3, 4, 5].map((x) => ({ ...wall(0), slot: slotFor({ x, y: 0, z: 0 }, 'wall', 0) }));
    for (const plan of plans) fort.set(plan, WHOLE);
    expect(drawn()).toHaveLength(8);
    for (const { slot } of plans) fort.remove(slot, 'collapsed');
    expect(drawn().map(({ exit }) => exit)).toEqual(Array(8).fill(Exit.Fall));
  });

  it('marks one piece at a time', () => {
    fort.clear();
    for (const index of [0, 1]) fort.set(wall(index), WHOLE);
    for (const index of [0, 1]) fort.highlight(wall(index).slot);
    expect(drawn().map(({ mark }) => mark)).toEqual([0, 1]);
  });
});

describe('the props view', () => {
  it('bursts a prop at no health, and brings it back', () => {
    const props = new PropsView(createAtmosphere(), { props: [{ kind: 'logs', at: { x: 3, y: 0, z: 0 }, yaw: 0 }] });
    props.set(0, 0);
    expect(drawn(props.root.geometry)).toMatchObject([{ x: 3, exit: Exit.Shatter }]);
    props.set(0, 1);
    props.update(EXIT_SECONDS + 1);
    expect(drawn(props.root.geometry)).toMatchObject([{ x: 3, exit: Exit.None, health: 1 }]);
  });

  it.each([true, false])('throws the fragments from the blow and between its walls, told first: %s', (isFirst) => {
    const props = new PropsView(createAtmosphere(), { props: [{ kind: 'pot', at: { x: 3, y: 0, z: 0 }, yaw: 0 }] });
    const [slope, ...walls] = [1, 3, 5].map((x) => ({ x, z: x + 1 }));
    if (!isFirst) props.set(0, 0);
    props.shatter(0, { x: 7, y: 8, z: 9 }, { slope, walls });
    props.set(0, 0);
    const told = (name) => new Vector4().fromBufferAttribute(props.root.geometry.attributes[name], 0).toArray();
    expect(told('blow')).toEqual([7, 8, 9, expect.toSatisfy((speed) => speed > 0)]);
    expect([...told('tilt').slice(2), ...told('walls')]).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

it('shows one ghost, green where the piece is allowed and red where it is not', () => {
  const ghost = new GhostView();
  const shown = (plan, valid) => {
    ghost.show(plan, valid);
    return ghost.root.children
      .filter(({ visible }) => visible)
      .map(
        ({
          material: {
            uniforms: { tint },
          },
        }) => (tint.value.g > 2 * tint.value.r ? 'green' : tint.value.r > 2 * tint.value.g && 'red'),
      );
  };
  expect([shown(wall(0), true), shown(wall(0), false), shown(undefined, false)]).toEqual([['green'], ['red'], []]);
});
