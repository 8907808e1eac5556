import { easeShare, lerp } from '#shared/core/math.ts';
import type { GameState } from '#shared/net/state.ts';

/** The golden hour of the title screen and the lobby. */
export const GOLDEN_HOUR = 0.3;
/** The part of the sky's cycle that each phase crosses. Dawn and dusk lie between, and pass as the phase changes. */
const DAY = { from: 0.1, to: 0.45 } as const;
const NIGHT = { from: 0.6, to: 0.9 } as const;
const VICTORY_DAWN = 0.06;
const EASE_RATE = 0.6;
/** A target this little behind is waited for, and not chased round a whole day. */
const MOST_BACKWARDS = 0.35;

type SkyFacts = Pick<GameState, 'phase' | 'phasePercent'>;

function targetOf({ phase, phasePercent }: SkyFacts, now: number): number {
  const span = phase === 'day' ? DAY : NIGHT;
  if (phase === 'lobby' || phase === 'running') return GOLDEN_HOUR;
  if (phase === 'lost') return now;
  return phase === 'won' ? VICTORY_DAWN : lerp(span.from, span.to, phasePercent / 100);
}

/** Turns the game's phases, which jump, into a sky that glides: 0 to 0.5 is day, and 0.5 to 1 is night. */
export class SkyClock {
  cycle: number;

  constructor(facts: SkyFacts) {
    this.cycle = targetOf(facts, NIGHT.from);
  }

  advance(facts: SkyFacts, dt: number): number {
    const ahead = ((targetOf(facts, this.cycle) - this.cycle + 1 + MOST_BACKWARDS) % 1) - MOST_BACKWARDS;
    this.cycle = (this.cycle + ahead * easeShare(EASE_RATE, dt) + 1) % 1;
    return this.cycle;
  }
}
