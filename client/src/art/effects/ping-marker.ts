import { type IUniform, PlaneGeometry, ShaderMaterial } from 'three';
import { Instances } from '#client/art/kit/instances.ts';

export const PING_SECONDS = 6;

const VERTEX = /* glsl */ `
uniform float clock;
attribute vec4 start, paint;
varying vec2 vAcross;
varying vec4 vPaint;

void main() {
  float time = clock - start.w;
  float shown = paint.w * smoothstep(0.0, 0.12, time) * (1.0 - smoothstep(-0.5, 0.0, time - ${PING_SECONDS}.0));
  vec4 seen = viewMatrix * vec4(start.xyz, 1.0);
  // The same size on screen at any distance, bouncing on its point.
  float radius = -seen.z * 0.026 * shown * (1.0 + 1.2 * exp(-time * 7.0));
  seen.xy += (position.xy * vec2(1.0, 1.5) + vec2(0.0, 1.7 + 0.4 * abs(sin(time * 3.5)))) * radius;
  vAcross = position.xy * vec2(1.0, 1.5);
  vPaint = vec4(paint.rgb, shown);
  gl_Position = projectionMatrix * seen;
}
`;

const FRAGMENT = /* glsl */ `
varying vec2 vAcross;
varying vec4 vPaint;

void main() {
  // A kite whose long point is down, with a dark outline and a bright eye.
  float rise = vAcross.y - 0.45;
  float kite = abs(vAcross.x) + max(rise, -rise * 0.52);
  float eye = 1.0 - smoothstep(0.24, 0.3, abs(vAcross.x) + abs(rise));
  vec3 colour = mix(vPaint.rgb * 1.3 * (1.0 - smoothstep(0.72, 0.8, kite)), vec3(1.4), eye);
  gl_FragColor = vec4(colour, (1.0 - smoothstep(0.9, 1.0, kite)) * vPaint.a);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

/** Pointers that show through walls. Each instance is a place and a time, and then a colour and a 1. */
export function createPingMarkers(clock: IUniform<number>, capacity: number): Instances {
  const material = new ShaderMaterial({
    uniforms: { clock },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  const markers = new Instances(new PlaneGeometry(2, 2), material, ['start', 'paint'], capacity);
  markers.mesh.renderOrder = 10;
  return markers;
}
