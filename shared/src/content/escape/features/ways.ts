import { type Feature, centred } from '#shared/content/escape/trail.ts';
import { BARRIERS } from '#shared/world/mountain-structures.ts';
import { FENCE } from '#shared/world/structures.ts';

export const WAY_WIDTH = 7;

const STONE = { width: 5.5, length: 5.5, stagger: 0.9, landing: 2 } as const;
const HURDLE_GAP = 7.5;
const BRIDGE_WIDTH = 3.6;
const STAIRS = { width: 5, runPerRise: 2.6, toriiGap: 4.5, toriiScale: 1.25, verge: 3 } as const;

/** Level ground. */
export function path(length: number, width: number = WAY_WIDTH): Feature {
  return (trail): void => {
    trail.rock({ x: centred(width), z: [0, length], y: 0 });
    for (const hand of [-1, 1]) {
      if (length > STONE.length * 2) trail.pine(trail.point(hand * (width / 2 - 0.5), 0, length * (0.5 + hand * 0.15)));
    }
    trail.advance(length);
  };
}

/** Pillars to jump along, with one more gap than pillars. Each gap rises by `rise`. */
export function stones(gaps: readonly number[], rise = 0): Feature {
  return (trail): void => {
    let left = 0;
    for (const [index, gap] of gaps.entries()) {
      const last = index === gaps.length - 1;
      trail.walk(left / 2, 0, 0);
      trail.advance(gap, rise);
      left = last ? 0 : STONE.stagger * (index % 2 === 0 ? 1 : -1);
      trail.cross({ by: 'jump' }, trail.point(left / 2, 0, STONE.landing));
      if (last) return;
      trail.rock({ x: centred(STONE.width, left), z: [0, STONE.length], y: 0 });
      trail.advance(STONE.length);
    }
  };
}

/** A lane with things across it, evenly spaced for a sprinter's rhythm. */
export function hurdles(...kinds: readonly ('log' | 'fence' | 'wall')[]): Feature {
  return (trail): void => {
    const length = kinds.length * HURDLE_GAP;
    trail.rock({ x: centred(WAY_WIDTH), z: [0, length], y: 0, top: 'earth' });
    for (const [index, kind] of kinds.entries()) {
      const z = (index + 0.5) * HURDLE_GAP;
      const { halfThickness } = kind === 'fence' ? FENCE : BARRIERS[kind];
      trail.add({ kind, at: trail.point(0, 0, z), yaw: trail.yaw, length: WAY_WIDTH + 0.5 });
      trail.cross({ by: 'parkour', face: trail.point(0, 0, z - halfThickness) }, trail.point(0, 0, z + 2));
    }
    trail.advance(length);
  };
}

export function bridge(length: number, rise = 0): Feature {
  return (trail): void => {
    trail.walk(0, 0, 0);
    trail.add({ kind: 'bridge', at: trail.head, yaw: trail.yaw, width: BRIDGE_WIDTH, length, rise });
    trail.advance(length, rise);
    trail.walk(0, 0, 0);
  };
}

/** Stone steps up a ridge, through a tunnel of torii. */
export function stair(rise: number): Feature {
  return (trail): void => {
    const { width, runPerRise, toriiGap, toriiScale, verge } = STAIRS;
    const length = rise * runPerRise;
    const gates = Math.round(length / toriiGap);
    trail.walk(0, 0, 0);
    trail.add({ kind: 'stair', at: trail.head, yaw: trail.yaw, width, length, rise });
    for (let gate = 0; gate < gates; gate++) {
      const [y, z, depth] = [(gate / gates) * rise, (gate / gates) * length, length / gates];
      // Each gate stands on a terrace that is level with the foot of its stretch of steps.
      trail.rock({ x: centred(width + verge), z: [z, z + depth], y: y - 0.05 });
      trail.ornament('torii', trail.point(0, y - 0.05, z + 0.6), toriiScale);
    }
    trail.advance(length, rise);
    trail.walk(0, 0, 0);
  };
}
