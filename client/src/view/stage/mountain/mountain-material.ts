import type { IUniform, Material } from 'three';
import { type Finish, FINISHES } from '#client/art/scenery/scenery-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { FLAGSTONE_SPAN } from '#client/view/stage/flagstone-map.ts';
import { glslColour } from '#client/view/stage/glsl-colour.ts';
import { GROUND_COLOUR } from '#client/view/stage/ground-material.ts';
import { sceneryHooks } from '#client/view/stage/scenery-material.ts';
import { FOOTING_GLSL } from './footing.ts';
import { MIST_GLSL } from './mist.ts';

// Patterns go by the model's own space, so that they ride with a stone that drifts.
const VARYINGS = 'varying vec3 vModel;\nflat varying int vFinish;';

const is = (finish: Finish): string => `vFinish == ${FINISHES.indexOf(finish)}`;

const PATTERNS = /* glsl */ `
  if (${is('ground')} || ${is('lawn')} || ${is('paving')}) {
    vec2 place = vModel.xz + vModel.y * 7.0;
    vec3 plan = ${is('lawn')} ? vec3(0.0) : planAt(vWorld.xz).rgb;
    if (${is('paving')}) plan.rg = vec2(max(plan.r * 1.4, 0.5 + noise4(place * 0.35).g * 0.9), 0.3);
    vec3 flagstone = texture(flagstoneMap, place / ${FLAGSTONE_SPAN}.0).rgb;
    vec4 grain;
    float paved, bare;
    ${GROUND_COLOUR}
    diffuseColor.rgb = colour * (1.0 - plan.b * 0.6);
  } else if (${is('water')}) {
    float streaks = noise4(vec2((vModel.x + vModel.z) * 2.2, vModel.y * 0.22 + seconds * 1.5)).r;
    diffuseColor.rgb *= mix(vec3(0.4, 0.6, 0.8), vec3(1.15), smoothstep(0.4, 0.55, streaks));
  } else {
    float across = vModel.x + vModel.z * 0.8;
    vec4 weathering = noise4(vec2(across, vModel.y * 0.5 + vModel.z * 0.3) * 2.5);
    diffuseColor.rgb *= 0.92 + 0.16 * weathering.r;
    if (${is('rock')}) {
      vec4 beds = noise4(vec2(across * 0.22, vModel.y * 2.6 + across * 0.25 + weathering.g * 0.25));
      diffuseColor.rgb *= 0.95 + 0.12 * smoothstep(0.49, 0.51, beds.r) - 0.1 * smoothstep(0.73, 0.75, beds.g);
    }
    float above = vWorld.y - footingAt(vWorld.xz + worldNormal.xz * 0.6);
    diffuseColor.rgb *= mix(1.0, 0.65, (1.0 - smoothstep(0.0, 1.3, above)) * step(-0.3, above) * step(worldNormal.y, 0.7));
  }
`;

// The route turns through every bearing, so what the sun misses is lit by the glowing mist and by a fill.
const LIGHT = /* glsl */ `
  float gloom = gloomAt(vWorld);
  float fill = 0.3 * max(dot(worldNormal, normalize(toCamera + vec3(0.0, 0.3, 0.0))), 0.0) + 0.1 * abs(worldNormal.y);
  outgoingLight += diffuseColor.rgb * fill * mix(mistLight, ${glslColour(0x8890e0)}, gloom);
  outgoingLight -= gloom * (reflectedLight.directDiffuse + reflectedLight.indirectDiffuse * vec3(0.55, 0.45, 0.15));
  float sunk = 1.0 - smoothstep(0.0, MIST_DEPTH, vWorld.y - fogFloor);
  if (sunk > 0.0) outgoingLight = mix(outgoingLight, mistAt(vWorld.xz, gloom), sunk * sunk);
`;

/** The scenery's material, with the patterns of rock and ground, the dark of caves, and the mist that all sinks into. */
export function createMountainMaterial(
  atmosphere: Atmosphere,
  uniforms: Readonly<Record<string, IUniform>>,
  fades: boolean,
): Material {
  const { vertexHeader, vertex, surface } = sceneryHooks(fades);
  const material = createWorldMaterial(atmosphere, {
    role: 'ground',
    hooks: {
      uniforms,
      vertexHeader: `${vertexHeader}\n${VARYINGS}\nattribute float finish;`,
      vertex: `${vertex}\nvModel = position;\nvFinish = int(finish + 0.5);`,
      fragmentHeader: [VARYINGS, FOOTING_GLSL, MIST_GLSL, 'uniform sampler2D flagstoneMap;'].join('\n'),
      surface: fades ? surface : PATTERNS,
      light: LIGHT,
    },
  });
  material.flatShading = true;
  return material;
}
