import { centred, type Feature } from '#shared/content/escape/trail.ts';
import { TAU } from '#shared/core/math.ts';
import { type Shelf, shelfLedge } from '#shared/world/mountain-structures.ts';
import { WAY_WIDTH } from './ways.ts';

const TREAD = 5;
const CHIMNEY = { gap: 3, depth: 6, cheek: 3.2, porch: 3, back: 4 } as const;
const SHELVES = { rise: 2.8, depth: 2.6, approach: 5 } as const;

/** Giant's steps, to mantle or to climb by their height. */
export function terraces(...rises: readonly number[]): Feature {
  return (trail): void => {
    for (const rise of rises) {
      trail.rock({ x: centred(WAY_WIDTH), z: [0, TREAD], y: rise });
      trail.cross({ by: 'parkour', face: trail.head }, trail.point(0, rise, 1.5));
      trail.advance(TREAD, rise);
    }
  };
}

/** A dead end between two facing walls. Its three sides are level at the top, so it can be left on either hand. */
export function chimney(height: number): Feature {
  return (trail): void => {
    const { gap, depth, cheek, porch, back } = CHIMNEY;
    const end = porch + depth;
    const width = gap + cheek * 2;
    trail.rock({ x: centred(WAY_WIDTH), z: [0, end], y: 0, top: 'earth' });
    for (const hand of [-1, 1]) {
      trail.rock({ x: centred(cheek, (hand * (gap + cheek)) / 2), z: [porch, end], y: height, sheer: true });
      trail.ornament('stoneLantern', trail.point(hand * (gap / 2 + 0.9), 0, porch - 0.8), 0.8);
    }
    trail.rock({ x: centred(width), z: [end, end + back], y: height, sheer: true });
    trail.walk(0, 0, porch);
    trail.cross({ by: 'wallJump', slot: trail.point(0, 0, porch + depth / 2) }, trail.point(0, height, end + 1));
    trail.advance(end + back, height);
  };
}

/** Lips of rock, one above another, with no wall under their edges. Each is a marked ledge. */
export function shelves(count: number): Feature {
  return (trail): void => {
    const { rise, depth, approach } = SHELVES;
    for (let done = 0; done < count; done++) {
      trail.rock({ x: centred(WAY_WIDTH + 2), z: [0, approach], y: 0, top: 'stone' });
      const at = trail.point(0, rise, approach);
      const shelf: Shelf = { kind: 'shelf', at, yaw: trail.yaw + TAU / 2, width: WAY_WIDTH, depth };
      trail.add(shelf);
      trail.ledges.push(shelfLedge(shelf));
      trail.cross({ by: 'parkour', face: trail.point(0, 0, approach - depth) }, trail.point(0, rise, approach - 1));
      trail.advance(approach, rise);
    }
    trail.rock({ x: centred(WAY_WIDTH + 2), z: [0, depth], y: 0, top: 'stone' });
    trail.advance(depth);
  };
}
