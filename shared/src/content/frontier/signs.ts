/** Up the road from the gate, in the order in which a newcomer needs them. */
export const SIGNS: readonly { readonly id: string; readonly text: string }[] = [
  {
    id: 'goal',
    text: 'Monsters follow this road, and each that passes the gate hurts the Nexus. Press {build} to buy a tower with Solar, and {attack} to place it.',
  },
  {
    id: 'towers',
    text: 'Cannons break brutes, rockets clear crowds, and lasers burn bats and runners. Inside a bend, a tower fires for longest.',
  },
  {
    id: 'upgrade',
    text: 'Press {use} at a tower to upgrade, retarget or sell it. A Solar Panel never fires, but an early one pays for itself.',
  },
  {
    id: 'skills',
    text: 'Cast curses with {slot1} to {slot5}, and choose them with {skills}. Fear holds a crowd under your towers, and Rupture doubles their damage.',
  },
  {
    id: 'fight',
    text: 'Fight too: {attack} strikes, {swap} draws the katana, and {guard} guards. The crates in the keep hold bombs: throw one with {bomb}.',
  },
  {
    id: 'ready',
    text: 'There is a pause to build before each wave. Press {ready} to cut it short, and {map} to see the whole road.',
  },
];
