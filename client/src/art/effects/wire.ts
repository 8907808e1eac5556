import { DoubleSide, PlaneGeometry, ShaderMaterial } from 'three';
import { Instances } from '#client/art/kit/instances.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';

const SEGMENTS = 48;

const VERTEX = /* glsl */ `
${ATMOSPHERE_GLSL}
attribute vec4 hand, tip;
varying float vAcross;
varying vec4 vPaint;

void main() {
  // The last two segments are the dart, whatever the wire's length.
  float row = (position.y * 0.5 + 0.5) * ${SEGMENTS}.0, span = distance(hand.xyz, tip.xyz);
  float cord = max(span - 0.4, 0.0), along = min(row / ${SEGMENTS - 2}.0, 1.0), dart = max(row - ${SEGMENTS - 2}.0, 0.0);
  float metres = along * cord + (dart > 1.5 ? 1.0 : dart * 0.1) * (span - cord);
  vec3 way = normalize(tip.xyz - hand.xyz + 0.00001), place = hand.xyz + way * metres;
  vec3 toCamera = cameraPosition - place, across = normalize(cross(way, toCamera) + 0.00001);
  place += across * hand.w * sin(along * 3.1416) * sin(along * 19.0 - tip.w * 55.0);
  // Never so thin on screen that it breaks up.
  float radius = max(0.014, length(toCamera) * 0.0019) * (dart > 1.5 ? 0.3 : 1.0 + dart * 2.6);
  place += across * position.x * radius;
  vAcross = position.x;
  vPaint = vec4(mix(vec3(1.25, 1.12, 0.9), vec3(0.8, 0.95, 1.25), night), 1.0 - fogAmount(place));
  gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
varying float vAcross;
varying vec4 vPaint;

void main() {
  // Bright with a dark underside, so that it shows against both sky and rock.
  gl_FragColor = vec4(vPaint.rgb * mix(0.12, 1.0, smoothstep(-0.9, -0.1, vAcross)), vPaint.a);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

/** Ribbons that face the camera. Each instance is the hand and the metres of slack, then the tip and the age. */
export function createWires(atmosphere: Atmosphere, capacity: number): Instances {
  const material = new ShaderMaterial({
    uniforms: { ...atmosphere },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    side: DoubleSide,
    forceSinglePass: true,
  });
  return new Instances(new PlaneGeometry(2, 2, 1, SEGMENTS), material, ['hand', 'tip'], capacity);
}
