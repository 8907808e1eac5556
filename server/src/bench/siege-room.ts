import { type BotParty, seatBots } from '#server/bots/seating.ts';
import type { BakedLevel } from '#server/nav/nav.ts';
import { Broadcaster, createGameState } from '#server/room/broadcast.ts';
import type { RoomFacts } from '#server/room/publish.ts';
import { beginRun, createWorld, freeWorld } from '#server/sim/create-world.ts';
import { setSiege } from '#server/sim/defense/siege.ts';
import type { InputSource } from '#server/sim/party/player.ts';
import { stepWorld } from '#server/sim/tick.ts';
import type { World } from '#server/sim/world.ts';
import { addItems } from '#shared/combat/pouch.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { LOB_IDS } from '#shared/content/items.ts';
import { TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import type { Hero } from '#shared/player/hero.ts';
import type { CpuMeter } from './cpu-meter.ts';
import { Spectators } from './spectators.ts';
import { Uplink, Wire } from './wire.ts';

/** Each bot is handed one of each thing to throw this often, which is as fast as it can use them. */
const SUPPLY_TICKS = ticksOf(4);

/** A hero as it was before a step, and the input for that step. */
export interface PlayerStep {
  readonly hero: Hero;
  readonly input: Input;
}

/** The real game under siege, with eight bots for players and all of a room's work but its sockets. */
export class SiegeRoom {
  readonly world: World;
  readonly wire: Wire;
  readonly spectators: Spectators;
  private readonly facts: RoomFacts;
  private readonly bots: BotParty;
  private readonly broadcaster: Broadcaster;
  private readonly seats: { bot: InputSource; uplink: Uplink }[];

  constructor(baked: BakedLevel, monsters: number, seed: number) {
    const settings: RunSettings = { stage: 'defense', difficulty: 'normal', length: 'standard', seed };
    const state = createGameState();
    this.facts = { settings: { ...settings, listed: false, hasPassword: false, dev: true }, run: 1, paused: false };
    this.world = createWorld(baked, settings);
    this.bots = seatBots(this.world, state, { count: MAX_PLAYERS, showy: true });
    this.wire = new Wire(state);
    this.spectators = new Spectators(this.world);
    this.broadcaster = new Broadcaster(state, () => this.wire.sendPatch());
    this.seats = this.bots.members.map((member) => {
      const seat = { bot: member.inputs, uplink: new Uplink() };
      member.inputs = seat.uplink;
      this.broadcaster.add(
        member,
        this.wire.outlet((packet) => this.spectators.deliver(member.seat, packet)),
      );
      return seat;
    });
    beginRun(this.world);
    setSiege(this.world, monsters);
  }

  /** Plays one tick, and returns what each player did in it. */
  tick(meter: CpuMeter): PlayerStep[] {
    const { world, seats } = this;
    if (world.tick % SUPPLY_TICKS === 0)
      for (const { hero } of world.players) for (const item of LOB_IDS) addItems(hero, item, 1);
    this.bots.think();
    // Taking a bot's input carries out its commands, which is the server's work.
    const inputs = meter.time(() => seats.map(({ bot }) => bot.next() ?? neutralInput()));
    const steps = world.players.map(({ hero }, seat) => ({ hero: { ...hero }, input: inputs[seat] }));
    for (const [seat, { uplink }] of seats.entries()) uplink.send(inputs[seat]);
    meter.time(() => {
      stepWorld(world);
      if (world.tick % TICKS_PER_PATCH === 0) this.broadcaster.broadcast(world, this.facts);
    });
    meter.endTick();
    this.spectators.receive();
    this.spectators.look();
    return steps;
  }

  free(): void {
    freeWorld(this.world);
  }
}
