import type { Material, Texture } from 'three';
import type { Terrain } from '#shared/world/terrain.ts';
import { SNOW } from '#client/art/scenery/frontier/snow.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { FLAGSTONE_SPAN } from '#client/view/stage/flagstone-map.ts';
import { glslColour } from '#client/view/stage/glsl-colour.ts';
import type { Soil } from '#client/view/stage/ground-cover.ts';
import { soilOf } from '#client/view/stage/ground-map.ts';
import { GROUND_COLOUR } from '#client/view/stage/ground-material.ts';
import { sceneryHooks } from '#client/view/stage/scenery-material.ts';
import { STAGE_GLSL, type StageUniforms } from '#client/view/stage/stage-uniforms.ts';

/** The first snow of the year: it has not yet covered the meadow, and lies thinnest by the road and under trees. */
const SNOW_DEPTH = /* glsl */ `
float snowDepth(vec2 place, vec3 plan) {
  return layeredNoise(place * 0.11) - 0.385 - plan.g * 0.3 - plan.b * 0.3;
}
`;

const GROUND_SURFACE = /* glsl */ `
  vec2 place = vWorld.xz;
  vec3 plan = texture(groundMap, mapUv(place)).rgb;
  vec3 flagstone = texture(flagstoneMap, place / ${FLAGSTONE_SPAN}.0).rgb;
  vec4 grain;
  float paved, bare;
  ${GROUND_COLOUR}
  vec4 fine = noise4(place * 7.0);
  colour = mix(mix(colour, ${glslColour(0xc09440)} * (0.7 + 0.5 * grain.a), 0.6), colour, bare);
  vec3 mud = mix(${glslColour(0x8c7c74)}, ${glslColour(0xb49c7c)}, broad.b) * (0.8 + 0.25 * grain.b + 0.15 * fine.r);
  colour = mix(colour, mud, bare * (1.0 - smoothstep(0.2, 0.6, plan.r)));

  float steep = 1.0 - smoothstep(0.8, 0.87, worldNormal.y + (grain.r - 0.5) * 0.08);
  colour = mix(colour, ${glslColour(0x8884a0)} * (0.7 + 0.5 * grain.g), steep);
  float lying = smoothstep(0.0, 0.035, snowDepth(place, plan) + (grain.g - 0.5) * 0.07 + (fine.g - 0.5) * 0.03);
  float trodden = smoothstep(0.45, 0.75, noise4(place * 0.9).a * 0.55 + grain.a * 0.2 + fine.b * 0.25 - plan.b * 1.5) * 0.5;
  float cover = mix(lying * (1.0 - steep), trodden * (1.0 - flagstone.r * paved * 0.8), bare);
  vec3 snow = mix(${glslColour(SNOW.shade)}, ${glslColour(SNOW.light)}, 0.35 + 0.45 * noise4(place * vec2(0.35, 0.9)).b + 0.2 * grain.b);
  diffuseColor.rgb = mix(colour, snow, cover) * (1.0 - plan.b * vec3(0.55, 0.5, 0.36));

  // The wind has combed the snow into ripples, and here and there a crystal catches the light.
  vec2 ripples = noise4(place * vec2(0.5, 1.1)).rg + noise4(place * vec2(1.6, 3.1)).ba * 0.45 - 0.725;
  worldNormal = normalize(worldNormal + vec3(ripples.x, 0.0, ripples.y) * 0.3 * cover);
  normal = mat3(viewMatrix) * worldNormal;
  float isClose = 1.0 - smoothstep(5.0, 14.0, distance(vWorld, cameraPosition));
  diffuseColor.rgb += smoothstep(0.86, 0.95, noise4(place * 31.0).r * noise4(place * 19.0).g) * cover * isClose * 0.6;
`;

/** Whatever faces the sky is white, less so on leaves and on things that glow. */
const DUSTING = /* glsl */ `
  float settled = worldNormal.y + (noise4(vWorld.xz * 1.1 + vWorld.y).r - 0.5) * 0.3 - vGlow * 1.6;
  diffuseColor.rgb = mix(diffuseColor.rgb, ${glslColour(SNOW.light)}, smoothstep(0.62, 0.7, settled) * 0.94);
`;

/** Withered grass, which shows only where the snow is thin. */
export function meadowSoil(terrain: Terrain): Soil {
  const thinSnow = 'fertile *= step(snowDepth(root, plan.rgb), chance.z * chance.z * chance.z * 0.1);';
  const { header, uniforms, lookUp } = soilOf(terrain);
  return { header: header + SNOW_DEPTH, uniforms, lookUp: lookUp + thinSnow, grass: [0xc09a40, 0xf4cc70] };
}

export function createSnowGround(atmosphere: Atmosphere, uniforms: StageUniforms, flagstoneMap: Texture): Material {
  const material = createWorldMaterial(atmosphere, {
    role: 'ground',
    hooks: {
      uniforms: { ...uniforms, flagstoneMap: { value: flagstoneMap } },
      fragmentHeader: `${STAGE_GLSL}\nuniform sampler2D flagstoneMap;\n${SNOW_DEPTH}`,
      surface: GROUND_SURFACE,
    },
  });
  material.vertexColors = false;
  return material;
}

/** Lays snow on any model, so that the town's roofs, walls and lanterns serve here as they are. */
export function createSnowyScenery(atmosphere: Atmosphere, uniforms: StageUniforms, fades: boolean): Material {
  const hooks = sceneryHooks(fades);
  return createWorldMaterial(atmosphere, {
    role: 'scenery',
    hooks: { ...hooks, uniforms, surface: hooks.surface + DUSTING },
  });
}
