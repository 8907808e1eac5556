import { Callbacks } from '@colyseus/sdk';
import type { SoundId } from '#client/audio/game-audio.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { SHURIKEN } from '#shared/content/hero.ts';
import { pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import type { GameEvent, StepEvent } from '#shared/net/events.ts';
import type { Phase } from '#shared/net/state.ts';
import { chestOf } from '#shared/player/body.ts';
import { monsterEntries } from './aim.ts';
import type { CameraShake } from './camera-shake.ts';
import { isLeavingLevel, type PlayContext, type Stop } from './context.ts';
import type { PartyMirror } from './party-mirror.ts';

const PHASE_SOUNDS: Readonly<Partial<Record<Phase, SoundId>>> = {
  day: 'dawn',
  night: 'nightfall',
  won: 'victory',
  lost: 'defeat',
};
/** Events that make a sound from no direction and nothing else. */
const EVENT_SOUNDS: Readonly<Partial<Record<GameEvent['type'], SoundId>>> = {
  placeRefused: 'refused',
  refused: 'refused',
  income: 'income',
  waveWarning: 'waveWarning',
  waveCleared: 'waveCleared',
  chat: 'chat',
};
const SHAKE = { hurt: 0.45, perDamage: 0.01, perLandingSpeed: 0.025, nexusHit: 0.35 } as const;

/** The sights and sounds of what happens. A player's own actions show from their prediction, at once. */
export class Feedback {
  private readonly stops: Stop[];

  constructor(
    private readonly context: PlayContext,
    private readonly party: PartyMirror,
    private readonly shake: CameraShake,
  ) {
    const { session, audio } = context;
    const callbacks = Callbacks.get(session.room);
    const sound = (id: SoundId | undefined): void => id && audio.play(id);
    this.stops = [
      session.on('step', (event) => this.ownStep(event)),
      session.on('event', (event) => {
        sound(EVENT_SOUNDS[event.type]);
        this.happened(event);
      }),
      callbacks.listen('phase', (phase) => sound(PHASE_SOUNDS[phase]), false),
      callbacks.listen('nexusHealth', (health, before) => health < before && this.nexusHit(health), false),
      callbacks.listen(session.me, 'ready', (ready) => ready && sound('ready'), false),
    ];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private ownStep(event: StepEvent): void {
    const { session, scene, audio } = this.context;
    const { seat } = session.me;
    const feet = vec3(session.hero.x, session.hero.y, session.hero.z);
    switch (event.type) {
      case 'jump':
        return this.party.jumped(seat, feet);
      case 'land':
        this.shake.add(Math.min(1, event.speed * SHAKE.perLandingSpeed));
        return this.party.landed(seat, feet, event.speed);
      case 'throw':
        return this.ownThrow(event.from, event.direction);
      case 'place':
        return scene.heroes.play(seat, 'build');
      case 'slip':
        scene.effects.burst('slip', chestOf(feet));
        return audio.play('slip');
      default:
    }
  }

  /** Sparks show where the throw meets what this client sees. The server's word brings the numbers. */
  private ownThrow(from: Vec3, direction: Vec3): void {
    const { session, scene, audio } = this.context;
    const solid = session.site.physics.castRay(from, direction, SHURIKEN.range);
    const reach = solid?.distance ?? SHURIKEN.range;
    const entries = monsterEntries(session.monsters, { from, direction, reach, radius: SHURIKEN.radius });
    const stop = entries.at(SHURIKEN.pierce - 1);
    this.showThrow(session.me.seat, from, pointAlong(from, direction, stop ?? reach));
    for (const entry of entries.slice(0, SHURIKEN.pierce))
      scene.effects.burst('monsterHit', pointAlong(from, direction, entry));
    if (entries.length > 0) audio.play('shurikenHitMonster');
    if (!solid || stop !== undefined) return;
    scene.effects.burst('sparks', solid.point);
    audio.play('shurikenHitWorld', solid.point);
  }

  private showThrow(seat: number, from: Vec3, to: Vec3): void {
    const { scene, audio } = this.context;
    scene.heroes.play(seat, 'throw');
    scene.effects.shuriken(from, to);
    audio.play('throw', from);
  }

  private happened(event: GameEvent): void {
    const { session, scene, audio } = this.context;
    if (event.type === 'hit' && event.killed && event.target === 'monster') audio.play('kill');
    const feet = 'seat' in event ? this.party.feetOf(event.seat) : undefined;
    if (!feet) return;
    switch (event.type) {
      case 'throw':
        return this.showThrow(event.seat, chestOf(feet), event.to);
      case 'playerHurt':
        if (event.seat === session.me.seat) this.shake.add(Math.min(1, SHAKE.hurt + event.damage * SHAKE.perDamage));
        scene.heroes.play(event.seat, 'hit');
        return audio.play('hurt', feet);
      case 'playerDown':
        return audio.play('down');
      case 'playerUp':
        scene.effects.burst('revive', feet);
        return audio.play('revive', feet);
      case 'ping':
        scene.effects.ping(event.at, event.seat);
        return audio.play('ping');
      default:
    }
  }

  private nexusHit(health: number): void {
    const { session, scene, audio } = this.context;
    if (!session.site.level.nexus || isLeavingLevel(session)) return;
    const heart = raised(session.site.level.nexus, NEXUS.height / 2);
    scene.nexus?.hit();
    scene.effects.burst('nexusHit', heart);
    audio.play(health > 0 ? 'nexusAlarm' : 'nexusShatter');
    this.shake.add(health > 0 ? SHAKE.nexusHit : 1, health > 0 ? heart : undefined);
  }
}
