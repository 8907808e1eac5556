/** Lying snow, in the light and where it is thin or in its own shade. */
export const SNOW = { light: 0xeaf0f8, shade: 0xbccce4 } as const;
