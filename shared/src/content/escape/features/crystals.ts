import { centred, type Feature, type Trail } from '#shared/content/escape/trail.ts';
import { HERO } from '#shared/content/hero.ts';
import { anglesTo, directionTo, pointAlong, pointBetween, raised, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { WAY_WIDTH } from './ways.ts';

/** Holds this far apart leave a fifth of a climber's reach to spare. */
const HOLD_GAP = 2.7;
const FIRST_HOLD = 2.6;
/** The last hold is this far under the top. */
const BROW = 0.9;
const CLIFF = { foot: 6, width: 9, veins: 0.8, back: 4 } as const;
const TRAVERSE = { porch: 5, gap: 11, rise: 5, wall: 4.4, lip: 6, lipThickness: 1.2, holds: 6 } as const;
const BOUNCE = { spur: 7, gap: 2.6, rim: 0.6, face: 6, height: 7, width: 7, shift: 4 } as const;
const CAP = { aside: 5.5, ahead: 1.5, height: 2.3, radius: 1.7, rock: 3.5 } as const;

function spotsBetween(first: Vec3, last: Vec3, count: number): Vec3[] {
  return Array.from({ length: count }, (_, spot) => pointBetween(first, last, spot / (count - 1)));
}

function spotsUp(foot: Vec3, height: number): Vec3[] {
  const count = Math.ceil((height - BROW - FIRST_HOLD) / HOLD_GAP) + 1;
  return spotsBetween(raised(foot, FIRST_HOLD), raised(foot, height - BROW), count);
}

/** A veined wall across the way, with safe ground at its foot. */
export function cliff(height: number): Feature {
  return (trail): void => {
    const { foot, width, veins, back } = CLIFF;
    trail.rock({ x: centred(width), z: [0, foot], y: 0, top: 'earth' });
    trail.walk(0, 0, 0);
    trail.advance(foot);
    trail.rock({ kind: 'veinedRock', x: centred(width - 2), z: [0, veins], y: height, sheer: true, top: 'stone' });
    trail.rock({ x: centred(width + 2), z: [veins, back], y: height, spread: 1 });
    const spots = spotsUp(trail.head, height);
    trail.cross({ by: 'crystals', spots, out: trail.direction(0, 0, -1), ends: 'over' }, trail.point(0, height, 2));
    trail.advance(back, height);
  };
}

/** A veined wall beside a chasm. The far lip is too high and too thin to be reached by kicking off the wall. */
export function traverse(): Feature {
  return (trail): void => {
    const { porch, gap, rise, wall, lip, lipThickness, holds } = TRAVERSE;
    trail.rock({ x: centred(WAY_WIDTH), z: [0, porch], y: 0, top: 'stone' });
    trail.advance(porch);
    trail.rock({ kind: 'veinedRock', x: [wall, wall + 3], z: [-3, gap + 4], y: rise + 7, sheer: true });
    trail.pine(trail.point(wall + 1.5, rise + 7, gap / 2));
    const x = centred(WAY_WIDTH - 1);
    trail.rock({ x, z: [gap, gap + lip], y: rise, thickness: lipThickness, sheer: true, top: 'stone' });
    const spots = spotsBetween(trail.point(wall, FIRST_HOLD, -0.8), trail.point(wall, rise + 2.1, gap + 0.8), holds);
    trail.walk(0, 0, -2);
    const to = trail.point(0, rise, gap + lip / 2);
    trail.cross({ by: 'crystals', spots, out: trail.direction(-1, 0, 0), ends: 'back' }, to);
    trail.advance(gap + lip, rise);
  };
}

/** Grows a mushroom from a rock, turned so that a throw from `chest` at the middle of its cap goes on to `target`. */
function growMirror(trail: Trail, chest: Vec3, target: Vec3): Vec3 {
  const { aside, ahead, height, radius, rock } = CAP;
  const cap = trail.point(-aside, height, ahead);
  const normal = directionTo(vec3(), pointAlong(directionTo(cap, chest), directionTo(cap, target), 1));
  const { yaw, pitch } = anglesTo(vec3(), normal);
  trail.add({ kind: 'mushroom', at: pointAlong(cap, normal, -radius), yaw, radius, tilt: TAU / 4 - pitch });
  const x = -aside - radius + 0.3;
  trail.rock({ x: [x - rock, x], z: centred(rock * 2, ahead), y: height + 4, sheer: true });
  return cap;
}

/** A tower whose only veined face looks away from every place where a player can stand, at a mushroom. */
export function bounce(): Feature {
  return (trail): void => {
    const { spur, gap, rim, face, height, width, shift } = BOUNCE;
    // From here on, the veined face lies in the plane X = 0.
    trail.advance(spur, 0, -shift);
    trail.rock({ x: [0.1, width], z: [-spur, 0], y: 0, sheer: true, top: 'stone' });
    const [near, far] = [gap + rim, gap + rim + face];
    trail.rock({ x: [0, width], z: [gap, near], y: height, sheer: true, top: 'stone' });
    trail.rock({ kind: 'veinedRock', x: [0, 1], z: [near, far], y: height, sheer: true, top: 'stone' });
    trail.rock({ x: [1, width], z: [near, far], y: height, sheer: true, top: 'stone' });
    const stand = trail.point(2, 0, -4);
    const spots = spotsUp(trail.point(0, 0, near + 1.3), height);
    // Aimed a little high, since the crystal drops on its way.
    const cap = growMirror(trail, raised(stand, HERO.chestHeight), raised(spots[0], 0.4));
    trail.cross({ by: 'foot' }, stand);
    const [edge, out] = [trail.point(0.3, 0, 0), trail.direction(-1, 0, 0)];
    trail.cross({ by: 'bounce', cap, edge, spots, out }, trail.point(2, height, near + 2));
    trail.advance(far, height, shift);
    trail.walk(0, 0, 0);
  };
}
