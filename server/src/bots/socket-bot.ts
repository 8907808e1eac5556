import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import type { Input } from '#shared/net/input.ts';
import { isUnderWay } from '#shared/net/state.ts';
import type { Session } from '#shared/session/session.ts';
import type { Site } from '#shared/world/site.ts';
import { createPilot, type Pilot } from './pilot.ts';
import type { FindPath } from './view.ts';

/** Sampling a large horde is most of a bot's work, and nothing new arrives between patches. */
const SAMPLE_MS = TICKS_PER_PATCH * TICK_SECONDS * 1000;
/** A request to start is repeated no sooner than this. */
const ASK_AGAIN_MS = 5000;

export interface SocketBotOptions {
  readonly seed: number;
  /** Finds ways through the level that a session has now. */
  readonly pathsOf: (session: Session) => FindPath;
  /** The size of the siege that it calls for once a run is under way, or 0. */
  readonly siege: number;
}

/** A pilot at the controls of a real client. */
export class SocketBot {
  readonly session: Session;
  /** Its link has failed at some time, even if it came back. */
  dropped = false;
  private readonly options: SocketBotOptions;
  private pilot: Pilot;
  private run: number;
  private site: Site;
  private siegeCalled = false;
  private sampledAtMs = -Infinity;
  private askedAtMs = -Infinity;

  constructor(session: Session, options: SocketBotOptions) {
    this.session = session;
    this.options = options;
    this.pilot = createPilot(session.stage, options.seed, options.pathsOf(session));
    this.run = session.state.run;
    this.site = session.site;
    session.on('status', ({ kind }) => (this.dropped ||= kind !== 'connected'));
  }

  /** Plays the steps that are due. */
  advance(nowMs: number): void {
    const { session, options } = this;
    if (session.state.run !== this.run || session.site !== this.site) {
      this.run = session.state.run;
      this.site = session.site;
      this.pilot = createPilot(session.stage, options.seed, options.pathsOf(session));
      this.siegeCalled = false;
    }
    if (nowMs - this.sampledAtMs >= SAMPLE_MS) {
      this.sampledAtMs = nowMs;
      session.sampleMonsters(nowMs);
    }
    this.getUnderWay(nowMs);
    session.advance(nowMs, (input) => this.fill(input));
  }

  private fill(input: Input): void {
    const { session } = this;
    const wish = this.pilot(session, input.seenTick, (command) => session.send(command));
    Object.assign(input, wish, { seenTick: input.seenTick });
  }

  private getUnderWay(nowMs: number): void {
    const { session, options } = this;
    if (isUnderWay(session.state)) {
      if (options.siege > 0 && !this.siegeCalled) session.send({ type: 'siege', monsters: options.siege });
      this.siegeCalled = true;
    } else if (session.me.role !== 'guest' && nowMs - this.askedAtMs >= ASK_AGAIN_MS) {
      this.askedAtMs = nowMs;
      session.send({ type: 'start' });
    }
  }
}
