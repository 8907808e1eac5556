import { randomInt } from 'node:crypto';
import { type Client, CloseCode, type RoomException, type RoomMethodName } from '@colyseus/core';
import type { Logger } from 'pino';
import type { z } from 'zod';
import type { BanBook } from '#server/admin/ban-book.ts';
import type { Meters } from '#server/http/metrics.ts';
import type { Member } from '#server/sim/party/player.ts';
import { Keeper, type Resumed, type Storage } from '#server/store/keeper.ts';
import { SaveCommandSchema, Steward } from '#server/store/steward.ts';
import { MAX_PLAYERS, MAX_SPECTATORS } from '#shared/content/hero.ts';
import { TICK_RATE, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { type Command, MAX_SEED } from '#shared/net/commands.ts';
import type { DoorCommand } from '#shared/net/door.ts';
import { packEvent } from '#shared/net/event-packing.ts';
import { MOVE_SCALE } from '#shared/net/input.ts';
import type { SaveCommand } from '#shared/net/saves.ts';
import { Closed, Message } from '#shared/session/protocol.ts';
import { Broadcaster, createGameState } from './broadcast.ts';
import type { Directory, OpenRoom } from './directory.ts';
import { Door, DoorCommandSchema } from './door.ts';
import type { CheckpointFile } from './editor/checkpoint-file.ts';
import { GuardedRoom } from './guarded-room.ts';
import type { Turns } from './level-maker.ts';
import { LIMITS } from './limits.ts';
import { CommandSchema, type JoinOptions } from './messages.ts';
import { Pace } from './pace.ts';
import { type BakedLevels, Party } from './party.ts';
import { QueuedInput } from './queued-input.ts';
import type { Visitor } from './visitor.ts';

/** What every room of a server shares. */
export interface RoomContext {
  /** No room opens until they are baked. */
  readonly levels: BakedLevels | Promise<BakedLevels>;
  readonly turns: Turns;
  readonly checkpointFile?: CheckpointFile;
  readonly directory: Directory;
  readonly bans: BanBook;
  readonly meters: Meters;
  readonly storage: Storage;
  readonly log: Logger;
  readonly dev: boolean;
  readonly holdSeconds: number;
}

/** Made by the server's own matchmaking route, from options that it has checked. */
export interface RoomOrder {
  readonly code: string;
  readonly creator: JoinOptions;
  readonly resumed?: Resumed;
}

const MOVE_RANGE = [-MOVE_SCALE, MOVE_SCALE] as const;
/** After these, no seat is held. */
const FOR_GOOD: ReadonlySet<number | undefined> = new Set([CloseCode.WITH_ERROR, Closed.Kicked, Closed.Banned]);

/** Joins a `Party` to its sockets. */
export class GameRoom extends GuardedRoom implements OpenRoom {
  override maxClients: number = MAX_PLAYERS + MAX_SPECTATORS;
  override state = createGameState();
  override inputs = this.defineInput(QueuedInput, {
    bufferMaxSize: LIMITS.queuedInputs,
    sanitize: { moveX: MOVE_RANGE, moveZ: MOVE_RANGE },
  });
  party!: Party;
  door!: Door;
  keeper!: Keeper;
  steward!: Steward;
  tickMs: number = 0;
  private context!: RoomContext;
  private readonly broadcaster = new Broadcaster(this.state, () => this.broadcastPatch());
  private readonly pace = new Pace();
  /** By session id. A seat keeps one token for good: a new one could be lost in the very drop that it is for. */
  private readonly tokens = new Map<string, string>();
  private ended = false;

  override async onCreate({ code, creator, resumed, context }: RoomOrder & { context: RoomContext }): Promise<void> {
    const { turns, checkpointFile, dev, directory, log } = context;
    const { identity, password, stage } = creator;
    this.context = context;
    this.roomId = code;
    const levels = await this.awaitOpening(context.levels);
    const seed = randomInt(MAX_SEED);
    this.party = new Party({ levels, turns, checkpointFile, dev, creatorIdentity: identity, password, stage, seed });
    this.door = new Door(this.party, (id, closeCode) => this.eject(id, closeCode));
    this.keeper = new Keeper(code, this.party, this.door, context.storage, resumed?.save.room);
    this.steward = new Steward(this.keeper);
    directory.open(code, this);
    await this.awaitOpening(resumed ? this.keeper.resume(resumed) : this.party.levelMade);
    this.steward.show();
    this.accept(Message.Saves, SaveCommandSchema, (member, command) => this.steward.command(member, command));
    this.accept(Message.Command, CommandSchema, (member, command) => this.party.command(member, command));
    this.accept(Message.Door, DoorCommandSchema, (member, command) => this.workDoor(member, command));
    this.onMessage('*', (client: Client) => this.refuseUnread(client));
    this.setFixedTimestep(({ tick }) => this.tick(tick), TICK_RATE);
    // Only now: set before the timestep, this starts a second clock that takes most of the simulation's time.
    this.patchRate = null;
    // The state is written only here and just before each patch, so a joiner never gets one with changes pending.
    this.broadcaster.broadcast(this.party.world, this.party);
    log.info({ rooms: directory.size }, 'room opened');
  }

  override onJoin({ sessionId: id, reconnectionToken }: Client, visitor: Visitor): void {
    const { name, identity } = visitor;
    // The seat was promised up to half a minute ago.
    const barred = this.context.bans.bars(visitor) ? 'banned' : this.door.bars(visitor);
    if (barred) return this.eject(id, barred === 'banned' ? Closed.Banned : Closed.Kicked);
    this.door.enter(id, visitor);
    this.context.log.debug({ room: this.roomId, name }, 'player joined');
    this.tokens.set(id, reconnectionToken);
    const member = this.party.join({ id, identity, name, inputs: { next: () => this.inputs.get(id).next() } });
    member.loading = true;
  }

  override onDrop(client: Client, code?: number): void {
    const member = this.memberOf(client);
    if (!member) return;
    this.broadcaster.remove(member);
    this.party.seats.setConnected(member, false);
    if (!FOR_GOOD.has(code)) this.holdSeat(client, this.context.holdSeconds);
    this.saveIfEmpty().catch((error: unknown) => this.fail(error));
  }

  override onReconnect(client: Client): void {
    const member = this.memberOf(client);
    client.reconnectionToken = this.tokens.get(client.sessionId) ?? client.reconnectionToken;
    if (!member) return;
    // It may be a page that has just been reloaded.
    member.loading = true;
    this.party.seats.setConnected(member, true);
  }

  override async onLeave(client: Client): Promise<void> {
    // After a drop, Colyseus lets a throw from here end the process.
    try {
      const member = this.memberOf(client);
      this.tokens.delete(client.sessionId);
      this.door.leave(client.sessionId);
      if (!member) return;
      this.broadcaster.remove(member);
      this.party.leave(member);
      // The room stays open until then, so that nobody resumes from the save before.
      await this.saveIfEmpty();
    } catch (error) {
      this.fail(error);
    }
  }

  override onDispose(): void {
    const { directory, log } = this.context;
    this.ended = true;
    if (directory.get(this.roomId) !== this) return;
    this.keeper.close().catch((error: unknown) => log.error({ err: error }, 'room fault'));
    directory.release(this.roomId);
    this.party.free();
    log.info({ rooms: directory.size }, 'room closed');
  }

  override onUncaughtException(error: RoomException, method: RoomMethodName): void {
    // Colyseus's wrapper holds the message's payload, which may be a password.
    if (method === 'onCreate' || method === 'onDispose') this.context.log.error({ err: error.cause }, 'room fault');
    else this.fail(error.cause);
  }

  heldTokenFor(identity: string): string | undefined {
    const member = this.party.seats.heldFor(identity);
    return member && this.tokens.get(member.id);
  }

  announce(text: string): void {
    this.broadcast(Message.Events, [packEvent({ type: 'announcement', text })]);
  }

  close(closeCode: number): void {
    void this.disconnect(closeCode);
  }

  protected override onExpelled(reason: string): void {
    this.context.meters.refuse('frame', reason);
  }

  protected override onSynced(client: Client): void {
    const member = this.memberOf(client);
    if (!member) return;
    this.broadcaster.add(member, {
      sendHorde: (packet) => client.sendBytes(Message.Horde, packet),
      sendEvents: (events) => client.send(Message.Events, events),
    });
  }

  private memberOf({ sessionId }: Client): Member | undefined {
    return this.party.seats.get(sessionId);
  }

  private async saveIfEmpty(): Promise<void> {
    if (!this.party.seats.host) await this.keeper.stop();
  }

  private tick(tick: number): void {
    if (this.ended) return;
    const startMs = performance.now();
    this.party.step(this.state);
    this.steward.tick();
    if ((tick + 1) % TICK_RATE === 0) this.door.countSecond();
    if ((tick + 1) % TICKS_PER_PATCH === 0) this.patch();
    const tookMs = performance.now() - startMs;
    this.tickMs += (tookMs - this.tickMs) / TICK_RATE;
    this.context.meters.noteTick(tookMs);
  }

  private patch(): void {
    for (const { event } of this.party.world.notices) {
      if (event.type === 'refused' || event.type === 'placeRefused')
        this.context.meters.refuse('command', event.reason);
    }
    this.broadcaster.broadcast(this.party.world, this.party);
    this.dropSlowReaders();
  }

  private refuseUnread(client: Client): void {
    const member = this.memberOf(client);
    if (member) this.party.refuse(member, 'malformed');
  }

  /** Has the messages of one type checked and paced, and then carried out. */
  private accept<Kind extends Command | DoorCommand | SaveCommand>(
    type: number,
    schema: z.ZodType<Kind>,
    carryOut: (member: Member, command: Kind) => void | Promise<void>,
  ): void {
    const receive = async (client: Client, payload: unknown): Promise<void> => {
      const member = this.memberOf(client);
      const { data: command } = schema.safeParse(payload);
      if (!member || !command) return this.refuseUnread(client);
      const allowed = await this.pace.allows(member, command);
      if (this.ended) return;
      if (allowed) await carryOut(member, command);
      else this.party.refuse(member, 'tooSoon');
    };
    this.onMessage(type, (client: Client, payload: unknown) => {
      receive(client, payload).catch((error: unknown) => this.fail(error));
    });
  }

  private workDoor(member: Member, command: DoorCommand): void {
    const refusal = this.door.command(member, command);
    if (refusal) this.party.refuse(member, refusal);
    else this.context.log.debug({ room: this.roomId, action: command.type }, 'leader action');
  }

  /** A world that has thrown cannot be trusted again, so its room ends, and no other. */
  private fail(error: unknown): void {
    if (this.ended) return;
    this.ended = true;
    this.context.log.error({ err: error }, 'room fault');
    void this.keeper.close(false);
    this.close(Closed.RoomFailed);
  }
}
