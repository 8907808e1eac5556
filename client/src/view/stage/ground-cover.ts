import { type BufferGeometry, DoubleSide, Group, type InstancedBufferGeometry, Mesh } from 'three';
import { PALETTE } from '#client/art/kit/palette.ts';
import { createFallenLeaves, createFlower, createGrassTuft } from '#client/art/scenery/ground-plants.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial, type WorldHooks } from '#client/art/shading/world-material.ts';
import { glslColour } from './glsl-colour.ts';
import { QUALITY, type QualityPreset } from './quality.ts';
import { STAGE_GLSL, type StageUniforms, UNREFLECTED_LAYER } from './stage-uniforms.ts';
import { createSwarm } from './swarm.ts';

/** Where a setting's plants stand. */
export interface Soil {
  readonly header: string;
  /** For all that differs between seeds, so that one shader serves them all. */
  readonly uniforms?: WorldHooks['uniforms'];
  /** GLSL that declares, for `root`: `plan` (stone, earth and shade), `soilY`, and `fertile` (0 where nothing lies). */
  readonly lookUp: string;
  /** The tips of the grass where it is lush and where it is dry, if they are not a meadow's. */
  readonly grass?: readonly [lush: number, dry: number];
}

interface Cover {
  readonly createShape: () => BufferGeometry;
  /** How many there are for each tuft of grass. */
  readonly share: number;
  /** GLSL that scales `size` and sets `tint`, from `plan`, `patches`, `lawn`, `ring` and `chance`. */
  readonly growth: string;
}

const MEADOW_GRASS = [PALETTE.grassTip, PALETTE.grassDry] as const;

const COVERS: readonly Cover[] = [
  {
    createShape: createGrassTuft,
    share: 1,
    growth: /* glsl */ `
      size *= lawn * step(0.14, patches.r) * vec2((1.0 + ring * 0.55) * coverWidth, (0.11 + patches.r * 0.27) * (0.75 + chance.w * 0.5));
      tint = mix(LUSH, DRY, smoothstep(0.3, 0.85, patches.g));
    `,
  },
  {
    createShape: createFlower,
    share: 0.16,
    growth: /* glsl */ `
      size *= lawn * step(0.76, patches.b) * (0.75 + chance.w * 0.45);
      tint = patches.a + chance.w * 0.4 > 0.7 ? ${glslColour(0xe8281e)} : ${glslColour(0xfff0d0)};
    `,
  },
  {
    createShape: createFallenLeaves,
    share: 0.035,
    growth: 'size *= step(0.5, patches.a + (0.5 - plan.r) * 0.3) * step(plan.b, 0.6);',
  },
];

// Copies take turns at three rings, each twice as wide as the last, so the cover is thickest close by.
const placement = ({ lookUp, grass = MEADOW_GRASS }: Soil, growth: string): string => /* glsl */ `
  const vec3 LUSH = ${glslColour(grass[0])}, DRY = ${glslColour(grass[1])};
  float ring = float(gl_InstanceID % 3);
  float reach = coverReach * exp2(ring - 2.0);
  vec3 middle = cameraPosition + ahead * reach * 0.7;
  vec2 root = nearestCopy(chance.xyy * reach * 2.0, middle, vec3(reach * 2.0)).xz;
  ${lookUp}
  vec4 patches = noise4(root * 0.42);
  float lawn = step(plan.g, 0.25 + chance.w * 0.25) * step(plan.b, 0.7);
  vec2 size = vec2(1.0 - smoothstep(0.7, 1.0, distance(root, middle.xz) / reach)) * fertile;
  vec3 tint = vec3(1.0);
  ${growth}

  float turn = chance.z * PI2;
  transformed.xz = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * transformed.xz;
  transformed *= size.xyx;
  float gust = sin(seconds * 1.9 + root.x * 0.45 + root.y * 0.3) + 0.4 * sin(seconds * 4.1 + chance.z * 20.0);
  vec2 fromFeet = root - focus.xz;
  float trodden = (1.0 - smoothstep(0.2, 0.8, length(fromFeet))) * step(abs(focus.y - soilY), 0.5);
  transformed.xz += (vec2(0.16, 0.07) * gust * (1.0 + rain) + fromFeet * trodden * 2.0) * transformed.y;
  transformed += vec3(root.x, soilY, root.y);
  if (min(color.r, color.b) > 0.99) vColor.rgb = tint;
  vColor.rgb *= (1.0 - plan.b * 0.6) * mix(1.0, 0.62, max(night, wetness));
`;

/** Lit like the ground it grows from, whichever way a blade faces. */
const FACE_UP = 'worldNormal = vec3(0.0, 1.0, 0.0); normal = mat3(viewMatrix) * worldNormal;';

/** Grass, flowers and fallen leaves round the viewer, placed wholly by the vertex shader. */
export class GroundCover {
  readonly group = new Group();
  private readonly reach = { value: 1 };
  private readonly width = { value: 1 };
  private readonly swarms: InstancedBufferGeometry[];

  constructor(atmosphere: Atmosphere, uniforms: StageUniforms, soil: Soil) {
    this.swarms = COVERS.map(({ createShape, share, growth }, seed) => {
      const material = createWorldMaterial(atmosphere, {
        role: 'ground',
        hooks: {
          uniforms: { ...uniforms, ...soil.uniforms, coverReach: this.reach, coverWidth: this.width },
          vertexHeader: `${STAGE_GLSL}\n${soil.header}\nuniform float coverReach, coverWidth;\nattribute vec4 chance;`,
          vertex: placement(soil, growth),
          surface: FACE_UP,
        },
      });
      material.side = DoubleSide;
      const mesh = new Mesh(createSwarm(createShape(), Math.ceil(QUALITY.high.grassTufts * share), seed), material);
      mesh.receiveShadow = true;
      mesh.frustumCulled = false;
      mesh.layers.set(UNREFLECTED_LAYER);
      this.group.add(mesh);
      return mesh.geometry;
    });
  }

  setQuality({ grassReach, grassTufts }: QualityPreset): void {
    this.reach.value = grassReach;
    // Fewer tufts are wider, and cover the ground nearly as well.
    this.width.value = (QUALITY.high.grassTufts / grassTufts) ** 0.15;
    for (const [index, swarm] of this.swarms.entries())
      swarm.instanceCount = Math.floor(grassTufts * COVERS[index].share);
  }
}
