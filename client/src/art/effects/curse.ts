/** The curse is black, and veined with red. */
export const CURSE = { black: 0x140a16, red: 0xff0a14 } as const;

/** `veined(light, place)` blackens a lit surface and splits it along the contour lines of a noise. It needs `ATMOSPHERE_GLSL`. */
export const VEINS_GLSL: string = /* glsl */ `
vec3 veined(vec3 light, vec3 place) {
  float vein = 1.0 - smoothstep(0.015, 0.04, abs(noise4(place.xy + place.z * vec2(0.8, 0.6)).r - 0.5));
  return mix(light * 0.2, vec3(1.15, 0.02, 0.02) * (0.8 + 0.3 * sin(seconds * 7.0 + place.y)), vein);
}
`;
