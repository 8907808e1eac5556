import type { InputCode } from '#client/input/actions.ts';
import { length2 } from '#shared/core/math.ts';
import { PAD_BUTTONS, PAD_PUSHES, PAD_SHIFT, padCode, type PadControl } from './pad-layout.ts';

/** A worn stick rests this far from its middle. */
const DEAD_ZONE = 0.2;
/** A push begins further out than it ends, so that a stick held on the edge does not chatter. */
const PUSH = { begins: 0.7, ends: 0.45 } as const;

/** The part of a `Gamepad` that is read. */
export interface PadReading {
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** No longer than 1. `y` is positive towards the player. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
}

export interface PadEdge {
  readonly control: PadControl;
  readonly code: InputCode;
  readonly isDown: boolean;
}

export const AT_REST: PadReading = { buttons: [], axes: [] };

function tiltOf(x = 0, y = 0): Tilt {
  const size = length2(x, y);
  if (!(size > DEAD_ZONE)) return { x: 0, y: 0 };
  const scale = (Math.min(size, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / size;
  return { x: x * scale, y: y * scale };
}

/** Turns readings of a gamepad, which has no events, into controls going down and up. */
export class PadReader {
  move: Tilt = tiltOf();
  look: Tilt = tiltOf();
  /** A control comes up as the code that it went down as, whatever has become of the shift button meanwhile. */
  private readonly down = new Map<PadControl, InputCode>();

  isDown(control: PadControl): boolean {
    return this.down.has(control);
  }

  read({ buttons, axes }: PadReading): PadEdge[] {
    this.move = tiltOf(axes[0], axes[1]);
    this.look = tiltOf(axes[2], axes[3]);
    const isShifted = buttons.at(PAD_BUTTONS.indexOf(PAD_SHIFT))?.pressed ?? false;
    const edges: PadEdge[] = [];
    const note = (control: PadControl, isDown: boolean, code: InputCode): void => {
      const held = this.down.get(control);
      if (isDown === (held !== undefined)) return;
      if (isDown) this.down.set(control, code);
      else this.down.delete(control);
      edges.push({ control, code: held ?? code, isDown });
    };
    for (const [index, button] of PAD_BUTTONS.entries()) {
      if (button !== PAD_SHIFT) note(button, buttons.at(index)?.pressed ?? false, padCode(button, isShifted));
    }
    for (const { name, axis, sign } of PAD_PUSHES) {
      note(name, axes[axis] * sign > (this.isDown(name) ? PUSH.ends : PUSH.begins), padCode(name));
    }
    return edges;
  }
}
