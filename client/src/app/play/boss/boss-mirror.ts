import type { CameraShake } from '#client/app/play/camera-shake.ts';
import type { PlayContext, Stop } from '#client/app/play/context.ts';
import type { PartyMirror } from '#client/app/play/party-mirror.ts';
import { BOSS_BURSTS } from '#client/art/boss/boss-bursts.ts';
import type { SoundId } from '#client/audio/game-audio.ts';
import type { AudioFrame } from '#client/audio/soundscape.ts';
import { showIfChanged } from '#client/hud/hud-model.ts';
import type { BossView, Stare } from '#client/view/boss/boss-view.ts';
import { actAt, blowsBetween, isSealOpen } from '#shared/boss/act.ts';
import { blowPoint } from '#shared/boss/arm.ts';
import type { BossBody } from '#shared/boss/body.ts';
import type { ActId } from '#shared/boss/clips.ts';
import { eyesOf } from '#shared/boss/pose.ts';
import { exposureOf, isInLair, reachesSeal, sealPoint } from '#shared/boss/sight.ts';
import { BOSS_PHASES, type BossBlowId, GIANT } from '#shared/content/boss.ts';
import { distance, flatDistance, lerp, raised, type Vec3 } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import type { GameEvent } from '#shared/net/events.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { chestOf } from '#shared/player/body.ts';
import { hintFor } from './boss-hint.ts';

const WIND_UPS: Readonly<Record<ActId, SoundId | undefined>> = {
  rise: 'bossWake',
  stride: undefined,
  smash: 'bossHeave',
  stomp: 'bossHeave',
  shake: 'bossGrowl',
  thunder: 'bossDrums',
  roar: 'bossGrowl',
  fall: 'bossDeath',
};
const BLOWS: Readonly<Record<BossBlowId, { sound: SoundId; shake: number }>> = {
  fist: { sound: 'bossSlam', shake: 1 },
  quake: { sound: 'bossSlam', shake: 1 },
  shake: { sound: 'bossRattle', shake: 0.7 },
  thunder: { sound: 'bossThunder', shake: 0.9 },
  roar: { sound: 'bossRoar', shake: 1 },
};
const FIRST_DANGER = 0.55;
const FOOTFALL_SHAKE = 0.45;
/** It is drawn from within this of its lair. */
const DRAWN_METRES = 70;
/** Of what was missed while no frames were drawn, only this much is played. */
const MISSED_TICKS = TICK_RATE;
const GLOW_EVERY_SECONDS = 0.1;
/** The look that punishes a full meter. */
const BOLT = { seconds: 0.4, strength: 2.4 } as const;
/** The meter beats once for each so many points, above the first. */
const GAZE_BEAT = { from: 40, every: 12 } as const;

/** Shows the boss as this player's clock has it: its picture, its sounds, and its part of the HUD. */
export class BossMirror {
  private readonly stop: Stop;
  /** The seconds that are left of each seat's bolt. */
  private readonly bolts = new Map<number, number>();
  private readonly last: { clock: number; broken: number; seal: number; gaze: number };
  private glowSeconds = 0;

  constructor(
    private readonly context: PlayContext,
    private readonly party: PartyMirror,
    private readonly shake: CameraShake,
  ) {
    const { session } = context;
    const { broken, sealPercent } = session.state.boss;
    this.last = { clock: Infinity, broken, seal: sealPercent, gaze: 0 };
    this.stop = session.on('event', (event) => this.happened(event));
  }

  /** What the fight asks of the music, while there is one. Each phase is faster and brings in more players. */
  get music(): Pick<AudioFrame, 'score' | 'danger'> | undefined {
    const { broken } = this.context.session.state.boss;
    return this.isOn ? { score: 'boss', danger: lerp(FIRST_DANGER, 1, broken / (BOSS_PHASES.length - 1)) } : undefined;
  }

  private get isOn(): boolean {
    const { state } = this.context.session;
    return state.boss.status === 'awake' && isUnderWay(state);
  }

  draw(dt: number, clock: number, viewer: Vec3): void {
    const { session, scene } = this.context;
    const [body, view] = [session.site.boss, scene.boss];
    if (!body || !view) return;
    const { broken } = session.state.boss;
    const isOpen = this.isOn && isSealOpen(body.acts, clock);
    const lifted = view.feet.map(({ at }) => at.y > body.lair.at.y + 0.01);
    view.root.visible = flatDistance(viewer, body.lair.at) < DRAWN_METRES;
    view.update({ dt, clock, broken, acts: body.acts, isSealOpen: isOpen, stares: this.stares(body, clock, dt) });
    for (const [foot, { at }] of view.feet.entries()) if (lifted[foot] && at.y <= body.lair.at.y + 0.01) this.tread(at);
    this.playActs(body, clock);
    this.playWounds(body, view, clock);
    const seal = isOpen ? sealPoint(body, broken, clock) : undefined;
    this.smoulder(body, seal, clock, dt);
    this.showHud(body, seal, viewer);
  }

  dispose(): void {
    const { readout, seal } = this.context.model.boss;
    this.stop();
    readout.value = seal.value = undefined;
  }

  private happened(event: GameEvent): void {
    const feet = event.type === 'gazeStruck' && this.party.feetOf(event.seat);
    if (!feet) return;
    this.bolts.set(event.seat, BOLT.seconds);
    this.context.scene.effects.play(BOSS_BURSTS.scorch, chestOf(feet));
    this.context.audio.play('bossScorch', feet);
  }

  private stares(body: BossBody, clock: number, dt: number): Stare[] {
    const { state, site } = this.context.session;
    return [...state.players.values()].flatMap(({ seat, hero }) => {
      const [feet, bolt, meter] = [this.party.feetOf(seat), this.bolts.get(seat) ?? 0, state.boss.gaze.at(seat) ?? 0];
      this.bolts.set(seat, Math.max(0, bolt - dt));
      const isSeen = bolt > 0 || (meter > 0 && exposureOf(site.physics, body.poseAt(clock), hero) === 'exposed');
      const strength = bolt > 0 ? (bolt / BOLT.seconds) * BOLT.strength : meter / 100;
      return feet && isSeen ? { at: chestOf(feet), strength } : [];
    });
  }

  private tread(at: Vec3): void {
    this.context.scene.effects.play(BOSS_BURSTS.footfall, at);
    this.context.audio.play('bossStep', at);
    this.shake.add(FOOTFALL_SHAKE, at);
  }

  private playActs(body: BossBody, clock: number): void {
    const { scene, audio } = this.context;
    const since = Math.max(this.last.clock, clock - MISSED_TICKS);
    const act = actAt(body.acts, clock);
    const windUp = act && act.fromTick > since ? WIND_UPS[act.id] : undefined;
    if (windUp) audio.play(windUp, eyesOf(body.poseAt(clock)));
    for (const { id, tick } of blowsBetween(body.acts, since, clock)) {
      const at = blowPoint(id, body.poseAt(tick));
      scene.effects.play(BOSS_BURSTS[id], at);
      audio.play(BLOWS[id].sound, at);
      this.shake.add(BLOWS[id].shake, at);
    }
    this.last.clock = clock;
  }

  private playWounds(body: BossBody, view: BossView, clock: number): void {
    const { session, scene, audio } = this.context;
    const { broken, sealPercent } = session.state.boss;
    if (broken > this.last.broken) {
      const at = sealPoint(body, broken - 1, clock);
      scene.effects.play(BOSS_BURSTS.sealBreak, at);
      audio.play('bossSealBreak', at);
      this.shake.add(1, at);
    } else if (sealPercent < this.last.seal && broken === this.last.broken) {
      view.hit();
      audio.play('bossSealHit', sealPoint(body, broken, clock));
    }
    Object.assign(this.last, { broken, seal: sealPercent });
  }

  private smoulder(body: BossBody, seal: Vec3 | undefined, clock: number, dt: number): void {
    const { scene, session } = this.context;
    this.glowSeconds -= dt;
    if (this.glowSeconds > 0) return;
    this.glowSeconds = GLOW_EVERY_SECONDS;
    // Close to, the halo would hide the thing to be aimed at.
    if (seal && distance(seal, session.hero) > GIANT.radius * 2) scene.effects.play(BOSS_BURSTS.sealGlow, seal);
    if (actAt(body.acts, clock)?.id === 'fall') {
      scene.effects.play(BOSS_BURSTS.ebbing, raised(body.poseAt(clock), GIANT.waist.y));
    }
  }

  private showHud(body: BossBody, seal: Vec3 | undefined, viewer: Vec3): void {
    const { session, model, audio } = this.context;
    const { site, hero, state, me, monsters } = session;
    const { broken, sealPercent } = state.boss;
    const gaze = state.boss.gaze.at(me.seat) ?? 0;
    const isHere = this.isOn && isInLair(body.lair, viewer);
    const hint = isHere ? hintFor({ site, body, hero, seenTick: monsters.tick, broken, gaze }) : undefined;
    showIfChanged(model.boss.readout, this.isOn ? { broken, sealPercent, gaze, hint } : undefined);
    model.boss.seal.value = isHere && seal && !reachesSeal(hero, seal) ? seal : undefined;
    const beatOf = (meter: number): number => Math.floor((meter - GAZE_BEAT.from) / GAZE_BEAT.every);
    if (beatOf(gaze) > Math.max(-1, beatOf(this.last.gaze))) audio.play('bossGaze');
    this.last.gaze = gaze;
  }
}
