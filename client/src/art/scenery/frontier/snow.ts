/** Lying snow, in the light and where it is thin or in its own shade. */
export const SNOW = { light: 0xe2e8f4, shade: 0xaebedc } as const;
