import { type IUniform, MeshLambertMaterial, ShaderChunk } from 'three';
import { type Atmosphere, MOST_NEAR_LAMPS } from './atmosphere.ts';
import { ATMOSPHERE_GLSL } from './atmosphere-glsl.ts';

export type WorldRole = 'scenery' | 'hero' | 'monster' | 'ground';

/** GLSL spliced into the world material. All of it may use what `ATMOSPHERE_GLSL` declares, such as `seconds`. */
export interface WorldHooks {
  readonly uniforms?: Readonly<Record<string, IUniform>>;
  /** Attributes, uniforms, varyings and functions. */
  readonly vertexHeader?: string;
  /**
   * Runs before skinning and instancing. It may move `transformed`, tint `vColor.rgb`, change `vGlow`, and set `vFlash`
   * (a colour, and how much of it covers the lit surface). Normals follow by themselves.
   */
  readonly vertex?: string;
  readonly fragmentHeader?: string;
  /** Runs before lighting. It may change `diffuseColor` or discard, and read `vWorld` and `worldNormal`. */
  readonly surface?: string;
  /** An expression for the light of lamps on the surface, in place of the few nearest lamps'. */
  readonly lamplight?: string;
  /** Runs after lighting and before fog. It may change `outgoingLight`, and also read `toCamera`. */
  readonly light?: string;
}

export interface WorldMaterialOptions {
  /** All are flat-shaded except `ground`, which uses the geometry's normals. */
  readonly role: WorldRole;
  readonly hooks?: WorldHooks;
}

/** The name of every world material, and so of its programs. */
export const WORLD_MATERIAL = 'world';

const VARYINGS = /* glsl */ `
varying vec3 vWorld;
varying vec4 vFlash;
varying vec4 vFog;
varying float vGlow;
`;

const SHADOW_EDGE = /* glsl */ `
float shadowEdgeFade(vec4 coordinate) {
  vec2 fromMiddle = abs(coordinate.xy - 0.5);
  return 1.0 - smoothstep(0.4, 0.5, max(fromMiddle.x, fromMiddle.y));
}
`;

const NEAR_LAMPS = /* glsl */ `
uniform vec4 nearLamps[${MOST_NEAR_LAMPS}];
uniform vec3 nearLampColours[${MOST_NEAR_LAMPS}];
uniform int nearLampCount;

vec3 nearLamplight(vec3 point, vec3 facing) {
  vec3 sum = vec3(0.0);
  for (int lamp = 0; lamp < nearLampCount; lamp++) {
    vec3 toLamp = nearLamps[lamp].xyz - point;
    float range = length(toLamp) + 0.01;
    float nearness = max(1.0 - range / nearLamps[lamp].w, 0.0);
    sum += nearLampColours[lamp] * nearness * nearness * max(0.45 + 0.55 * dot(facing, toLamp) / range, 0.0);
  }
  return sum;
}
`;

const WET_SHEEN = /* glsl */ `
  float glint = max(dot(reflect(-toCamera, worldNormal), normalize(discDirection + vec3(0.0, 0.35, 0.0))), 0.0);
  outgoingLight += discColour * pow(glint, 18.0) * 0.16 * wetness;
`;

function characterLight(rim: string, fill: string): string {
  return /* glsl */ `
    float facing = clamp(dot(worldNormal, toCamera), 0.0, 1.0);
    float backlit = smoothstep(-0.3, 0.6, dot(worldNormal, normalize(discDirection + vec3(0.0, 0.6, 0.0))));
    outgoingLight += rimColour * pow(1.0 - facing, 3.0) * backlit * ${rim} + diffuseColor.rgb * facing * ${fill};
    ${WET_SHEEN}
  `;
}

const ROLES: Readonly<Record<WorldRole, Required<Pick<WorldHooks, 'surface' | 'light'>>>> = {
  scenery: {
    surface: /* glsl */ `
      float weathering = noise4(vec2(vWorld.x + vWorld.z, vWorld.y * 0.5 + vWorld.z * 0.3) * 2.5).r;
      diffuseColor.rgb *= mix(0.6, 1.0, smoothstep(0.0, 1.3, abs(vWorld.y - groundY))) * (0.86 + 0.28 * weathering);
    `,
    light: WET_SHEEN,
  },
  hero: {
    surface: 'diffuseColor.rgb *= mix(0.8, 1.0, smoothstep(0.0, 1.2, abs(vWorld.y - groundY)));',
    light: characterLight('mix(0.42, 0.9, night)', 'mix(0.4, 1.5, night)'),
  },
  monster: {
    surface: 'diffuseColor.rgb *= mix(0.45, 1.0, smoothstep(0.0, 1.2, abs(vWorld.y - groundY)));',
    light: characterLight('0.25', '0.35'),
  },
  ground: { surface: '', light: '' },
};

function splice(source: string, chunk: string, replace: (include: string) => string): string {
  const include = `#include <${chunk}>`;
  if (!source.includes(include)) throw new Error(`Three.js's Lambert shader has no ${include}`);
  return source.replace(include, replace);
}

function vertexShader(lambert: string, { vertexHeader = '', vertex = '' }: WorldHooks): string {
  let source = splice(lambert, 'common', (include) =>
    [include, ATMOSPHERE_GLSL, VARYINGS, 'attribute float glow;', vertexHeader].join('\n'),
  );
  source = splice(
    source,
    'begin_vertex',
    (include) => `${include}\nvGlow = glow;\nvFlash = vec4(0.0);\n{\n${vertex}\n}`,
  );
  // Undoing the view gives the world position whether the mesh is plain, skinned, batched or instanced.
  return splice(
    source,
    'fog_vertex',
    () => 'vWorld = cameraPosition + mvPosition.xyz * mat3(viewMatrix);\nvFog = fogAt(vWorld);',
  );
}

function fragmentShader(lambert: string, role: WorldRole, hooks: WorldHooks): string {
  const { fragmentHeader = '', surface = '', light = '', lamplight = 'nearLamplight(vWorld, worldNormal)' } = hooks;
  let source = splice(lambert, 'common', (include) =>
    [include, ATMOSPHERE_GLSL, VARYINGS, SHADOW_EDGE, NEAR_LAMPS, fragmentHeader].join('\n'),
  );
  source = splice(
    source,
    'emissivemap_fragment',
    () => /* glsl */ `
      vec3 worldNormal = normal * mat3(viewMatrix);
      // Multisampling extrapolates varyings on sliver triangles, and one wild pixel blooms into a cloud.
      diffuseColor.rgb = clamp(diffuseColor.rgb, 0.0, 1.5);
      {\n${surface}\n}
      totalEmissiveRadiance += diffuseColor.rgb * max(vGlow, 0.0);
      {\n${ROLES[role].surface}\n}
    `,
  );
  source = splice(source, 'lights_fragment_begin', () =>
    ShaderChunk.lights_fragment_begin.replace(
      'directionalLightShadow.shadowIntensity',
      '$& * shadowEdgeFade(vDirectionalShadowCoord[ i ])',
    ),
  );
  return splice(
    source,
    'opaque_fragment',
    (include) => /* glsl */ `
      vec3 toCamera = normalize(cameraPosition - vWorld);
      // Lamps hang under the eaves, so their light fades with height and misses the tops of roofs.
      float lampReach = (1.0 - smoothstep(2.0, 8.0, vWorld.y - groundY))
        * (1.0 - 0.6 * max(worldNormal.y, 0.0) * smoothstep(2.2, 3.2, vWorld.y - groundY));
      outgoingLight += diffuseColor.rgb * lamplightAt(vWorld.xz + worldNormal.xz * 0.8) * lampReach;
      outgoingLight += diffuseColor.rgb * ${lamplight};
      {\n${ROLES[role].light}\n}
      {\n${light}\n}
      outgoingLight = mix(outgoingLight, vFlash.rgb, vFlash.a);
      outgoingLight = clamp(mix(outgoingLight + blackLift, vFog.rgb, clamp(vFog.a, 0.0, 1.0)), 0.0, 4.0);
      ${include}
    `,
  );
}

/**
 * The material of everything solid: Lambert with vertex colours, glow, lamplight and fog, and a rim and a fill for
 * characters. The geometry needs `position`, `color` and `glow`. An `InstancedMesh`'s colours tint it.
 */
export function createWorldMaterial(
  atmosphere: Atmosphere,
  { role, hooks = {} }: WorldMaterialOptions,
): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: role !== 'ground', fog: false });
  material.name = WORLD_MATERIAL;
  const { uniforms, ...code } = hooks;
  const programKey = JSON.stringify([role, code]);
  material.customProgramCacheKey = (): string => programKey;
  material.onBeforeCompile = (shader): void => {
    Object.assign(shader.uniforms, atmosphere, uniforms);
    shader.vertexShader = vertexShader(shader.vertexShader, hooks);
    shader.fragmentShader = fragmentShader(shader.fragmentShader, role, hooks);
  };
  return material;
}
