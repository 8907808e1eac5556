/** What a colour promises on a route. Nothing that is only decoration may glow in one of these. */
export const SIGNALS = {
  /** Takes the wire. */
  wire: 0xffb818,
  /** Takes a crystal. */
  hold: 0x30e0ff,
  /** Bounces one. */
  bounce: 0xff3c9c,
  /** An overhang that can be climbed. */
  ledge: 0xfff4dc,
} as const;
