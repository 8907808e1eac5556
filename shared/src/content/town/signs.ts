import { flatDistance, pointBetween, type Vec2, yawOf } from '#shared/core/math.ts';
import type { PropSpot } from '#shared/world/level.ts';
import type { Sign } from '#shared/world/sign.ts';
import type { Lots } from './lots.ts';
import { LOOKOUT } from './plan.ts';

const SHOWINGS = 3;
const RADIUS = 4;
const PROP_GAP = 2.6;

/** Beside the path down from the lookout, in the order in which a newcomer needs them. */
const ALONG_THE_PATH: readonly (Vec2 & { id: string; text: string })[] = [
  {
    id: 'goal',
    x: -13.2,
    z: 28,
    text: 'Monsters come for the Nexus at night, and must not break it. Run down to it with {forward} and {sprint}.',
  },
  {
    id: 'build',
    x: -17,
    z: 21.6,
    text: 'Press {build} to build, and {attack} to place a piece. {rotate} turns it and {material} changes its material.',
  },
  {
    id: 'maze',
    x: -11.2,
    z: 16.4,
    text: 'A maze slows the horde, but sealed walls get broken. Tap {use} to mend a wall, or hold it to slip through.',
  },
  {
    id: 'fight',
    x: -12.6,
    z: 9.6,
    text: 'Throw shuriken with {attack}. Hold {wire} to swing to the roofs, and hold {use} by a fallen friend to revive them.',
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
  return [...ALONG_THE_PATH, { ...beside, id: 'harvest', text: BY_A_PROP }].map(({ id, x, z, text }) => ({
    id: `defense-${id}`,
    at: lots.ground({ x, z }),
    yaw: yawOf(start.x - x, start.z - z),
    radius: RADIUS,
    text,
    showings: SHOWINGS,
  }));
}
