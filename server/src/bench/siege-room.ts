import type { BotCommand } from '#server/bots/bot.ts';
import { applyBotCommand } from '#server/bots/seated-bot.ts';
import { type BotParty, seatBots } from '#server/bots/seating.ts';
import type { BakedLevel } from '#server/nav/nav.ts';
import { Broadcaster, createGameState } from '#server/room/broadcast.ts';
import type { RoomFacts } from '#server/room/publish.ts';
import { beginRun, createWorld, freeWorld } from '#server/sim/create-world.ts';
import { setSiege } from '#server/sim/defense/siege.ts';
import { stepWorld } from '#server/sim/tick.ts';
import type { World } from '#server/sim/world.ts';
import { addItems } from '#shared/combat/pouch.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { LOB_IDS } from '#shared/content/items.ts';
import { TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import type { CpuMeter } from './cpu-meter.ts';
import { Uplink, Wire } from './wire.ts';

/** Each bot is handed one of each thing to throw this often, which is as fast as it can use them. */
const SUPPLY_TICKS = ticksOf(4);

/** All that one player sends for one tick. */
export interface Decision {
  readonly input: Input;
  readonly commands: readonly BotCommand[];
}

/** The real game under siege, with eight bots for players and all of a room's work but its sockets. */
export class SiegeRoom {
  readonly world: World;
  readonly wire: Wire;
  /** Is given each horde packet, while the server is being timed. */
  onPacket: ((seat: number, packet: Uint8Array) => void) | undefined = undefined;
  private readonly facts: RoomFacts;
  private readonly party: BotParty;
  private readonly broadcaster: Broadcaster;
  private readonly uplinks: Uplink[];

  constructor(baked: BakedLevel, monsters: number, seed: number) {
    const settings: RunSettings = { stage: 'defense', difficulty: 'normal', length: 'standard', seed };
    const state = createGameState();
    this.facts = { settings: { ...settings, listed: false, hasPassword: false, dev: true }, run: 1, paused: false };
    this.world = createWorld(baked, settings);
    this.party = seatBots(this.world, state, { count: MAX_PLAYERS, showy: true });
    this.wire = new Wire(state);
    this.broadcaster = new Broadcaster(state, () => this.wire.sendPatch());
    this.uplinks = this.party.bots.map(({ member }) => {
      const uplink = new Uplink();
      member.inputs = uplink;
      this.broadcaster.add(
        member,
        this.wire.outlet((packet) => this.onPacket?.(member.seat, packet)),
      );
      return uplink;
    });
    beginRun(this.world);
    setSiege(this.world, monsters);
  }

  /** Has the bots think, which changes nothing in the world. */
  decide(): Decision[] {
    this.party.think();
    return this.party.bots.map((bot) => ({
      commands: bot.commands.splice(0),
      input: { ...(bot.next() ?? neutralInput()) },
    }));
  }

  /** Plays one tick, with a decision for each seat. */
  tick(meter: CpuMeter, decisions: readonly Decision[]): void {
    const { world } = this;
    for (const [seat, uplink] of this.uplinks.entries()) uplink.send(decisions[seat].input);
    meter.time(() => {
      decisions.forEach(({ commands }, seat) => {
        for (const command of commands) applyBotCommand(world, world.players[seat], command);
      });
      stepWorld(world);
      if (world.tick % TICKS_PER_PATCH === 0) this.broadcaster.broadcast(world, this.facts);
    });
    meter.endTick();
    if (world.tick % SUPPLY_TICKS === 1)
      for (const { hero } of world.players) for (const item of LOB_IDS) addItems(hero, item, 1);
  }

  free(): void {
    freeWorld(this.world);
  }
}
