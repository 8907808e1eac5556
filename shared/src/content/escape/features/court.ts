import { centred, type Feature, type Trail } from '#shared/content/escape/trail.ts';
import type { MonsterKind } from '#shared/content/monsters.ts';

/** The court is sunk, so that it is seen whole before it is entered and its monsters cannot follow anyone out. */
const COURT = { width: 22, bay: 11, apron: 4, sunk: 1.9, exit: 4 } as const;
/** Along the inner side runs a row of high blocks, for those who would rather jump than sneak. */
const HIGH_WAY = { x: 8, width: 3.4, gap: 3.5, height: 2.9 } as const;
const BEAT = { x: [-6.5, 3.5], z: [3.2, 7.8] } as const;
const COVER = { length: 6, x: [-6.5, 1] } as const;

function layHighWay(trail: Trail, bays: number): void {
  const { x, width, gap, height } = HIGH_WAY;
  const { bay, apron } = COURT;
  trail.walk(x, 0, apron - 2);
  for (let index = 0; index < bays; index++) {
    const near = apron + index * bay;
    const z = [near, near + bay - gap] as const;
    trail.rock({ x: centred(width, x), z, y: height, thickness: height, sheer: true, top: 'stone' });
    if (index > 0) trail.walk(x, height, near - gap);
    const to = trail.point(x, height, near + 2);
    trail.cross(index === 0 ? { by: 'parkour', face: trail.point(x, 0, near) } : { by: 'jump' }, to);
  }
  trail.walk(x, height, apron + bays * bay - gap);
}

function layBay(trail: Trail, kind: MonsterKind, index: number): void {
  const near = COURT.apron + index * COURT.bay;
  const hand = index % 2;
  trail.add({ kind: 'wall', at: trail.point(COVER.x[hand], 0, near), yaw: trail.yaw, length: COVER.length });
  if (index > 0) trail.ornament('shrine', trail.point(COVER.x[1 - hand], 0, near), 1.1);
  trail.ornament('stoneLantern', trail.point(-COURT.width / 2 + 1.5, 0, near + COURT.bay / 2));
  const points = BEAT.x.flatMap((x) => BEAT.z.map((z) => trail.point(x, 0, near + z)));
  trail.patrols.push({ kind, points: hand === 0 ? points : points.toReversed() });
}

/** A ruined court with one patroller in each bay, and cover between the bays. */
export function court(...guards: readonly MonsterKind[]): Feature {
  return (trail): void => {
    const { width, bay, apron, sunk, exit } = COURT;
    const length = apron + guards.length * bay;
    trail.walk(0, 0, 0);
    trail.advance(0, -sunk);
    trail.rock({ x: centred(width), z: [0, length], y: 0, sheer: true, top: 'stone' });
    for (const [index, kind] of guards.entries()) layBay(trail, kind, index);
    layHighWay(trail, guards.length);
    trail.advance(length, sunk);
    trail.rock({ x: centred(width), z: [0, exit], y: 0, sheer: true });
    trail.cross({ by: 'jump' }, trail.point(HIGH_WAY.x - 1, 0, exit / 2 - 0.5));
    trail.walk(0, 0, exit - 1.5);
    trail.advance(exit);
  };
}
