/** What the laboratory is built and furnished of. */
export const LAB = {
  mortar: 0x1c1a2a,
  stone: 0x7c809c,
  timber: 0x54382e,
  plank: 0x9c6a40,
  /** Darker than a door's vermilion, and than any monster. */
  oxblood: 0x7c2c2c,
  lacquer: 0x261c2c,
  copper: 0xc87440,
  verdigris: 0x4c9c88,
  brass: 0xd9a441,
  iron: 0x444c64,
  brick: 0x946050,
  paper: 0xecdcb4,
  straw: 0xc8a458,
  glass: 0x88c8d8,
} as const;

/** What glows in it. None is a colour that `SIGNALS` has given a meaning. */
export const GLOWS = {
  fire: 0xffa83c,
  brew: 0x58f060,
  jade: 0x30e0a0,
  spirit: 0x6c90ff,
  violet: 0xa860ff,
  curse: 0xff2418,
  moon: 0x90b8ff,
} as const;
