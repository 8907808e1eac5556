import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { ShapeBuilder } from './shape-builder.ts';

/** Positive only if the faces look outwards, and right only if the surface is closed. */
function volumeOf(builder) {
  const position = builder.toGeometry().getAttribute('position');
  const corner = (index) => new Vector3().fromBufferAttribute(position, index);
  let volume = 0;
  for (let i = 0; i < position.count; i += 3) volume += corner(i).dot(corner(i + 1).cross(corner(i + 2))) / 6;
  return volume;
}

const paint = 0x808080;
const SHAPES = [
  ['box', 6, (b) => b.box({ at: [5, 1, 2], turn: [1, 2, 3], size: [1, 2, 3], paint })],
  ['bevelled box', 7.92, (b) => b.box({ size: [2, 2, 2], bevel: 0.1, paint })],
  ['beam', 2, (b) => b.beam([1, 0, 0], [1, 0, 2], { width: 1, paint })],
  [
    'loft',
    2,
    (b) =>
      b.loft(
        [
          { y: 1, radius: 1 },
          { y: 4, radius: 0 },
        ],
        { sides: 4, paint },
      ),
  ],
  [
    'tube',
    6,
    (b) =>
      b.tube(
        [
          [1, 1, 1],
          [1, 1, 4],
        ],
        { radius: 1, sides: 4, paint },
      ),
  ],
  ['blob', 2.54, (b) => b.blob({ at: [3, 0, 0], radius: 1, roughness: 0, paint })],
];

describe('ShapeBuilder', () => {
  it.each(SHAPES)('makes a closed, outward %s, also when mirrored or stamped', (_, volume, draw) => {
    const plain = new ShapeBuilder();
    draw(plain);
    expect(volumeOf(plain)).toBeCloseTo(volume, 1);

    const pair = new ShapeBuilder();
    pair.mirror(() => draw(pair));
    pair.stamp(plain, { at: [0, 9, 0], scale: [1, 1, -1] });
    expect(volumeOf(pair)).toBeCloseTo(volumeOf(plain) * 3, 3);
  });

  it('gives the same colours for the same seed only', () => {
    const coloursOf = (seed) => {
      const builder = new ShapeBuilder({ seed });
      builder.box({ size: [1, 1, 1], paint });
      return builder.toGeometry().getAttribute('color').array;
    };
    expect(coloursOf(3)).toEqual(coloursOf(3));
    expect(coloursOf(3)).not.toEqual(coloursOf(4));
  });

  it.each(SHAPES)('gives a %s the normals that Three.js would', (_, __, draw) => {
    const builder = new ShapeBuilder();
    draw(builder);
    const geometry = builder.toGeometry();
    const own = [...geometry.attributes.normal.array];
    geometry.computeVertexNormals();
    expect(own).toEqual([...geometry.attributes.normal.array].map((value) => expect.closeTo(value, 5)));
  });

  it('stamps a model with its own tags and the brighter glow, and fills in the tags that it lacks', () => {
    const draw = (builder) => builder.triangle([0, 0, 0], [1, 0, 0], [0, 1, 0], paint);
    const model = new ShapeBuilder({ tags: { limb: [7] } });
    model.glowing(3, () => draw(model));
    draw(model);
    const builder = new ShapeBuilder({ tags: { limb: [0], side: [1] } });
    draw(builder);
    builder.glowing(2, () => builder.tagged('side', [4], () => builder.stamp(model)));
    draw(builder);
    const { glow, limb, side } = builder.toGeometry().attributes;
    const [glows, limbs, sides] = [glow, limb, side].map(({ array }) => array.filter((_, at) => at % 3 === 0).join());
    expect({ glows, limbs, sides }).toEqual({ glows: '0,3,2,0', limbs: '0,7,7,0', sides: '1,4,4,1' });
  });

  it('applies glow and tags inside their scope only', () => {
    const builder = new ShapeBuilder({ tags: { limb: [0] } });
    const draw = () => builder.triangle([0, 0, 0], [1, 0, 0], [0, 1, 0], paint);
    builder.glowing(2, () => builder.tagged('limb', [5], draw));
    draw();
    const { glow, limb } = builder.toGeometry().attributes;
    expect([...glow.array]).toEqual([2, 2, 2, 0, 0, 0]);
    expect([...limb.array]).toEqual([5, 5, 5, 0, 0, 0]);
  });
});
