import type { Shot } from '#client/app/scene.ts';
import type { Action } from '#client/input/actions.ts';
import type { Controls } from '#client/input/controls.ts';
import { clamp, directionOf, pointAlong, raised, TAU, type Vec3, vec3 } from '#shared/core/math.ts';

const METRES_A_SECOND = { plain: 14, sprinting: 50 } as const;
const RANGE_METRES = 400;
const MAX_PITCH = 1.5;
const MAX_STRIDE_SECONDS = 0.5;
/** How it looks at a place: from behind and above. */
const VIEWPOINT = { metres: 17, pitch: -0.5 } as const;

/** Flies through everything, on the controls that move the hero. */
export class FreeCamera {
  position: Vec3 = vec3();
  yaw = 0;
  pitch = 0;

  constructor(private readonly controls: Controls) {}

  get direction(): Vec3 {
    return directionOf(this.yaw, this.pitch);
  }

  get shot(): Shot {
    return { position: this.position, target: pointAlong(this.position, this.direction, 1) };
  }

  lookAt(place: Vec3, yaw: number): void {
    this.yaw = yaw;
    this.pitch = VIEWPOINT.pitch;
    this.position = pointAlong(place, this.direction, -VIEWPOINT.metres);
  }

  steer(look: { yaw: number; pitch: number }, dt: number): void {
    const held = (action: Action): number => Number(this.controls.held(action));
    const stride = METRES_A_SECOND[held('sprint') ? 'sprinting' : 'plain'] * Math.min(dt, MAX_STRIDE_SECONDS);
    this.yaw += look.yaw;
    this.pitch = clamp(this.pitch + look.pitch, -MAX_PITCH, MAX_PITCH);
    const move = this.controls.move();
    const ahead = pointAlong(this.position, this.direction, move.ahead * stride);
    const aside = pointAlong(ahead, directionOf(this.yaw - TAU / 4, 0), move.right * stride);
    const { x, y, z } = raised(aside, held('jump') * stride);
    this.position = vec3(...[x, y, z].map((metres) => clamp(metres, -RANGE_METRES, RANGE_METRES)));
  }
}
