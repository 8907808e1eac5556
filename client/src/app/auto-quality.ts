import type { Quality } from '#client/view/stage/quality.ts';

const SOFTWARE = /swiftshader|llvmpipe|software|basic render/i;
const MODEST = /intel|mali|adreno|powervr|radeon\(tm\) graphics|vega/i;
const LOWER: Readonly<Record<Quality, Quality>> = { high: 'medium', medium: 'low', low: 'low' };
/** Slower than this is a slow frame. A screen or a battery saver that holds frames to 30 a second is not. */
const SLOW_FRAME_SECONDS = 1 / 27;
const VERDICT_SECONDS = 4;
/** So that one hitch, or the return from a hidden tab, is never a verdict by itself. */
const LONGEST_COUNTED_SECONDS = 0.25;

/** Guesses the graphics preset from the card's name, and steps it down while frames stay slow. */
export class AutoQuality {
  quality: Quality;
  private slowSeconds = 0;

  constructor(graphicsCard: string) {
    this.quality = SOFTWARE.test(graphicsCard) ? 'low' : MODEST.test(graphicsCard) ? 'medium' : 'high';
  }

  noteFrame(seconds: number): void {
    const counted = Math.min(seconds, LONGEST_COUNTED_SECONDS);
    this.slowSeconds = Math.max(0, this.slowSeconds + (seconds > SLOW_FRAME_SECONDS ? counted : -counted));
    if (this.slowSeconds < VERDICT_SECONDS) return;
    this.quality = LOWER[this.quality];
    this.slowSeconds = 0;
  }
}
