import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Member } from '#server/sim/party/player.ts';
import type { Command } from '#shared/net/commands.ts';
import { LIMITS } from './limits.ts';

/** How fast the players of one room may send each kind of command. */
export class Pace {
  private readonly commands = new RateLimiterMemory(LIMITS.commands);
  private readonly chat = new RateLimiterMemory(LIMITS.chat);
  private readonly pings = new RateLimiterMemory(LIMITS.pings);
  private readonly newWorlds = new RateLimiterMemory(LIMITS.newWorlds);

  /** Every answer takes equally many turns of the promise queue, so commands keep their order. */
  allows({ identity, role }: Member, { type }: Command): Promise<boolean> {
    const makesWorld = (type === 'start' || type === 'lobby') && role !== 'guest';
    const personal = type === 'chat' ? this.chat : type === 'ping' ? this.pings : this.commands;
    return (makesWorld ? this.newWorlds.consume('room') : personal.consume(identity)).then(
      () => true,
      () => false,
    );
  }
}
