import type { BufferGeometry, IUniform, Material } from 'three';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { BOSS_PHASES } from '#shared/content/boss.ts';
import { drawDrums } from './drums.ts';
import { type BoneId, BONES, Ember, type GiantBuilder } from './giant-builder.ts';
import { drawHead } from './head.ts';
import { drawArm, drawFist, drawFoot, drawGlaive, drawPlates, drawShin, drawThigh } from './limbs.ts';
import { drawTrunk } from './trunk.ts';

type Draw = (b: GiantBuilder) => void;

export const EMBER_COUNT: number = Ember.FirstSeal + BOSS_PHASES.length;

function mirrored(draw: Draw): Draw {
  return (b): void => b.place({ scale: [-1, 1, 1] }, () => draw(b));
}

const PARTS: Readonly<Record<BoneId, readonly Draw[]>> = {
  trunk: [drawTrunk, drawDrums],
  head: [drawHead],
  glaive: [drawGlaive],
  leftPlates: [drawPlates],
  leftArm: [drawArm],
  leftFist: [drawFist],
  leftThigh: [drawThigh],
  leftShin: [drawShin],
  leftFoot: [drawFoot],
  rightPlates: [mirrored(drawPlates)],
  rightArm: [drawArm],
  rightFist: [mirrored(drawFist)],
  rightThigh: [drawThigh],
  rightShin: [drawShin],
  rightFoot: [drawFoot],
};

/** One geometry, each vertex of which follows one of `BONES`. */
export function buildGiant(): BufferGeometry {
  const tags = { skinIndex: [0, 0, 0, 0], skinWeight: [1, 0, 0, 0], ember: [Ember.None] };
  const b: GiantBuilder = new ShapeBuilder({ seed: 13, tags });
  for (const [index, bone] of BONES.entries()) {
    for (const draw of PARTS[bone]) b.tagged('skinIndex', [index, 0, 0, 0], () => draw(b));
  }
  return b.toGeometry();
}

export interface GiantUniforms {
  /** By `Ember`: 0 is cold, and 1 is as it was drawn. */
  readonly embers: IUniform<number[]>;
  /** 0 to 1: lightning crawls over it. */
  readonly charge: IUniform<number>;
}

export function createGiantMaterial(atmosphere: Atmosphere, uniforms: GiantUniforms): Material {
  return createWorldMaterial(atmosphere, {
    role: 'monster',
    hooks: {
      uniforms: { ...uniforms },
      vertexHeader: `attribute float ember;\nuniform float embers[${EMBER_COUNT}];`,
      vertex: /* glsl */ `
        float heat = embers[int(ember + 0.5)];
        vGlow *= heat;
        vColor.rgb = mix(vec3(0.035, 0.025, 0.045), vColor.rgb, min(heat * 1.5, 1.0));
      `,
      fragmentHeader: 'uniform float charge;',
      light: /* glsl */ `
        float crawl = noise4(vec2(vWorld.x + vWorld.z, vWorld.y) * 0.6 + floor(seconds * 9.0) * 3.7).r;
        float arc = 1.0 - smoothstep(0.0, 0.035 * charge + 0.001, abs(crawl - 0.5));
        outgoingLight += charge * (vec3(1.8, 1.3, 0.45) * arc + diffuseColor.rgb * vec3(0.8, 0.5, 0.1));
        // It fills the screen, so it needs more of a fill than a monster in a crowd.
        outgoingLight += diffuseColor.rgb * 0.38 * max(dot(worldNormal, toCamera), 0.0);
      `,
    },
  });
}
