import { Box3, BufferAttribute, BufferGeometry, Mesh, Raycaster, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { pieceYaw, slotCenter, slotFor } from '#shared/build/grid.ts';
import { pieceSolid } from '#shared/build/piece-solid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { MATERIAL_IDS, PIECE_KINDS } from '#shared/content/pieces.ts';
import { PROPS } from '#shared/content/props.ts';
import { solidMesh } from '#shared/world/solid.ts';
import { buildCrystal, CRYSTAL_HEIGHT } from '#client/art/nexus/crystal.ts';
import { buildPlinth } from '#client/art/nexus/plinth.ts';
import { buildProp } from '#client/art/props/prop-models.ts';
import { buildPiece } from './piece-models.ts';

const PIECES = PIECE_KINDS.flatMap((kind) => MATERIAL_IDS.map((material) => [material, kind]));
const boundsOf = (geometry) => new Box3().setFromBufferAttribute(geometry.attributes.position);

function solidOf(plan) {
  const { positions, indices } = solidMesh(pieceSolid(plan));
  return new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3)).setIndex([...indices]);
}

describe.each(PIECES)('a %s %s', (material, kind) => {
  it.each([0, 1, 2, 3])('looks as its solid feels, turned %i', (rotation) => {
    const plan = { slot: slotFor({ x: 2, y: 1, z: -3 }, kind, rotation), kind, rotation, material };
    const middle = new Vector3().copy(slotCenter(plan.slot));
    const [model, solid] = [
      buildPiece(kind, material)
        .rotateY(pieceYaw(plan))
        .translate(...middle),
      solidOf(plan),
    ];
    expect(boundsOf(solid).expandByScalar(0.4).containsBox(boundsOf(model))).toBe(true);

    const gaps = [];
    for (let across = -1.83; across < 1.9; across += 0.47) {
      for (let along = -1.31; along < 1.4; along += 0.43) {
        const [offset, direction] =
          kind === 'wall'
            ? [
                [across, along, 5],
                [0, 0, -1],
              ]
            : [
                [across, 5, along],
                [0, -1, 0],
              ];
        const turned = (vector) => new Vector3(...vector).applyAxisAngle(new Vector3(0, 1, 0), pieceYaw(plan));
        const ray = new Raycaster(turned(offset).add(middle), turned(direction));
        const [seen, felt] = [model, solid].map(
          (geometry) => ray.intersectObject(new Mesh(geometry))[0]?.distance ?? Infinity,
        );
        gaps.push(Math.abs(seen - felt));
      }
    }
    // The rest may slip between two planks or meet a fitting.
    expect(gaps.filter((gap) => gap < 0.2).length / gaps.length).toBeGreaterThan(0.84);
  });

  it('keeps to its triangle budget', () => {
    expect(buildPiece(kind, material).attributes.position.count / 3).toBeLessThanOrEqual(760);
  });
});

describe('other solid things', () => {
  it.each(Object.keys(PROPS))('%s fill their box, with only a salvage tag above it', (kind) => {
    const [{ half }, { min, max }] = [PROPS[kind], boundsOf(buildProp(kind))];
    for (const [edge, expected] of [
      [-min.x, half.x],
      [max.x, half.x],
      [-min.z, half.z],
      [max.z, half.z],
      [min.y, 0],
    ]) {
      expect(Math.abs(edge - expected)).toBeLessThan(0.15);
    }
    expect(max.y - half.y * 2).toBeCloseTo(PROPS[kind].amount > 0 ? 0.46 : 0);
  });

  it('the Nexus stays within its column, but for the runes in the paving', () => {
    for (const {
      attributes: { position },
    } of [buildPlinth(), buildCrystal().translate(0, CRYSTAL_HEIGHT, 0)]) {
      const corners = Array.from({ length: position.count }, (_, i) => new Vector3().fromBufferAttribute(position, i));
      const standing = corners.filter(({ y }) => y > 0.05);
      expect(Math.max(...standing.map(({ x, z }) => Math.hypot(x, z)))).toBeLessThan(NEXUS.radius + 0.03);
      expect(Math.max(...standing.map(({ y }) => y))).toBeLessThan(NEXUS.height + 0.01);
    }
  });
});
