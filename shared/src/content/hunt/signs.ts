import type { Lots } from '#shared/content/town/lots.ts';
import type { Sign } from '#shared/world/sign.ts';
import { CAMP, CANES, CLEARING, FORD, HOLLOW, type Place, RING, RUINS, shortOf, SHRINE, YARD } from './plan.ts';

/** Wide enough that nobody passes one by on the far side of the path. */
const RADIUS = 5.5;
const BESIDE_PATH = 2.6;
/** From straight down the path, towards its middle. */
const TURN_RADIANS = 0.5;

/** Each stands this many metres along the path before the edge of the place for which it is needed. */
const SIGNS: readonly (readonly [id: string, before: Place, metres: number, text: string])[] = [
  [
    'start',
    SHRINE,
    18,
    'Oni have taken the forest, and your hands are empty. Run to the shrine with {forward} and {sprint}.',
  ],
  [
    'weapon',
    SHRINE,
    -5,
    'The shrine keeps a blade for this day. Press {use} to take it, and the whole party is armed.',
  ],
  [
    'pots',
    CANES,
    22,
    'Pots, crates and barrels break with {attack}, and some hold more than dust. {jump} takes you over logs and walls.',
  ],
  ['shuriken', CANES, 7, 'Throw shuriken with {attack}. They never run out, and one can pierce a whole file of oni.'],
  ['katana', YARD, 22, 'Press {swap} to draw the katana. Press {attack} again as each cut lands, and the cuts chain.'],
  [
    'branches',
    YARD,
    7,
    'Three cuts end in a cleave. Pause before the third for a whirlwind, hold {attack} for an uppercut, or cut at a sprint to thrust.',
  ],
  ['guard', HOLLOW, 17, 'Hold {guard} to guard, which halves a blow.'],
  ['parry', HOLLOW, 5, 'Press {guard} just before the club lands to parry. You take nothing, and the oni reels.'],
  ['inventory', FORD, 15, 'Pick things up with {use}, and see what you carry with {inventory}.'],
  ['caltrops', FORD, 3, 'Runners are quick. Hold {caltrops} to aim caltrops, and let go to scatter them in their way.'],
  ['focus', RUINS, 12, 'Press {focus} to focus on one enemy and circle it, and {nextTarget} for the next.'],
  [
    'dodge',
    RUINS,
    0,
    'Archers must see you to shoot. Keep stone between you, and press {dodge} to dodge the way that you are moving.',
  ],
  [
    'dash',
    CAMP,
    21,
    'Your curse has six skills, and {skills} shows them. Five fit on the bar. Dash costs nothing, and works in the air.',
  ],
  ['bomb', CAMP, 6, 'They crowd round their fire. Hold {bomb} to aim a bomb, and let go to throw it.'],
  [
    'casting',
    RING,
    22,
    'Cast with {slot1} to {slot5}. Curse Blast and Rupture need a target, and moving breaks them. Kills return energy.',
  ],
  [
    'rupture',
    RING,
    7,
    'Rupture doubles the damage that a brute takes. Curse Armour softens every blow that lands on you.',
  ],
  [
    'fear',
    CLEARING,
    30,
    'When they close in, Fear roots all who are near. Drag Cursed Claw onto the bar from {skills} to sweep them away.',
  ],
  [
    'waves',
    CLEARING,
    8,
    'The rest will come in waves. Hold {use} by a fallen friend to revive them, and press {ready} when you are ready.',
  ],
];

export function placeSigns(lots: Lots): Sign[] {
  return SIGNS.map(([id, place, metres, text]): Sign => {
    const spot = shortOf(place, place.radius + metres, BESIDE_PATH);
    return { id: `hunt-${id}`, at: lots.ground(spot), yaw: spot.yaw + Math.PI - TURN_RADIANS, radius: RADIUS, text };
  });
}
