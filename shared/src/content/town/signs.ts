import { flatDistance, pointBetween, type Vec2, yawOf } from '#shared/core/math.ts';
import type { PropSpot } from '#shared/world/level.ts';
import type { Sign } from '#shared/world/sign.ts';
import type { Lots } from './lots.ts';
import { LOOKOUT } from './plan.ts';

const SHOWINGS = 3;
const RADIUS = 4;
const PROP_GAP = 2.6;

type Post = Vec2 & Pick<Sign, 'id' | 'text'> & { readonly radius?: number };

/** Beside the path down from the lookout, in the order in which a newcomer needs them. */
const ALONG_THE_PATH: readonly Post[] = [
  {
    id: 'goal',
    // Far enough aside that its card leaves the Nexus in view.
    x: -9.8,
    z: 29.9,
    radius: 5.2,
    text: 'At night the horde comes for the Nexus, the blue crystal. If it breaks, you lose. Run down to it with {forward} and {sprint}.',
  },
  {
    id: 'build',
    x: -17.4,
    z: 25,
    text: 'Press {build} to build, and {attack} to place a piece. {rotate} turns it and {material} changes its material.',
  },
  {
    id: 'maze',
    x: -12.2,
    z: 20.8,
    text: 'Glowing trails show the way the horde will take. A maze slows it, but sealed walls get broken. Tap {use} to mend a wall, or hold it to slip through.',
  },
  {
    id: 'towers',
    x: -15.4,
    z: 14.8,
    text: 'As you build, {slot5} to {slot8} pick a tower, which costs Solar. On a floor it fires over your walls. Tap {use} at one to upgrade or retarget it.',
  },
  {
    id: 'fight',
    x: -9.2,
    z: 12.8,
    text: 'Throw shuriken with {attack}. Hold {wire} to swing to the roofs, and hold {use} by a fallen friend to revive them.',
  },
  {
    id: 'skills',
    x: -10.8,
    z: 6.4,
    text: 'Cast curses with {slot1} to {slot5}, and choose them with {skills}. Fear holds a crowd under your towers, and Rupture doubles their damage.',
  },
  {
    id: 'ready',
    x: -4.6,
    z: 6.4,
    text: 'Open the map with {map} to see where the horde will come from. Press {ready} when the fort is done.',
  },
];
const BY_A_PROP = 'Break logs, rocks and scrap with {attack}. The whole party shares the wood, stone and iron.';

/** What teaches Defense to someone who has never played it. */
export function placeSigns(lots: Lots, props: readonly PropSpot[]): Sign[] {
  const start = lots.ground(LOOKOUT.center);
  const [{ at: prop }] = props.toSorted((a, b) => flatDistance(a.at, start) - flatDistance(b.at, start));
  const beside = pointBetween(prop, start, PROP_GAP / flatDistance(prop, start));
  const posts: Post[] = [...ALONG_THE_PATH, { ...beside, id: 'harvest', text: BY_A_PROP }];
  return posts.map(({ id, x, z, text, radius = RADIUS }) => ({
    id: `defense-${id}`,
    at: lots.ground({ x, z }),
    yaw: yawOf(start.x - x, start.z - z),
    radius,
    text,
    showings: SHOWINGS,
  }));
}
