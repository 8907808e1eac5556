import { Callbacks, type InputHandle, Predict, type Reconciler, type Room, type StepContext } from '@colyseus/sdk';
import { isSpectator } from '#shared/content/hero.ts';
import { STAGES } from '#shared/content/stages.ts';
import { angleBetween, clamp, distance, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { type Input, InputSchema, neutralInput } from '#shared/net/input.ts';
import type { GameState, PlayerState } from '#shared/net/state.ts';
import type { Hero } from '#shared/player/hero.ts';
import { stepHero } from '#shared/player/step.ts';
import { hasCarriers } from '#shared/world/mover.ts';
import { followSlowing } from './clock-following.ts';
import { HeroHistory } from './hero-history.ts';
import type { Pose, PredictionCounts } from './session.ts';
import type { SiteReplica } from './site-replica.ts';

const STEP_MS = TICK_SECONDS * 1000;
/** Colyseus drops whatever exceeds five steps in one `tick`, so a long frame is handed to it in slices. */
const SLICE_MS = 4 * STEP_MS;
const CORRECTION_METRES = 0.05;
/** An own hero that the server moves further than this appears there, and does not glide. */
const OWN_SNAP_METRES = 16;
const OTHERS_GLIDE = { mode: 'lerp', snap: 8, delay: 100 } as const;
/** A hero's yaw wraps, and Colyseus then smooths it the long way round; no true turn lags by this much. */
const MAX_YAW_LAG = 0.5;

/** Colyseus's prediction of this player's hero, and its interpolation of everyone else's. */
export class Prediction {
  readonly counts: PredictionCounts = { steps: 0, corrections: 0, largestMetres: 0 };
  private readonly state: GameState;
  private readonly me: PlayerState;
  private readonly onStep: (event: StepEvent) => void;
  private readonly input: InputHandle<Input>;
  private readonly predict: Predict<GameState>;
  private readonly reconciler: Reconciler<Hero, Input>;
  /** What was predicted, as of just before the latest reconciliation. */
  private readonly expected = { ...vec3(), jolts: 0, run: 0 };
  private readonly serverClock: Room['clock'];
  private readonly histories = new Map<PlayerState, HeroHistory>();
  /** What a spectator has in place of a hero. Its clock is the first player's, so that movers are where they ride them. */
  private readonly eye: Hero | undefined;
  private replica: SiteReplica;
  private clockMs = 0;

  constructor(
    room: Room<unknown, GameState>,
    me: PlayerState,
    replica: SiteReplica,
    onStep: (event: StepEvent) => void,
  ) {
    this.state = room.state;
    this.me = me;
    this.eye = isSpectator(me) ? me.hero.toJSON() : undefined;
    this.serverClock = room.clock;
    this.replica = replica;
    this.onStep = onStep;
    this.expected.run = room.state.run;
    // The room patches from its tick, so its handshake names no patch rate.
    room.clock.setPatchInterval?.(TICKS_PER_PATCH * STEP_MS);
    followSlowing(room.clock);
    this.input = room.input<Input>({ type: InputSchema });
    this.predict = Predict.get(room);
    this.reconciler = this.predict.reconciler<Hero, Input>(me.hero, {
      input: this.input,
      snap: OWN_SNAP_METRES,
      step: (context, hero, input) => this.step(context, hero, input),
      onReconcile: () => this.reconciled(),
    });
    this.predict.tick(this.clockMs);
    const callbacks = Callbacks.get(room);
    callbacks.onAdd('players', (player) => {
      if (player === me) return;
      this.predict.attach(player.hero, { x: OTHERS_GLIDE, y: OTHERS_GLIDE, z: OTHERS_GLIDE, yaw: { angle: true } });
      this.histories.set(player, new HeroHistory(player.hero.toJSON(), room.clock.lastServerTime()));
    });
    callbacks.onRemove('players', (player) => {
      this.predict.detach(player.hero);
      this.histories.delete(player);
    });
    room.onStateChange(() => {
      for (const [player, history] of this.histories) history.record(player.hero.toJSON(), room.clock.lastServerTime());
    });
  }

  get hero(): Readonly<Hero> {
    return this.eye ?? this.reconciler.state;
  }

  /** The number of the latest input whose outcome is in the schema. */
  get acknowledged(): number {
    return this.input.lastProcessed;
  }

  /** Lets time pass. With `fill`, sends and predicts each step that falls due; without, those steps are skipped. */
  advance(elapsedMs: number, fill: ((input: Input) => void) | undefined): void {
    const [first] = this.histories.values();
    if (this.eye && first) this.eye.clock = first.at(this.othersTimeMs()).clock;
    let leftMs = elapsedMs;
    do {
      const sliceMs = Math.min(leftMs, SLICE_MS);
      leftMs -= sliceMs;
      this.clockMs += sliceMs;
      this.noteExpected();
      const due = this.predict.tick(this.clockMs);
      this.followIfIdle();
      for (let step = 0; fill && step < due; step++) this.send(fill);
    } while (leftMs > 0);
  }

  lookFrom(at: Vec3): void {
    if (this.eye) Object.assign(this.eye, at);
  }

  /** Starts counting inputs afresh from the server's hero, as a new socket does. */
  restart(): void {
    this.input.reset();
    this.reconciler.reset();
  }

  /** Carries on from the server's hero in another site. Inputs that were meant for the old one are not replayed. */
  moveTo(replica: SiteReplica): void {
    this.replica = replica;
    this.reconciler.reset();
  }

  pose(player: PlayerState, out: Pose): Pose {
    const { eye } = this;
    if (eye && player === this.me) return Object.assign(out, vec3(eye.x, eye.y, eye.z));
    this.predict.read(player.hero, ['x', 'y', 'z', 'yaw'], out);
    if (player === this.me && Math.abs(angleBetween(out.yaw, this.hero.yaw)) > MAX_YAW_LAG) out.yaw = this.hero.yaw;
    const { site } = this.replica;
    const history = hasCarriers(site) ? this.histories.get(player) : undefined;
    const shift = history?.rideShift(
      site,
      this.othersTimeMs(),
      eye?.clock ?? this.predict.value(this.me.hero, 'clock'),
    );
    return shift ? Object.assign(out, pointAlong(out, shift, 1)) : out;
  }

  drawn(player: PlayerState): Readonly<Hero> {
    if (player !== this.me) return this.histories.get(player)?.at(this.othersTimeMs()) ?? player.hero.toJSON();
    if (this.eye) return this.eye;
    const { hero } = this;
    const { clock, parkourTicks, climbTicks } = this.predict.read(player.hero, ['clock', 'parkourTicks', 'climbTicks']);
    // A count that has just started afresh must not be blended with where the last one ended.
    return {
      ...hero,
      clock,
      parkourTicks: clamp(parkourTicks, hero.parkourTicks - 1, hero.parkourTicks),
      climbTicks: clamp(climbTicks, hero.climbTicks, hero.climbTicks + 1),
    };
  }

  dispose(): void {
    this.predict.dispose();
  }

  /** The moment, by the server's clock, at which Colyseus's interpolation has the other heroes. */
  private othersTimeMs(): number {
    return this.serverClock.serverNow() - OTHERS_GLIDE.delay - this.serverClock.smoothedRtt() / 2;
  }

  private noteExpected(): void {
    const { x, y, z, jolts } = this.hero;
    Object.assign(this.expected, { x, y, z, jolts });
  }

  /** Only an answered input makes Colyseus reconcile, and a player who has sent none can still be moved. */
  private followIfIdle(): void {
    if (this.eye || this.input.pendingCount > 0) return;
    const { hero, me } = this;
    if ((Object.keys(hero) as (keyof Hero)[]).every((field) => hero[field] === me.hero[field])) return;
    this.noteExpected();
    this.reconciler.reset();
    this.reconciled();
  }

  private send(fill: (input: Input) => void): void {
    // An input that has left the replay buffer could not be replayed, so a hero waits for a server that has stalled.
    if (this.input.pendingCount >= this.input.replayBufferSize - 1) return;
    const input = neutralInput();
    fill(input);
    Object.assign(this.input.data, input);
    this.input.send();
  }

  private step({ isReplay, tick }: StepContext, hero: Hero, input: Input): void {
    const { replica } = this;
    if (isReplay) replica.rewindTo(tick);
    const from = vec3(hero.x, hero.y, hero.z);
    const events = stepHero(hero, input, replica.site, STAGES[replica.stage].abilities);
    if (isReplay) return;
    if (distance(from, hero) > 0) this.counts.steps++;
    for (const event of events) {
      if (event.type === 'place') replica.predictPlacement(event.plan, hero, tick);
      this.onStep(event);
    }
  }

  private reconciled(): void {
    const { expected, hero, counts } = this;
    this.replica.rewindTo(Infinity);
    const forced = hero.jolts !== expected.jolts || this.state.run !== expected.run;
    expected.run = this.state.run;
    const metres = distance(expected, hero);
    if (forced || metres <= CORRECTION_METRES) return;
    counts.corrections++;
    counts.largestMetres = Math.max(counts.largestMetres, metres);
  }
}
