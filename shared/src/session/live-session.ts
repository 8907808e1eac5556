import { CloseCode, type Room } from '@colyseus/sdk';
import { createNanoEvents } from 'nanoevents';
import type { Plan } from '#shared/build/grid.ts';
import { isSpectator } from '#shared/content/hero.ts';
import { applyOverrides, type Overrides } from '#shared/content/figures/overrides.ts';
import type { Purse } from '#shared/content/pieces.ts';
import type { StageId } from '#shared/content/stages.ts';
import { clamp, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Command } from '#shared/net/commands.ts';
import { type PackedEvent, unpackEvent } from '#shared/net/event-packing.ts';
import { HordeReplica } from '#shared/net/horde-stream/replica.ts';
import type { Input } from '#shared/net/input.ts';
import type { GameState, PlayerState } from '#shared/net/state.ts';
import type { Hero } from '#shared/player/hero.ts';
import { fillsOrder } from '#shared/world/level.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import type { Site } from '#shared/world/site.ts';
import { levelFor } from './level-cache.ts';
import { LinkMeter } from './link-meter.ts';
import { Prediction } from './prediction.ts';
import { Closed, Message, SEAT_HOLD_SECONDS } from './protocol.ts';
import type { LevelCache, LinkStatus, Pose, PredictionCounts, Session, SessionSignals } from './session.ts';
import { SiteReplica } from './site-replica.ts';

/** The most that one call makes up for. It is as much as the server lets a player catch up. */
const MAX_ADVANCE_MS = 500;
const WATCH_REPORT_MS = 250;
const RETRY_MS = 2000;
const FAREWELL_MS = 2000;

const CLOSE_MESSAGES: Readonly<Record<number, string>> = {
  [CloseCode.CONSENTED]: 'You left the room.',
  [CloseCode.SERVER_SHUTDOWN]: 'The server has shut down.',
  [CloseCode.WITH_ERROR]: 'The server closed the connection over something that it did not accept.',
  [Closed.SeatTakenOver]: 'Your hero is now being played in another tab.',
  [Closed.Kicked]: 'You were removed from the room.',
  [Closed.Banned]: 'You were banned.',
  [Closed.ByHost]: "The server's host closed the room.",
  [Closed.RoomFailed]: 'The room ran into a fault and had to close.',
};
const LOST = 'The connection was lost, and your seat is no longer held.';

export class LiveSession implements Session {
  readonly room: Room<unknown, GameState>;
  readonly state: GameState;
  readonly me: PlayerState;
  readonly isSpectating: boolean;
  readonly monsters: HordeReplica = new HordeReplica();
  readonly hero: Readonly<Hero>;
  readonly counts: Readonly<PredictionCounts>;
  status: LinkStatus = { kind: 'connected' };
  checkpoints: readonly Checkpoint[] = [];
  private readonly signals = createNanoEvents<SessionSignals>();
  private readonly levels: LevelCache;
  private readonly prediction: Prediction;
  private replica: SiteReplica;
  private checkpointsJson = '';
  private makingPercent = 0;
  /** Calls of `holdFor` whose work has not settled. */
  private holds = 0;
  /** The run in which this socket last reported having loaded. */
  private loadedRun: number | undefined;
  private advancedAtMs: number | undefined;
  private readonly link = new LinkMeter();
  private watchReportedMs = -Infinity;
  /** A new socket is open, and the state that it brings has yet to arrive. */
  private awaitsState = false;
  private leaving: Promise<void> | undefined;

  constructor(room: Room<unknown, GameState>, me: PlayerState, levels: LevelCache) {
    applyOverrides(JSON.parse(room.state.figures) as Overrides);
    this.room = room;
    this.state = room.state;
    this.me = me;
    this.isSpectating = isSpectator(me);
    this.levels = levels;
    this.replica = this.replicate();
    this.readCheckpoints();
    this.prediction = new Prediction(room, me, this.replica, (event) => this.signals.emit('step', event));
    this.hero = this.prediction.hero;
    this.counts = this.prediction.counts;

    const maxRetries = (SEAT_HOLD_SECONDS * 1000) / RETRY_MS + 5;
    Object.assign(room.reconnection, { enabled: true, minUptime: 0, maxDelay: RETRY_MS, maxRetries });
    room.onStateChange(() => this.patched());
    room.onMessage<PackedEvent[]>(Message.Events, (events) => {
      for (const event of events) this.signals.emit('event', unpackEvent(event));
    });
    room.onMessage<Uint8Array>(Message.Horde, (packet) => {
      if (!this.monsters.receive(packet, performance.now())) this.redial();
    });
    room.onDrop(() => this.dropped());
    room.onReconnect(() => this.reconnected());
    room.onLeave((code) => this.setStatus({ kind: 'closed', message: CLOSE_MESSAGES[code] ?? LOST }));
    this.reportSoon();
  }

  get stage(): StageId {
    return this.replica.stage;
  }

  get site(): Site {
    return this.replica.site;
  }

  get pending(): readonly Plan[] {
    return this.replica.pending;
  }

  purse(): Purse {
    return this.replica.purse();
  }

  advance(nowMs: number, fill: (input: Input) => void): void {
    if (this.status.kind === 'closed') return;
    const elapsedMs = clamp(nowMs - (this.advancedAtMs ?? nowMs), 0, MAX_ADVANCE_MS);
    // A frame's timestamp can be earlier than a timer's, and that stretch must not count twice.
    this.advancedAtMs = Math.max(nowMs, this.advancedAtMs ?? nowMs);
    this.judgeLink(elapsedMs);
    this.reportLoaded();
    const playing = this.status.kind === 'connected' && !this.state.paused && this.holds === 0 && !this.isSpectating;
    this.prediction.advance(elapsedMs, playing ? (input): void => this.fillInput(input, fill) : undefined);
  }

  sampleMonsters(nowMs: number): void {
    this.monsters.sample(nowMs);
  }

  pose(player: PlayerState, out: Pose): Pose {
    return this.prediction.pose(player, out);
  }

  drawn(player: PlayerState): Readonly<Hero> {
    return this.prediction.drawn(player);
  }

  send(command: Command): void {
    if (this.status.kind === 'connected') this.room.send(Message.Command, command);
  }

  watch({ x, y, z }: Vec3): void {
    const at = vec3(x, y, z);
    const nowMs = performance.now();
    this.prediction.lookFrom(at);
    if (nowMs - this.watchReportedMs < WATCH_REPORT_MS) return;
    this.watchReportedMs = nowMs;
    this.send({ type: 'watch', at });
  }

  holdFor(work: Promise<unknown>): void {
    const release = (): number => this.holds--;
    this.holds++;
    work.then(release, release);
  }

  on<Name extends keyof SessionSignals>(name: Name, listener: SessionSignals[Name]): () => void {
    return this.signals.on(name, listener);
  }

  leave(): Promise<void> {
    return (this.leaving ??= this.depart());
  }

  private async depart(): Promise<void> {
    const { room } = this;
    const wasOpen = room.connection.isOpen;
    room.reconnection.enabled = false;
    this.setStatus({ kind: 'closed', message: CLOSE_MESSAGES[CloseCode.CONSENTED] });
    this.prediction.dispose();
    this.replica.free();
    if (!wasOpen) return;
    const timer = setTimeout(() => this.hangUp(), FAREWELL_MS);
    await room.leave();
    clearTimeout(timer);
  }

  private judgeLink(elapsedMs: number): void {
    const { quality } = this.link;
    this.link.advance(elapsedMs, this.room.clock.smoothedRtt());
    if (this.link.isDead) this.redial();
    if (this.link.quality !== quality) this.signals.emit('link', this.link.quality);
  }

  private fillInput(input: Input, fill: (input: Input) => void): void {
    input.seenTick = Math.max(0, Math.round(this.monsters.tick));
    fill(input);
  }

  private patched(): void {
    if (this.leaving) return;
    this.link.notePatch();
    if (this.state.stage === this.stage && fillsOrder(this.site.level, this.state)) this.followSite();
    else this.changeStage();
    this.followMaking();
    if (this.awaitsState) {
      this.awaitsState = false;
      this.loadedRun = undefined;
      this.prediction.restart();
      this.setStatus({ kind: 'connected' });
    }
    this.reportSoon();
  }

  private replicate(): SiteReplica {
    const level = levelFor(this.levels, this.state.stage, this.state);
    return new SiteReplica(this.room, this.me, level, () => this.signals.emit('pending'));
  }

  private followSite(): void {
    const { site, checkpoints } = this;
    const { sections } = site;
    this.replica.settle(this.prediction.acknowledged);
    this.readCheckpoints();
    if (this.checkpoints !== checkpoints) this.signals.emit('checkpoints', this.checkpoints);
    if (site.sections !== sections) this.signals.emit('sections', site.sections);
  }

  private changeStage(): void {
    const old = this.replica;
    this.replica = this.replicate();
    this.prediction.moveTo(this.replica);
    this.readCheckpoints();
    this.signals.emit('stage', this.stage);
    old.free();
  }

  private followMaking(): void {
    const { makingPercent } = this.state;
    if (makingPercent === this.makingPercent) return;
    this.makingPercent = makingPercent;
    this.signals.emit('making', makingPercent > 0 ? makingPercent / 100 : undefined);
  }

  private readCheckpoints(): void {
    if (this.state.checkpoints === this.checkpointsJson) return;
    this.checkpointsJson = this.state.checkpoints;
    this.checkpoints = JSON.parse(this.checkpointsJson) as Checkpoint[];
  }

  /** Not at once, so that whoever is being handed the session can still call `holdFor`. */
  private reportSoon(): void {
    if (this.loadedRun !== this.state.run) setTimeout(() => this.reportLoaded());
  }

  private reportLoaded(): void {
    const { run, seed, omitted } = this.state;
    if (this.holds > 0 || this.loadedRun === run) return;
    this.loadedRun = run;
    this.send({ type: 'loaded', stage: this.stage, seed, omitted });
  }

  /** Gives up on this socket. The next one begins with the whole state and the whole horde. */
  private redial(): void {
    if (this.status.kind === 'connected') this.hangUp();
  }

  /** Does not wait for the other end. Under Node a closing socket goes on delivering, and its frames are stale. */
  private hangUp(): void {
    const { connection } = this.room;
    (connection.transport as unknown as { ws: { onmessage: unknown } }).ws.onmessage = null;
    connection.close(CloseCode.MAY_TRY_RECONNECT);
  }

  private dropped(): void {
    this.awaitsState = false;
    this.replica.settle(Infinity);
    this.setStatus({ kind: 'reconnecting' });
  }

  private reconnected(): void {
    // An attempt that was already on its way when the player left.
    if (this.leaving) void this.room.leave();
    else this.awaitsState = true;
  }

  private setStatus(status: LinkStatus): void {
    if (this.status.kind === 'closed' || this.status.kind === status.kind) return;
    this.status = status;
    this.signals.emit('status', status);
  }
}
