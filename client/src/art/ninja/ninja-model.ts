import { type BufferGeometry, Float32BufferAttribute, Matrix4 } from 'three';
import { clamp, TAU } from '#shared/core/math.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { Bone, bonesOfSide } from '#client/art/rig/biped.ts';
import { drawBlade, drawHilt, drawScabbard } from './katana.ts';
import { KATANA_BONES, SEAL_BONE, type Tail, TAILS } from './ninja-body.ts';
import { drawHead } from './ninja-head.ts';
import { drawLimbs } from './ninja-limbs.ts';
import { drawTorso } from './ninja-torso.ts';
import { inPlayerColour, type NinjaBuilder, onBone } from './outfit.ts';

/** Straight up +Y, creased down the middle so that it never vanishes edge-on, and cut to a point. */
function drawTail(b: NinjaBuilder, { firstBone, nodes, link, width, brightness }: Tail): void {
  const section = (node: number): Point[] => {
    const along = node / (nodes - 1);
    const half = (width / 2) * (along === 1 ? 0.05 : 0.5 + 0.5 * Math.sin(along * 2.7));
    return [
      [-half, node * link, 0],
      [0, node * link, half * 0.45],
      [half, node * link, 0],
    ];
  };
  b.tagged('binding', [firstBone, nodes, 0, (nodes - 1) * link], () =>
    inPlayerColour(b, (cloth) =>
      b.skin(
        Array.from({ length: nodes }, (_, node) => section(node)),
        [cloth(brightness)],
        true,
      ),
    ),
  );
}

/** A spark in a broken ring, just beyond the fingertips. */
function drawSeal(b: NinjaBuilder): void {
  const [reach, radius, arcs] = [0.2, 0.13, 4];
  b.glowing(2, () => {
    b.loft(
      [
        { y: reach - 0.05, radius: 0 },
        { y: reach, radius: 0.04 },
        { y: reach + 0.07, radius: 0 },
      ],
      { sides: 4, paint: PALETTE.valid },
    );
    for (let arc = 0; arc < arcs; arc++) {
      const path = [-0.55, 0, 0.55].map((angle): Point => [Math.sin(angle) * radius, reach, Math.cos(angle) * radius]);
      b.place({ turn: (arc / arcs) * TAU }, () =>
        b.tube(path, { radius: [0, 0.012, 0], sides: 3, paint: PALETTE.valid, open: true }),
      );
    }
  });
}

/** Turns the `binding` tag into each vertex's `joint`: two bones, and the second one's share of it. */
function addJoints(geometry: BufferGeometry): void {
  const { binding, position } = geometry.attributes;
  const joints = new Float32BufferAttribute(position.count * 3, 3);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [first, last] = [binding.getX(vertex), binding.getX(vertex) + binding.getY(vertex) - 1];
    const [from, to] = [binding.getZ(vertex), binding.getW(vertex)];
    const place = first + clamp((position.getY(vertex) - from) / (to - from), 0, 1) * (last - first);
    const lower = Math.floor(place);
    joints.setXYZ(vertex, lower, Math.min(lower + 1, last), place - lower);
  }
  geometry.setAttribute('joint', joints).deleteAttribute('binding');
}

/** The ninja with its cloth undyed. */
export function buildNinja(): BufferGeometry {
  const b: NinjaBuilder = new ShapeBuilder({
    seed: 5,
    faceVariation: 0.05,
    tags: { binding: [0, 1, 0, 1], dyed: [0] },
  });
  drawTorso(b);
  onBone(b, Bone.Head, () => drawHead(b));
  b.mirror((side) => drawLimbs(b, bonesOfSide(side)));
  onBone(b, SEAL_BONE, () => drawSeal(b));
  onBone(b, KATANA_BONES.scabbard, () => drawScabbard(b));
  onBone(b, KATANA_BONES.hilt, () => drawHilt(b));
  onBone(b, KATANA_BONES.blade, () => drawBlade(b));
  for (const tail of TAILS) drawTail(b, tail);
  const geometry = b.toGeometry();
  addJoints(geometry);
  return geometry;
}

/** From the model's space into each bone's. Only the tails, which span many bones, are not modelled there already. */
export function ninjaBoneInverses(): Matrix4[] {
  const alongTails = TAILS.flatMap(({ nodes, link }) =>
    Array.from({ length: nodes }, (_, node) => new Matrix4().makeTranslation(0, -node * link, 0)),
  );
  return [...Array.from({ length: TAILS[0].firstBone }, () => new Matrix4()), ...alongTails];
}
