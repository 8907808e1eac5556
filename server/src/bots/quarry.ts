import type { Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Bot } from './bot.ts';

const GIVE_UP_STEPS = ticksOf(20);
const SHUN_STEPS = ticksOf(120);

/** Something in the level that a bot could go after. */
export interface Lead {
  /** Tells it from every other prop and pick-up. */
  readonly key: string;
  readonly at: Vec3;
}

/** Keeps after one of the leads until it is gone or has taken too long, and then picks the nearest. */
export function followLead<Kind extends Lead>(
  bot: Bot,
  leads: readonly Kind[],
  metresTo: (at: Vec3) => number,
): Kind | undefined {
  const { quarry, shunned, steps } = bot;
  const current = leads.find(({ key }) => key === quarry?.key);
  if (quarry && current) {
    if (steps - quarry.sinceStep < GIVE_UP_STEPS) return current;
    shunned.set(quarry.key, steps + SHUN_STEPS);
    bot.quarry = undefined;
  }
  let best: { lead: Kind; metres: number } | undefined;
  for (const lead of leads) {
    const metres = steps < (shunned.get(lead.key) ?? 0) ? Infinity : metresTo(lead.at);
    if (metres < (best?.metres ?? Infinity)) best = { lead, metres };
  }
  if (best) bot.quarry = { key: best.lead.key, sinceStep: steps };
  return best?.lead;
}
