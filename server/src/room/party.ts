import type { BakedLevel } from '#server/nav/nav.ts';
import { applyDevCommand, applyPlayCommand } from '#server/sim/commands.ts';
import { playFrom } from '#server/sim/course/play-from.ts';
import { beginRun, createWorld, freeWorld } from '#server/sim/create-world.ts';
import { addPlayer, type Member, type Player, playerAt, removePlayer } from '#server/sim/party/player.ts';
import { stepWorld } from '#server/sim/tick.ts';
import type { World } from '#server/sim/world.ts';
import type { StageId } from '#shared/content/stages.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Command, EditorCommand, PartyCommand, RunSettings } from '#shared/net/commands.ts';
import type { GameEvent } from '#shared/net/events.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { type GameState, isUnderWay } from '#shared/net/state.ts';
import type { CheckpointFile } from './editor/checkpoint-file.ts';
import { CheckpointEditor } from './editor/editor.ts';
import { LIMITS } from './limits.ts';
import type { RoomFacts } from './publish.ts';
import { RoomBots } from './room-bots.ts';
import { type Newcomer, Seats } from './seats.ts';
import { isSameSecret } from './secrets.ts';

export type BakedLevels = Readonly<Record<StageId, BakedLevel>>;

export interface PartyOptions {
  readonly levels: BakedLevels;
  readonly checkpointFile?: CheckpointFile;
  readonly dev: boolean;
  readonly creatorIdentity: string;
  readonly password: string;
  readonly stage: StageId;
  readonly seed: number;
}

type LeaderCommand = Exclude<PartyCommand, { type: 'chat' | 'ping' | 'loaded' }>;

/** Events that are still worth sending when their world has been replaced. */
const OUTLASTING: ReadonlySet<GameEvent['type']> = new Set(['chat', 'refused', 'edited']);

/** `run` is 16 bits in the schema. */
const RUN_MASK = 0xffff;

/** A room without its sockets: the seats, the leader's choices, and one world after another. */
export class Party implements RoomFacts {
  readonly seats: Seats;
  readonly bots: RoomBots = new RoomBots(this);
  readonly settings: RunSettings & { listed: boolean; hasPassword: boolean; dev: boolean };
  world: World;
  run = 1;
  paused = false;
  startTicks = 0;
  private readonly levels: BakedLevels;
  private readonly editor: CheckpointEditor;
  private password = '';

  constructor({ levels, checkpointFile, dev, creatorIdentity, password, stage, seed }: PartyOptions) {
    this.levels = levels;
    this.editor = new CheckpointEditor(checkpointFile);
    this.seats = new Seats(creatorIdentity);
    this.settings = { stage, difficulty: 'normal', length: 'standard', seed, listed: false, hasPassword: false, dev };
    this.setPassword(password);
    this.world = this.makeWorld();
  }

  /** The creator needs no password, or a stand-in could lock them out of their own room. */
  admits(identity: string, password: string): boolean {
    return this.password === '' || this.seats.isCreator(identity) || isSameSecret(password, this.password);
  }

  join(newcomer: Newcomer): Member {
    this.bots.makeWay();
    const member = this.seats.add(newcomer);
    addPlayer(this.world, member);
    return member;
  }

  leave(member: Member): void {
    this.seats.remove(member);
    removePlayer(this.world, member);
  }

  /** Time stands still while nobody is connected, so that a lone player's reload costs them nothing. */
  step(shown?: GameState): void {
    if (this.paused || !this.seats.host) return;
    if (this.startTicks > 0 && (--this.startTicks === 0 || !this.isAnyoneLoading())) this.start();
    if (shown) this.bots.think(shown);
    stepWorld(this.world);
  }

  /** Carries out a well-formed command, or tells its sender why not. */
  command(member: Member, command: Command): void {
    const player = playerAt(this.world, member.seat);
    const refusal = player && this.apply(player, command);
    if (refusal) this.refuse(member, refusal);
  }

  refuse({ seat }: Member, reason: Refusal): void {
    this.world.notices.push({ to: seat, event: { type: 'refused', reason } });
  }

  free(): void {
    freeWorld(this.world);
  }

  private apply(player: Player, command: Command): Refusal | undefined {
    const { world } = this;
    const { seat, name, role } = player.member;
    switch (command.type) {
      case 'chat':
        world.notices.push({ event: { type: 'chat', seat, name, text: command.text } });
        return undefined;
      case 'ping':
        world.notices.push({ event: { type: 'ping', seat, at: command.at } });
        return undefined;
      case 'ready':
      case 'repair':
      case 'upgrade':
      case 'dismantle':
      case 'give':
        return this.paused ? 'wrongPhase' : applyPlayCommand(world, player, command);
      case 'siege':
      case 'skip':
      case 'teleport':
      case 'weather':
      case 'riches':
      case 'blast':
        return this.settings.dev ? applyDevCommand(world, player, command) : 'devOnly';
      case 'editCheckpoints':
      case 'saveCheckpoints':
      case 'playFrom':
        return this.settings.dev ? this.edit(player.member, command) : 'devOnly';
      case 'loaded':
        if (command.stage === world.settings.stage) player.member.loading = false;
        return undefined;
      default:
        return role === 'guest' ? 'notLeader' : this.lead(player.member, command);
    }
  }

  private edit({ seat }: Member, command: EditorCommand): Refusal | undefined {
    const { world, editor } = this;
    if (!world.course) return 'abilityOff';
    if (command.type !== 'playFrom') {
      const event = command.type === 'saveCheckpoints' ? editor.save(world) : editor.edit(world, command.edit);
      world.notices.push({ to: seat, event });
      return undefined;
    }
    // Another room may have saved a shorter list, which the new world is about to get.
    if (!isUnderWay(world)) editor.furnish(world);
    if (typeof command.from === 'number' && !world.course.checkpoints[command.from]) return 'noCheckpoint';
    if (!isUnderWay(world)) this.start();
    const player = playerAt(this.world, seat);
    if (player) playFrom(this.world, player, command.from);
    return undefined;
  }

  private lead({ role }: Member, command: LeaderCommand): Refusal | undefined {
    const underWay = isUnderWay(this.world);
    switch (command.type) {
      case 'addBot':
        return this.bots.add();
      case 'removeBot':
        return this.bots.remove(command.seat);
      case 'list':
        this.settings.listed = command.listed;
        break;
      case 'password':
        this.setPassword(command.password);
        break;
      case 'configure':
        if (underWay) return 'wrongPhase';
        Object.assign(this.settings, command.settings);
        if (this.settings.stage !== this.world.settings.stage) this.changeStage();
        break;
      case 'start':
        if (underWay) return 'wrongPhase';
        if (this.isAnyoneLoading()) this.startTicks ||= ticksOf(LIMITS.loadingSeconds);
        else this.start();
        break;
      case 'lobby':
        if (this.world.phase === 'lobby' && this.startTicks === 0) return 'wrongPhase';
        // Giving up a run takes down everyone's work, which a stand-in may not do to even one wall.
        if (underWay && role !== 'leader') return 'notLeader';
        this.replaceWorld();
        break;
      case 'pause':
        if (!underWay && command.paused) return 'wrongPhase';
        this.paused = command.paused;
        break;
    }
    return undefined;
  }

  private setPassword(password: string): void {
    this.password = password;
    this.settings.hasPassword = password !== '';
  }

  private isAnyoneLoading(): boolean {
    return this.seats.members.some(({ connected, loading }) => connected && loading);
  }

  /** Always in a new world, so that a run owes nothing to what was done in the lobby. */
  private start(): void {
    this.replaceWorld();
    beginRun(this.world);
  }

  private changeStage(): void {
    for (const member of this.seats.members) member.loading = true;
    this.replaceWorld();
  }

  private makeWorld(): World {
    const { stage, difficulty, length, seed } = this.settings;
    const world = createWorld(this.levels[stage], { stage, difficulty, length, seed });
    this.editor.furnish(world);
    return world;
  }

  private replaceWorld(): void {
    const old = this.world;
    this.world = this.makeWorld();
    freeWorld(old);
    this.world.notices.push(...old.notices.filter(({ event }) => OUTLASTING.has(event.type)));
    this.run = (this.run + 1) & RUN_MASK;
    this.paused = false;
    this.startTicks = 0;
    for (const member of this.seats.members) addPlayer(this.world, member);
  }
}
