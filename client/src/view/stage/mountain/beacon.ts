import { type IUniform, Mesh, PlaneGeometry, Vector3 } from 'three';
import type { Vec3 } from '#shared/core/math.ts';
import { createGlowMaterial } from '#client/view/stage/glow-material.ts';
import { glslColour } from '#client/view/stage/glsl-colour.ts';
import { createSwarm } from '#client/view/stage/swarm.ts';

const LIGHTS = { column: 26, lanterns: 150 } as const;

// The first light fills the gate, and fades before it would fill the screen.
// The next stand in a column over it, and the rest are lanterns that wind up round it.
const PLACE = /* glsl */ `
  float serial = float(gl_InstanceID);
  float range = distance(gate, cameraPosition);
  if (serial == 0.0) {
    middle = gate + vec3(0.0, 4.5, 0.0);
    radius = 7.0 + range * 0.1;
    light = vec4(${glslColour(0xffd070)} * 1.6, (0.75 + 0.08 * sin(seconds * 1.3)) * smoothstep(6.0, 24.0, range));
  } else if (serial < ${LIGHTS.column}.0) {
    float rise = serial / ${LIGHTS.column}.0;
    middle = gate + vec3(0.0, 12.0 + rise * 80.0, 0.0);
    radius = 5.0 + range * 0.012;
    light = vec4(${glslColour(0xffd890)} * 1.4, (1.0 - rise) * (0.5 + 0.1 * sin(rise * 18.0 - seconds * 2.0)));
  } else {
    float rise = fract(chance.x + seconds * (0.004 + chance.y * 0.004));
    float bearing = chance.z * 6.2832 + rise * 2.5;
    middle = gate + vec3(0.0, rise * 75.0 - 4.0, 0.0) + vec3(sin(bearing), 0.0, cos(bearing)) * (15.0 + chance.w * (12.0 + rise * 60.0));
    radius = 0.45 + range * 0.005;
    light = vec4(${glslColour(0xffb428)} * 3.0, smoothstep(0.0, 0.08, rise) * (1.0 - smoothstep(0.7, 1.0, rise)));
  }
`;

/** The light at the end of a route, which is seen from far below. */
export function createBeacon(uniforms: Record<string, IUniform>, gate: Vec3): Mesh {
  const own = { ...uniforms, gate: { value: new Vector3().copy(gate) } };
  const material = createGlowMaterial(own, 'uniform vec3 gate;\nattribute vec4 chance;', PLACE);
  const beacon = new Mesh(createSwarm(new PlaneGeometry(2, 2), LIGHTS.column + LIGHTS.lanterns, 6), material);
  beacon.frustumCulled = false;
  return beacon;
}
