import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Member } from '#server/sim/party/player.ts';
import type { Command } from '#shared/net/commands.ts';
import type { DoorCommand } from '#shared/net/door.ts';
import type { SaveCommand } from '#shared/net/saves.ts';
import { LIMITS } from './limits.ts';

const LEVEL_CHOICES = ['stage', 'campaign', 'seed', 'omitted'] as const;

/** How fast the players of one room may send each kind of command. */
export class Pace {
  private readonly commands = new RateLimiterMemory(LIMITS.commands);
  private readonly chat = new RateLimiterMemory(LIMITS.chat);
  private readonly pings = new RateLimiterMemory(LIMITS.pings);
  private readonly newWorlds = new RateLimiterMemory(LIMITS.newWorlds);
  private readonly newPasswords = new RateLimiterMemory(LIMITS.newPasswords);

  /** Every answer takes equally many turns of the promise queue, so commands keep their order. */
  allows({ identity, role }: Member, command: Command | DoorCommand | SaveCommand): Promise<boolean> {
    const { type } = command;
    const picksStage = command.type === 'configure' && LEVEL_CHOICES.some((choice) => choice in command.settings);
    const makesWorld = type === 'start' || type === 'lobby' || type === 'goBack' || picksStage;
    const shared = makesWorld ? this.newWorlds : type === 'password' ? this.newPasswords : undefined;
    const personal = type === 'chat' ? this.chat : type === 'ping' ? this.pings : this.commands;
    return (shared && role !== 'guest' ? shared.consume('room') : personal.consume(identity)).then(
      () => true,
      // It costs nothing, and a client that sends it once could not play until it was taken.
      () => type === 'loaded',
    );
  }
}
