import { clamp, easeShare, lerp, raised, type Vec3 } from '#shared/core/math.ts';
import type { Point } from '#client/hud/overlay/paint.ts';
import type { Projector } from '#client/hud/overlay/projector.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

const POST_HEIGHT_METRES = 2.3;
/** What the rest of the HUD takes at the screen's edges, in layout pixels. */
const INSET = { side: 200, top: 128, bottom: 150 } as const;
/** The clear space round the crosshair, and the stretch beside it over which a card rises to pass above. */
const CROSSHAIR = { clearance: 46, ramp: 70 } as const;
const FOLLOW_RATE = 7;

/** The middle of a card's lower edge, as near to `wanted` as keeps it on the screen and off the crosshair. */
export function fitCard(wanted: Point, card: Size, screen: Size): Point {
  const { clearance, ramp } = CROSSHAIR;
  const room = Math.max(0, (screen.width - card.width) / 2 - INSET.side);
  const aside = clamp(wanted.x - screen.width / 2, -room, room);
  const y = clamp(wanted.y, INSET.top + card.height, screen.height - INSET.bottom);
  const freedom = clamp((Math.abs(aside) - card.width / 2 - clearance) / ramp, 0, 1);
  return { x: screen.width / 2 + aside, y: Math.min(y, lerp(screen.height / 2 - clearance, y, freedom)) };
}

/** Trails a post across the screen, steadily enough to read, and waits where it was once the post is out of view. */
export class PostFollower {
  private at: Point | undefined;

  follow(post: Vec3, projector: Projector, dt: number): Point {
    const { x, y, z } = raised(post, POST_HEIGHT_METRES);
    const goal = projector.project(x, y, z) ?? this.at ?? projector.pin(x, y, z);
    const from = this.at ?? goal;
    const share = easeShare(FOLLOW_RATE, dt);
    this.at = { x: lerp(from.x, goal.x, share), y: lerp(from.y, goal.y, share) };
    return this.at;
  }

  reset(): void {
    this.at = undefined;
  }
}
