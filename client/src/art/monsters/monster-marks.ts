import { PlaneGeometry, ShaderMaterial } from 'three';
import { Instances } from '#client/art/kit/instances.ts';

/** Each has a shape of its own, so that none is told by colour alone. */
export const Mark = { Question: 0, Alarm: 1, Glint: 2, Rupture: 3, Fear: 4, Slow: 5, Elite: 6 } as const;
export type Mark = (typeof Mark)[keyof typeof Mark];

const VARYINGS = 'varying vec2 vAcross;\nvarying float vAge;\nflat varying int vMark;';

const VERTEX = /* glsl */ `
attribute vec4 perch, feeling;
${VARYINGS}

void main() {
  vMark = int(feeling.x);
  vAge = feeling.y;
  vAcross = position.xy;
  vec4 seen = viewMatrix * vec4(perch.xyz, 1.0);
  bool isMood = vMark <= ${Mark.Alarm}, isGlint = vMark == ${Mark.Glint};
  // From afar it stops shrinking, so that it can always be read.
  float radius = max(perch.w, -seen.z * (isMood ? 0.03 : isGlint ? 0.045 : 0.011)), tilt = 0.0;
  if (isMood) {
    // It springs up past its size, and then an alarm throbs and a question sways.
    radius *= (1.0 - exp(-vAge * 9.0) * cos(vAge * 22.0)) * (1.0 + feeling.x * (0.2 + 0.06 * sin(vAge * 12.0)));
    tilt = (1.0 - feeling.x) * 0.16 * sin(vAge * 4.0);
  }
  if (vMark == ${Mark.Fear}) tilt = 0.14 * sin(vAge * 34.0);
  if (vMark == ${Mark.Rupture}) radius *= 1.0 + 0.1 * sin(vAge * 9.0);
  if (isGlint) tilt = vAge * 0.8 - 0.3;
  vec2 place = position.xy + vec2(feeling.z * 2.0, isGlint ? 0.0 : 1.0);
  seen.xy += mat2(cos(tilt), sin(tilt), -sin(tilt), cos(tilt)) * place * radius;
  // A glint comes forward, clear of the weapon that it is on.
  if (isGlint) seen.xyz *= 1.0 - min(0.5, 1.5 / length(seen.xyz));
  gl_Position = projectionMatrix * seen;
  // Moods show through cover, because that is where a player needs them.
  if (isMood) gl_Position.z = -0.999 * gl_Position.w;
}
`;

const FRAGMENT = /* glsl */ `
${VARYINGS}
const vec3 AMBER = vec3(1.5, 0.95, 0.12);
const vec3 SCARLET = vec3(1.9, 0.09, 0.05);
const vec3 INK = vec3(0.012, 0.008, 0.02);
const vec3 COLOURS[7] = vec3[](AMBER, SCARLET, vec3(1.7, 1.45, 0.7), SCARLET, vec3(0.95, 0.72, 1.5), vec3(0.5, 0.95, 1.3), AMBER);
const float OUTLINE = 0.1;

float stroke(vec2 point, vec2 from, vec2 to, float fromWidth, float toWidth) {
  float along = clamp(dot(point - from, to - from) / dot(to - from, to - from), 0.0, 1.0);
  return distance(point, mix(from, to, along)) - mix(fromWidth, toWidth, along);
}

float question(vec2 point) {
  vec2 fromMiddle = point - vec2(0.0, 0.42);
  float hook = fromMiddle.x < 0.0 && fromMiddle.y < 0.0
    ? distance(fromMiddle, vec2(-0.32, 0.0))
    : abs(length(fromMiddle) - 0.32);
  return min(hook - 0.125, stroke(point, vec2(0.0, 0.1), vec2(0.0, -0.14), 0.125, 0.11));
}

float clawMarks(vec2 point) {
  float nearest = 1.0;
  for (float x = -0.42; x < 0.5; x += 0.42)
    nearest = min(nearest, stroke(point, vec2(x + 0.24, 0.64), vec2(x - 0.24, -0.74), 0.15, 0.02));
  return nearest;
}

float skull(vec2 folded) {
  float bone = min(distance(folded, vec2(0.0, 0.2)) - 0.62, stroke(folded, vec2(0.16, 0.0), vec2(0.16, -0.6), 0.26, 0.17));
  return max(bone, -min(distance(folded, vec2(0.27, 0.12)) - 0.19, stroke(folded, vec2(0.0, -0.14), vec2(0.0, -0.26), 0.04, 0.08)));
}

float chevrons(vec2 folded) {
  folded.y -= folded.y - folded.x * 0.8 > -0.3 ? 0.62 : 0.0;
  return stroke(folded, vec2(0.0, -0.62), vec2(0.6, -0.14), 0.15, 0.13);
}

float crown(vec2 folded) {
  float points = min(
    stroke(folded, vec2(0.0, -0.45), vec2(0.0, 0.6), 0.3, 0.04),
    stroke(folded, vec2(0.36, -0.45), vec2(0.78, 0.3), 0.26, 0.04)
  );
  return max(points, -0.55 - folded.y);
}

// How far outside the mark a point lies.
float glyph(vec2 point) {
  vec2 folded = vec2(abs(point.x), point.y);
  if (vMark == ${Mark.Rupture}) return clawMarks(point);
  if (vMark == ${Mark.Fear}) return skull(folded);
  if (vMark == ${Mark.Slow}) return chevrons(folded);
  if (vMark == ${Mark.Elite}) return crown(folded);
  float body = vMark == ${Mark.Alarm} ? stroke(point, vec2(0.0, 0.64), vec2(0.0, -0.16), 0.23, 0.1) : question(point);
  return min(body, distance(point, vec2(0.0, -0.66)) - 0.17);
}

// A star that flares at once, and a ring that closes on it as the blow comes. Its age runs from 0 to 1.
float glint(vec2 point, float blur) {
  float size = 0.5 + 0.5 * exp(-vAge * 4.0);
  vec2 roots = sqrt(abs(point) / size);
  float star = (roots.x + roots.y - 1.0) * 0.42;
  return min(star, abs(length(point) - mix(0.85, 0.1, vAge)) - max(0.014, blur * 0.5));
}

void main() {
  float blur = fwidth(vAcross.x);
  bool isGlint = vMark == ${Mark.Glint};
  float outside = isGlint ? glint(vAcross, blur) : glyph(vAcross);
  vec3 colour = mix(COLOURS[vMark], isGlint ? SCARLET * 0.45 : INK, smoothstep(-blur, blur, outside));
  gl_FragColor = vec4(colour, 1.0 - smoothstep(-blur, blur, outside - (isGlint ? 0.035 : OUTLINE)));
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

/**
 * All that floats over monsters. Each instance is the mark's foot and its radius, and then which `Mark` it is, its age
 * in seconds, and how many marks' widths to the right it stands.
 */
export function createMonsterMarks(capacity: number): Instances {
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });
  const marks = new Instances(new PlaneGeometry(2, 2), material, ['perch', 'feeling'], capacity);
  marks.mesh.name = 'monster marks';
  marks.mesh.renderOrder = 9;
  return marks;
}
