import { randomInt } from 'node:crypto';
import type { BakedLevel } from '#server/nav/nav.ts';
import { beginRun, createWorld, freeWorld } from '#server/sim/create-world.ts';
import { addPlayer, type Member, removePlayer } from '#server/sim/party/player.ts';
import { stepWorld } from '#server/sim/tick.ts';
import type { World } from '#server/sim/world.ts';
import { CAMPAIGN, chapterAfter } from '#shared/content/campaign.ts';
import { isSpectator } from '#shared/content/hero.ts';
import { type StageId, STAGES } from '#shared/content/stages.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Work } from '#shared/core/work.ts';
import { type Command, type LobbyChoices, MAX_SEED, type PartyCommand, RANDOM_SEED } from '#shared/net/commands.ts';
import type { GameEvent } from '#shared/net/events.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { type GameState, isUnderWay } from '#shared/net/state.ts';
import { fillsOrder, type LevelOrder } from '#shared/world/level.ts';
import type { CheckpointFile } from './editor/checkpoint-file.ts';
import { CheckpointEditor } from './editor/editor.ts';
import { LevelMaker, Turns } from './level-maker.ts';
import { LIMITS } from './limits.ts';
import { routeCommand } from './party-commands.ts';
import type { RoomFacts } from './publish.ts';
import { RoomBots } from './room-bots.ts';
import { RoomPassword } from './room-password.ts';
import { makeSavedWorld } from './saved-world.ts';
import { type Newcomer, Seats } from './seats.ts';

/** A room that is opened on a generated stage waits here while its level is made. */
const WAITING_STAGE = 'defense';

/** The fixed levels, which every room shares. A stage that has none here generates its own. */
export type BakedLevels = Readonly<Partial<Record<StageId, BakedLevel>> & Record<typeof WAITING_STAGE, BakedLevel>>;

export interface PartyOptions {
  readonly levels: BakedLevels;
  /** Shared by all the rooms of a process. */
  readonly turns?: Turns;
  readonly checkpointFile?: CheckpointFile;
  readonly dev: boolean;
  readonly creatorIdentity: string;
  readonly password: string;
  readonly stage: StageId;
  readonly seed: number;
}

type Destination = LevelOrder & { readonly stage: StageId };
type LeaderCommand = Exclude<PartyCommand, { type: 'chat' | 'ping' | 'watch' | 'loaded' }>;

/** Events that are still worth sending when their world has been replaced. */
const OUTLASTING: ReadonlySet<GameEvent['type']> = new Set(['chat', 'refused', 'edited']);

const DESTINATION_KEYS: readonly (keyof Destination)[] = ['stage', 'seed', 'omitted'];

/** `run` is 16 bits in the schema. */
const RUN_MASK = 0xffff;

/** A room without its sockets: the seats, the leader's choices, and one world after another. */
export class Party implements RoomFacts {
  readonly seats: Seats;
  /** Kept by the room's `Door`. */
  readonly door = { locked: false, bans: 0 };
  readonly bots: RoomBots = new RoomBots(this);
  readonly settings: Required<LobbyChoices> & { listed: boolean; hasPassword: boolean; dev: boolean };
  readonly editor: CheckpointEditor;
  world: World;
  run = 1;
  paused = false;
  startTicks = 0;
  password: RoomPassword | undefined;
  /** Kept by the room's `Steward`. */
  shelf = '';
  /** Settles when the level that was last asked for is in place, or has been called off. */
  levelMade: Promise<void> = Promise.resolve();
  private readonly levels: BakedLevels;
  private readonly maker: LevelMaker;
  /** The level of the current world. */
  private place: { readonly stage: StageId; readonly baked: BakedLevel };
  private fault: Error | undefined;
  private isSeedTyped = false;

  constructor({
    levels,
    turns = new Turns(),
    checkpointFile,
    dev,
    creatorIdentity,
    password,
    stage,
    seed,
  }: PartyOptions) {
    this.levels = levels;
    this.editor = new CheckpointEditor(checkpointFile);
    this.seats = new Seats(creatorIdentity);
    this.settings = {
      stage,
      difficulty: 'normal',
      length: 'standard',
      seed,
      omitted: 0,
      campaign: false,
      listed: false,
      hasPassword: false,
      dev,
    };
    this.setPassword(RoomPassword.of(password));
    this.maker = new LevelMaker(turns);
    const baked = this.readyMade(this.settings);
    this.place = baked ? { stage, baked } : { stage: WAITING_STAGE, baked: levels[WAITING_STAGE] };
    this.world = this.makeWorld();
    this.followSettings();
  }

  get making(): number | undefined {
    return this.maker.progress;
  }

  setPassword(password: RoomPassword | undefined): void {
    this.password = password;
    this.settings.hasPassword = password !== undefined;
  }

  /** Moves the party into a world that `fill` makes between ticks. A run there waits, paused, for them to gather. */
  restore(choices: LobbyChoices, fill: (world: World) => Work, onMoved: (world: World) => void): Promise<void> {
    const { stage } = choices;
    const isHere = this.isAt(choices);
    const furnish = (world: World): Work => {
      this.editor.furnish(world);
      return fill(world);
    };
    this.paused = isUnderWay(this.world);
    const making = makeSavedWorld(choices, isHere ? this.place.baked : this.readyMade(choices), furnish);
    return this.maker.run(making, ({ baked, world }) => {
      Object.assign(this.settings, world.settings, choices);
      this.place = { stage, baked };
      for (const member of this.seats.people) member.loading ||= !isHere;
      this.replaceWorld(world);
      this.paused = isUnderWay(world);
      onMoved(world);
    });
  }

  join(newcomer: Newcomer): Member {
    this.bots.makeWay();
    const member = this.seats.add(newcomer);
    if (!isSpectator(member)) addPlayer(this.world, member);
    return member;
  }

  leave(member: Member): void {
    this.seats.remove(member);
    removePlayer(this.world, member);
  }

  /** Time stands still while nobody is connected, so that a lone player's reload costs them nothing. */
  step(shown?: GameState): void {
    if (this.fault) throw this.fault;
    if (this.paused || !this.seats.host) return;
    const starting = this.startTicks > 0 && this.making === undefined;
    if (starting && (--this.startTicks === 0 || !this.isAnyoneLoading())) this.start();
    if (shown) this.bots.think(shown);
    stepWorld(this.world);
  }

  /** Carries out a well-formed command, or tells its sender why not. */
  command(member: Member, command: Command): void {
    const refusal = routeCommand(this, member, command);
    if (refusal) this.refuse(member, refusal);
  }

  refuse({ seat }: Member, reason: Refusal): void {
    this.world.notices.push({ to: seat, event: { type: 'refused', reason } });
  }

  free(): void {
    this.maker.cancel();
    freeWorld(this.world);
  }

  /** For the leader, or a stand-in. */
  lead({ role }: Member, command: LeaderCommand): Refusal | undefined {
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
        this.setPassword(RoomPassword.of(command.password));
        break;
      case 'configure':
        if (underWay) return 'wrongPhase';
        this.configure(command.settings);
        break;
      case 'start':
        if (underWay) return 'wrongPhase';
        if (this.settings.campaign && this.world.phase === 'won') this.turnChapter();
        else if (this.wantsNewSeed()) this.configure({ seed: RANDOM_SEED });
        if (this.making !== undefined || this.isAnyoneLoading()) this.startTicks ||= ticksOf(LIMITS.loadingSeconds);
        else this.start();
        break;
      case 'lobby':
        if (this.world.phase === 'lobby' && this.startTicks === 0) return 'wrongPhase';
        // Giving up a run takes down everyone's work, which a stand-in may not do to even one wall.
        if (underWay && role !== 'leader') return 'notLeader';
        if (this.making === undefined) this.replaceWorld();
        else this.startTicks = 0;
        break;
      case 'pause':
        if (!underWay && command.paused) return 'wrongPhase';
        this.paused = command.paused;
        break;
    }
    return undefined;
  }

  private isAnyoneLoading(): boolean {
    return this.seats.members.some(({ connected, loading }) => connected && loading);
  }

  /** Always in a new world, so that a run owes nothing to what was done in the lobby. */
  start(): void {
    this.replaceWorld();
    beginRun(this.world);
  }

  private wantsNewSeed(): boolean {
    const { stage, phase } = this.world;
    return stage.reseeds === true && phase !== 'lobby' && !this.isSeedTyped && this.making === undefined;
  }

  private turnChapter(): void {
    this.configure({ campaign: true, stage: chapterAfter(this.settings.stage) ?? CAMPAIGN[0] });
  }

  private configure(settings: Partial<LobbyChoices>): void {
    const before = { ...this.settings };
    if (settings.campaign) settings.stage = CAMPAIGN.find((chapter) => chapter === settings.stage) ?? CAMPAIGN[0];
    else if (settings.stage) settings.campaign = false;
    if (settings.seed !== undefined) this.isSeedTyped = settings.seed !== RANDOM_SEED;
    Object.assign(this.settings, settings, settings.seed === RANDOM_SEED && { seed: randomInt(MAX_SEED) });
    if (DESTINATION_KEYS.some((key) => this.settings[key] !== before[key])) this.followSettings();
  }

  private readyMade(destination: Destination): BakedLevel | undefined {
    const baked = this.levels[destination.stage];
    return baked && fillsOrder(baked.level, destination) ? baked : undefined;
  }

  isAt(destination: Destination): boolean {
    return this.place.stage === destination.stage && fillsOrder(this.place.baked.level, destination);
  }

  /** Takes the party to the level that the settings name: at once if it is fixed, or else when it has been made. */
  private followSettings(): void {
    const { stage, seed, omitted } = this.settings;
    this.maker.cancel();
    if (this.isAt(this.settings)) return;
    const fixed = this.readyMade(this.settings);
    const { generateLevel } = STAGES[stage];
    this.startTicks = 0;
    if (fixed) return this.moveTo(stage, fixed);
    if (!generateLevel) throw new Error(`The ${stage} stage has no level`);
    this.levelMade = this.maker
      .make(generateLevel(seed, omitted), (baked) => this.moveTo(stage, baked))
      // The next tick throws it, which ends this room and no other.
      .catch((cause: unknown) => void (this.fault = new Error(`Seed ${seed} made no ${stage} level`, { cause })));
  }

  private moveTo(stage: StageId, baked: BakedLevel): void {
    const { startTicks } = this;
    this.place = { stage, baked };
    for (const member of this.seats.members) member.loading = true;
    this.replaceWorld();
    // A start that was asked for while the level was being made goes on waiting, now for the players.
    this.startTicks = startTicks;
  }

  private makeWorld(): World {
    const { difficulty, length, seed, omitted } = this.settings;
    const { stage, baked } = this.place;
    const world = createWorld(baked, { stage, difficulty, length, seed, omitted });
    this.editor.furnish(world);
    return world;
  }

  private replaceWorld(world: World = this.makeWorld()): void {
    const old = this.world;
    this.world = world;
    freeWorld(old);
    this.world.notices.push(...old.notices.filter(({ event }) => OUTLASTING.has(event.type)));
    this.run = (this.run + 1) & RUN_MASK;
    this.paused = false;
    this.startTicks = 0;
    for (const member of this.seats.members) addPlayer(this.world, member);
  }
}
