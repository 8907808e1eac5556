import type { BakedLevel } from '#server/nav/nav.ts';
import { applyDevCommand, applyPlayCommand } from '#server/sim/commands.ts';
import { createWorld, freeWorld } from '#server/sim/create-world.ts';
import { beginRun } from '#server/sim/defense/cycle.ts';
import { addPlayer, type Member, type Player, playerAt, removePlayer } from '#server/sim/party/player.ts';
import { stepWorld } from '#server/sim/tick.ts';
import type { World } from '#server/sim/world.ts';
import type { StageId } from '#shared/content/stages.ts';
import type { Command, PartyCommand, RunSettings } from '#shared/net/commands.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { isUnderWay } from '#shared/net/state.ts';
import type { RoomFacts } from './publish.ts';
import { type Newcomer, Seats } from './seats.ts';
import { isSameSecret } from './secrets.ts';

export type BakedLevels = Readonly<Record<StageId, BakedLevel>>;

export interface PartyOptions {
  readonly levels: BakedLevels;
  readonly dev: boolean;
  readonly creatorIdentity: string;
  readonly password: string;
  readonly stage: StageId;
  readonly seed: number;
}

type LeaderCommand = Exclude<PartyCommand, { type: 'chat' | 'ping' | 'loaded' }>;

/** `run` is 16 bits in the schema. */
const RUN_MASK = 0xffff;

/** A room without its sockets: the seats, the leader's choices, and one world after another. */
export class Party implements RoomFacts {
  readonly seats: Seats;
  readonly settings: RunSettings & { listed: boolean; hasPassword: boolean; dev: boolean };
  world: World;
  run = 1;
  paused = false;
  private readonly levels: BakedLevels;
  private password = '';

  constructor({ levels, dev, creatorIdentity, password, stage, seed }: PartyOptions) {
    this.levels = levels;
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
    const member = this.seats.add(newcomer);
    addPlayer(this.world, member);
    return member;
  }

  leave(member: Member): void {
    this.seats.remove(member);
    removePlayer(this.world, member);
  }

  /** Time stands still while nobody is connected, so that a lone player's reload costs them nothing. */
  step(): void {
    if (!this.paused && this.seats.host) stepWorld(this.world);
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
      case 'loaded':
      case 'editCheckpoints':
      case 'saveCheckpoints':
      case 'playFrom':
        return 'wrongPhase';
      default:
        return role === 'guest' ? 'notLeader' : this.lead(player.member, command);
    }
  }

  private lead({ role }: Member, command: LeaderCommand): Refusal | undefined {
    const underWay = isUnderWay(this.world);
    switch (command.type) {
      case 'list':
        this.settings.listed = command.listed;
        break;
      case 'password':
        this.setPassword(command.password);
        break;
      case 'configure':
        if (underWay) return 'wrongPhase';
        Object.assign(this.settings, command.settings);
        break;
      case 'start':
        if (underWay) return 'wrongPhase';
        this.replaceWorld();
        beginRun(this.world);
        break;
      case 'lobby':
        if (this.world.phase === 'lobby') return 'wrongPhase';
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

  private makeWorld(): World {
    const { stage, difficulty, length, seed } = this.settings;
    return createWorld(this.levels[stage], { stage, difficulty, length, seed });
  }

  private replaceWorld(): void {
    const old = this.world;
    this.world = this.makeWorld();
    freeWorld(old);
    this.world.notices.push(...old.notices.filter(({ event }) => event.type === 'chat' || event.type === 'refused'));
    this.run = (this.run + 1) & RUN_MASK;
    this.paused = false;
    for (const member of this.seats.members) addPlayer(this.world, member);
  }
}
