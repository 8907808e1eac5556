import { centred, type Feature, type Trail } from '#shared/content/escape/trail.ts';
import { TAU, type Vec3 } from '#shared/core/math.ts';

/** A post stands on a needle of rock to the outside of the way, well clear of anyone who swings past. */
const POST = { aside: 8, height: 4, needle: 3 } as const;
const SWING = { gap: 16, ringAhead: 17, ringHeight: 13, ringGap: 20, field: 20 } as const;
const SHOT = { gap: 22, ringAhead: 28, ringHeight: 6.3, field: 20 } as const;
const FIELD = { width: 12, drop: 1.5 } as const;

function hangRing(trail: Trail, height: number, ahead: number): Vec3 {
  const { aside, needle } = POST;
  const foot = height - POST.height;
  trail.rock({ x: centred(needle, -aside), z: centred(needle, ahead), y: foot, top: 'stone' });
  const at = trail.point(-aside, foot, ahead);
  trail.add({ kind: 'wirePost', at, yaw: trail.yaw + TAU / 4, height: POST.height, reach: aside });
  return trail.point(0, height, ahead);
}

/** A wide, empty field to come down on, long enough for an early release and for a late one. */
function fly(trail: Trail, rings: readonly Vec3[], gap: number, field: number): void {
  trail.walk(0, 0, -0.5);
  trail.advance(gap, -FIELD.drop);
  trail.rock({ x: centred(FIELD.width), z: [0, field], y: 0 });
  for (const hand of [-1, 1]) trail.ornament('banner', trail.point(hand * (FIELD.width / 2 - 1.5), 0, 0.8));
  trail.cross({ by: 'wire', rings }, trail.point(0, 0, field / 2));
  trail.advance(field);
}

/** A chasm with rings high over it, to be taken one after another. */
export function swing(count: number): Feature {
  return (trail): void => {
    const { gap, ringAhead, ringHeight, ringGap, field } = SWING;
    const rings = Array.from({ length: count }, (_, ring) => hangRing(trail, ringHeight, ringAhead + ring * ringGap));
    fly(trail, rings, gap + (count - 1) * ringGap, field);
  };
}

/** A chasm with one low ring beyond its far side, about ten degrees above level. */
export function shallowShot(): Feature {
  return (trail): void => fly(trail, [hangRing(trail, SHOT.ringHeight, SHOT.ringAhead)], SHOT.gap, SHOT.field);
}
