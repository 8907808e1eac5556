import { PlaneGeometry, ShaderMaterial } from 'three';
import { Instances } from '#client/art/kit/instances.ts';

const VERTEX = /* glsl */ `
attribute vec4 perch, feeling;
varying vec2 vAcross;
varying float vAlarmed;

void main() {
  float seconds = feeling.y;
  // It springs up past its size, and then an alarm throbs and a question sways.
  float pop = 1.0 - exp(-seconds * 9.0) * cos(seconds * 22.0);
  float throb = 1.0 + feeling.x * (0.2 + 0.06 * sin(seconds * 12.0));
  float tilt = (1.0 - feeling.x) * 0.16 * sin(seconds * 4.0);
  vec4 seen = viewMatrix * vec4(perch.xyz, 1.0);
  // From afar it stops shrinking, so that it can always be read.
  float radius = max(perch.w, -seen.z * 0.03) * pop * throb;
  seen.xy += mat2(cos(tilt), sin(tilt), -sin(tilt), cos(tilt)) * (position.xy + vec2(0.0, 1.0)) * radius;
  vAcross = position.xy;
  vAlarmed = feeling.x;
  gl_Position = projectionMatrix * seen;
}
`;

const FRAGMENT = /* glsl */ `
varying vec2 vAcross;
varying float vAlarmed;
const vec3 AMBER = vec3(1.5, 0.95, 0.12);
const vec3 SCARLET = vec3(1.9, 0.09, 0.05);
const vec3 INK = vec3(0.012, 0.008, 0.02);
const float OUTLINE = 0.1;

float stroke(vec2 from, vec2 to, float fromWidth, float toWidth) {
  float along = clamp(dot(vAcross - from, to - from) / dot(to - from, to - from), 0.0, 1.0);
  return distance(vAcross, mix(from, to, along)) - mix(fromWidth, toWidth, along);
}

float question() {
  vec2 fromMiddle = vAcross - vec2(0.0, 0.42);
  float hook = fromMiddle.x < 0.0 && fromMiddle.y < 0.0
    ? distance(fromMiddle, vec2(-0.32, 0.0))
    : abs(length(fromMiddle) - 0.32);
  return min(hook - 0.125, stroke(vec2(0.0, 0.1), vec2(0.0, -0.14), 0.125, 0.11));
}

void main() {
  float body = vAlarmed > 0.5 ? stroke(vec2(0.0, 0.64), vec2(0.0, -0.16), 0.23, 0.1) : question();
  float outside = min(body, distance(vAcross, vec2(0.0, -0.66)) - 0.17);
  float blur = fwidth(vAcross.x);
  vec3 colour = mix(mix(AMBER, SCARLET, vAlarmed), INK, smoothstep(-blur, blur, outside));
  gl_FragColor = vec4(colour, 1.0 - smoothstep(-blur, blur, outside - OUTLINE));
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

/**
 * Question and exclamation marks, which show through cover because that is where a player needs them. Each instance is
 * the mark's foot and its radius, and then 1 for an alarm and the seconds since it appeared.
 */
export function createMoodMarks(capacity: number): Instances {
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  const marks = new Instances(new PlaneGeometry(2, 2), material, ['perch', 'feeling'], capacity);
  marks.mesh.name = 'mood marks';
  marks.mesh.renderOrder = 9;
  return marks;
}
