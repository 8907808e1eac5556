/** Rotations and cheap randomness, for vertex shaders that animate rigid parts. */
export const TURN_GLSL: string = /* glsl */ `
vec3 turnAbout(vec3 point, vec3 axis, float angle) {
  return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
}

vec3 turnYaw(vec3 point, float yaw) {
  float sine = sin(yaw), cosine = cos(yaw);
  return vec3(point.x * cosine + point.z * sine, point.y, point.z * cosine - point.x * sine);
}

// Three numbers from -1 to 1 that depend only on the seed.
vec3 scatter(float seed) {
  return fract(sin(seed * vec3(12.99, 7.823, 3.771) + vec3(1.0, 2.0, 3.0)) * 437.585) * 2.0 - 1.0;
}
`;
