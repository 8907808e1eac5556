import { type Signal, signal } from '@preact/signals';
import { keep, recall } from '#client/settings/browser-store.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { Sign } from '#shared/world/sign.ts';
import { Triggers } from '#shared/world/trigger.ts';
import { type Glyph, glyphsOf } from './sign-text.ts';

const TYPING_GLYPHS_A_SECOND = 70;
/** A runner is past a sign in about a second, so it stays until it can have been read. */
const READING_GLYPHS_A_SECOND = 24;
const FADE_SECONDS = 0.6;
/** Signs can stand close together. Beyond this many, the oldest goes at once, or the stack would cover the phase bar. */
const MOST_AT_ONCE = 2;
const MEMORY_PREFIX = 'duskhold.sign.';

export interface Showing {
  readonly sign: Sign;
  readonly glyphs: readonly Glyph[];
  /** How many of the glyphs are out. */
  readonly typed: Signal<number>;
  /** 1 while it is being read, then down to 0 as it shrinks and fades. */
  readonly presence: Signal<number>;
  seconds: number;
  isNear: boolean;
}

function timesShown({ id }: Sign): number {
  return Number(recall('localStorage', MEMORY_PREFIX + id)) || 0;
}

/** Which of a level's signs the player is reading, and how far each has come. */
export class SignReader {
  /** Oldest first. */
  readonly showings: Signal<readonly Showing[]> = signal([]);
  private readonly feet = vec3();
  private readonly triggers: Triggers<Vec3>;

  constructor(signs: readonly Sign[]) {
    const triggers = signs.map((sign) => ({
      volumes: [sign],
      onEnter: (): void => this.approach(sign),
      onLeave: (): void => this.leave(sign),
    }));
    this.triggers = new Triggers<Vec3>(triggers, (feet) => feet);
  }

  update(feet: Vec3, dt: number): void {
    const older = this.showings.peek();
    for (const showing of older) advance(showing, dt);
    const staying = older.filter(({ presence }) => presence.peek() > 0);
    if (staying.length < older.length) this.showings.value = staying;
    this.triggers.update([Object.assign(this.feet, feet)]);
  }

  private find(sign: Sign): Showing | undefined {
    return this.showings.peek().find((showing) => showing.sign === sign);
  }

  private approach(sign: Sign): void {
    const lingering = this.find(sign);
    if (lingering) lingering.isNear = true;
    if (lingering || timesShown(sign) >= (sign.showings ?? Infinity)) return;
    const showing = { sign, glyphs: glyphsOf(sign.text), typed: signal(0), presence: signal(1) };
    this.showings.value = [...this.showings.peek(), { ...showing, seconds: 0, isNear: true }].slice(-MOST_AT_ONCE);
  }

  private leave(sign: Sign): void {
    const showing = this.find(sign);
    if (showing) showing.isNear = false;
  }
}

function advance(showing: Showing, dt: number): void {
  const { sign, glyphs, typed, presence } = showing;
  const wasWhole = typed.peek() === glyphs.length;
  showing.seconds += dt;
  typed.value = Math.min(glyphs.length, Math.floor(showing.seconds * TYPING_GLYPHS_A_SECOND));
  // A showing counts only once all of it has been on the screen.
  if (sign.showings !== undefined && !wasWhole && typed.peek() === glyphs.length) {
    keep('localStorage', MEMORY_PREFIX + sign.id, String(timesShown(sign) + 1));
  }
  const isWanted = showing.isNear || showing.seconds < glyphs.length / READING_GLYPHS_A_SECOND;
  presence.value = Math.min(1, presence.peek() + (isWanted ? dt : -dt) / FADE_SECONDS);
}
