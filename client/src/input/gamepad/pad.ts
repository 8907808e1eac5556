import type { ActionState } from '#client/input/action-state.ts';
import type { InputCode } from '#client/input/actions.ts';
import { length2 } from '#shared/core/math.ts';
import { isPush } from './pad-layout.ts';
import { PadMenus } from './pad-menus.ts';
import { AT_REST, type PadEdge, PadReader, type Tilt } from './pad-reader.ts';

const POLL_MS = 12;
/** Radians a second at full tilt and a sensitivity of 1. */
const TURN_RATE = { x: 3.4, y: 2 } as const;
/** After a stall, a stick turns the camera no further than it would in this time. */
const MAX_TURN_SECONDS = 0.1;

/** What a gamepad needs of the controls that it is part of. */
export interface PadHost {
  readonly actions: ActionState;
  /** Whether the game has the controls, rather than a menu. */
  isPlaying(): boolean;
  openMenu(): void;
  touched(): void;
}

/** The gamepad that is in use: its buttons go to the game or to the menus, and its sticks move and look. */
export class Pad {
  readonly menus = new PadMenus();
  private readonly reader = new PadReader();
  private timer: number | undefined;
  private lastLookMs = 0;
  /** Nobody can keep a stick pressed in while steering with it, so a sprint lasts until the stick is let go. */
  private sprintingBy: InputCode | undefined;
  private capturing: ((code: InputCode | undefined) => void) | undefined;

  constructor(private readonly host: PadHost) {
    window.addEventListener('gamepadconnected', () => (this.timer ??= window.setInterval(() => this.poll(), POLL_MS)));
  }

  get move(): Tilt {
    return this.isInGame ? this.reader.move : { x: 0, y: 0 };
  }

  /** Radians rightwards and downwards since the last call. A small tilt turns slowly, for fine aim. */
  takeLook(nowMs: number): Tilt {
    const { x, y } = this.reader.look;
    const seconds = this.isInGame ? Math.min((nowMs - this.lastLookMs) / 1000, MAX_TURN_SECONDS) : 0;
    const share = seconds * length2(x, y);
    this.lastLookMs = nowMs;
    return { x: x * share * TURN_RATE.x, y: y * share * TURN_RATE.y };
  }

  /** Gives the next button to `done` alone, or undefined for the menu button. Returns the way to stop waiting. */
  capture(done: (code: InputCode | undefined) => void): () => void {
    this.capturing = done;
    return () => (this.capturing = undefined);
  }

  private get isInGame(): boolean {
    return this.host.isPlaying() && this.menus.typingIn.peek() === undefined;
  }

  private poll(): void {
    const nowMs = performance.now();
    const pads = navigator.getGamepads().filter((pad) => pad?.mapping === 'standard');
    const latest = pads.toSorted((a, b) => (b?.timestamp ?? 0) - (a?.timestamp ?? 0)).at(0);
    for (const edge of this.reader.read(latest ?? AT_REST)) this.route(edge, nowMs);
    if (!this.isInGame) this.menus.repeat(this.reader, nowMs);
    if (this.sprintingBy && length2(this.move.x, this.move.y) === 0) {
      this.host.actions.release(this.sprintingBy);
      this.sprintingBy = undefined;
    }
  }

  private route({ control, code, isDown }: PadEdge, nowMs: number): void {
    if (!isDown) return this.release(code);
    this.host.touched();
    if (this.capturing) {
      if (!isPush(code)) this.capturing(control === 'Menu' ? undefined : code);
    } else if (!this.isInGame) this.menus.press(control, nowMs);
    else if (control === 'Menu') this.host.openMenu();
    else this.host.actions.press(code);
  }

  private release(code: InputCode): void {
    const { actions } = this.host;
    if (actions.actionsOf(code).includes('sprint')) this.sprintingBy = code;
    else actions.release(code);
  }
}
