import type { Scene } from '#client/app/scene.ts';
import type { GameAudio } from '#client/audio/game-audio.ts';
import type { CameraShake } from '#client/app/play/camera-shake.ts';
import type { PlayContext } from '#client/app/play/context.ts';
import { type LobFlight, traceLob } from '#shared/combat/lob.ts';
import { bodyPoint } from '#shared/combat/targeting.ts';
import { type LobId, LOBS } from '#shared/content/items.ts';
import { directionOf, directionTo, distance, pointAlong, pointBetween, type Vec3, raised } from '#shared/core/math.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import type { EventOf } from '#shared/net/events.ts';
import { type MonsterColumns, slotOfMonster } from '#shared/net/monster-columns.ts';

/** Metres of flight between the puffs of a trail. */
const PUFF_METRES = 0.35;
/** A blast that the server tells of is a bomb's own if it is this near to the end of its trace, and this soon after. */
const SAME_BLAST = { metres: 1, seconds: 1.5 } as const;
const BLAST_SHAKE = 1.1;
/** A bomb's trace is that of its underside. */
const BOMB_LIFT = 0.13;
const TUMBLE_PER_METRE = 1.6;
const BOLT_SPIN = 18;
const ARROW = { stuckSeconds: 2.5, shrinkSeconds: 0.3, trailMetres: 30, most: 200 } as const;

interface Lob extends LobFlight {
  readonly item: LobId;
  readonly yaw: number;
  at: Vec3;
  ticks: number;
  metres: number;
}

interface Bolt {
  readonly target: number;
  readonly speed: number;
  at: Vec3;
  seconds: number;
}

interface Arrow extends EventOf<'arrow'> {
  age: number;
}

/** The middle of a living monster's body, as it is drawn. */
export function heartOf(monsters: MonsterColumns, id: number): Vec3 | undefined {
  const slot = slotOfMonster(monsters, id);
  return slot < 0 ? undefined : bodyPoint(monsters, slot);
}

/** Flies what is thrown and shot: bombs and caltrops along their trace, bolts after their targets, and arrows. */
export class Missiles {
  private lobs: Lob[] = [];
  private blasts: { at: Vec3; age: number }[] = [];
  /** By seat: a bolt lands before its caster can cast another. */
  private readonly bolts = new Map<number, Bolt>();
  private readonly arrows = new Map<number, Arrow>();
  private readonly effects: Scene['effects'];
  private readonly audio: GameAudio;

  constructor(
    private readonly context: PlayContext,
    private readonly shake: CameraShake,
  ) {
    this.effects = context.scene.effects;
    this.audio = context.audio;
  }

  lob(item: LobId, from: Vec3, direction: Vec3): void {
    const flight = traceLob(this.context.session.site.physics, item, from, direction);
    this.lobs.push({ ...flight, item, yaw: Math.atan2(direction.x, direction.z), at: from, ticks: 0, metres: 0 });
  }

  /** The server's word of a blast. It shows once, whether this or the end of its bomb's flight comes first. */
  blast(at: Vec3): void {
    const isHere = (point: Vec3): boolean => distance(point, at) < SAME_BLAST.metres;
    const shown = this.blasts.findIndex((blast) => isHere(blast.at));
    if (shown >= 0) return void this.blasts.splice(shown, 1);
    const bomb = this.lobs.find(
      ({ item, path }) => LOBS[item].effect.kind === 'blast' && isHere(path[path.length - 1]),
    );
    this.lobs = this.lobs.filter((lob) => lob !== bomb);
    this.explode(at);
  }

  bolt(seat: number, from: Vec3, target: number, speed: number): void {
    this.bolts.set(seat, { target, speed, at: from, seconds: 0 });
  }

  /** Ends a seat's bolt, unless it has been seen to land already. */
  impact(seat: number, at: Vec3): void {
    if (!this.bolts.delete(seat)) return;
    this.effects.burst('curseHit', at);
    this.audio.play('curseHit', at);
  }

  arrow(event: EventOf<'arrow'>): void {
    if (this.arrows.size < ARROW.most) this.arrows.set(event.id, { ...event, age: 0 });
  }

  endArrow(id: number): void {
    const arrow = this.arrows.get(id);
    if (arrow && arrow.age < arrow.seconds) this.effects.burst('arrowHit', placeOf(arrow));
    this.arrows.delete(id);
  }

  draw(dt: number, eye: Vec3): void {
    this.lobs = this.lobs.filter((lob) => this.flyLob(lob, dt));
    this.blasts = this.blasts.filter((blast) => (blast.age += dt) < SAME_BLAST.seconds);
    for (const [seat, bolt] of this.bolts) this.flyBolt(seat, bolt, dt);
    for (const arrow of this.arrows.values()) this.flyArrow(arrow, dt, eye);
  }

  /** Returns whether it flies on. */
  private flyLob(lob: Lob, dt: number): boolean {
    const { item, path, bounces, at: from, ticks: before } = lob;
    const isBomb = LOBS[item].effect.kind === 'blast';
    const last = path.length - 1;
    lob.ticks += dt / TICK_SECONDS;
    if (lob.ticks >= last) {
      if (isBomb) this.blasts.push({ at: this.explode(path[last]), age: 0 });
      else this.show('scatter', path[last]);
      return false;
    }
    const tick = Math.floor(lob.ticks);
    lob.at = pointBetween(path[tick], path[tick + 1], lob.ticks - tick);
    lob.metres += distance(from, lob.at);
    if (bounces.some((bounce) => bounce >= before && bounce < lob.ticks)) {
      this.effects.burst('dust', lob.at);
      this.audio.play('bounce', lob.at);
    }
    const [middle, top] = [
      raised(lob.at, BOMB_LIFT),
      directionOf(lob.yaw, Math.PI / 2 - lob.metres * TUMBLE_PER_METRE),
    ];
    this.effects.things.put(item, middle, top, 0);
    if (isBomb && tick >> 1 > Math.floor(before) >> 1)
      this.effects.burst('fuse', pointAlong(middle, top, BOMB_LIFT * 3));
    return true;
  }

  private flyBolt(seat: number, bolt: Bolt, dt: number): void {
    const { monsters, site } = this.context.session;
    const { at: from, speed } = bolt;
    const heart = heartOf(monsters, bolt.target);
    if (!heart) return this.impact(seat, from);
    const [way, gap] = [directionTo(from, heart), distance(from, heart)];
    bolt.at = pointAlong(from, way, Math.min(gap, speed * dt));
    bolt.seconds += dt;
    const wall = dt > 0 ? site.physics.castBetween(from, bolt.at) : undefined;
    if (wall || gap <= speed * dt) return this.impact(seat, wall?.point ?? heart);
    this.effects.things.put('bolt', bolt.at, way, bolt.seconds * BOLT_SPIN);
    this.effects.trail('boltTrail', from, bolt.at, PUFF_METRES);
  }

  private flyArrow(arrow: Arrow, dt: number, eye: Vec3): void {
    const { id, from, to, seconds, age: before } = arrow;
    const [was, way] = [placeOf(arrow), directionTo(from, to)];
    arrow.age += dt;
    const at = placeOf(arrow);
    if (before < seconds && distance(eye, at) < ARROW.trailMetres)
      this.effects.trail('arrowTrail', was, at, PUFF_METRES);
    if (before < seconds && arrow.age >= seconds) {
      // One that is merely spent has nothing to stick in.
      if (this.context.session.site.physics.castRay(pointAlong(to, way, -1), way, 2)) this.show('arrowHit', to);
      else arrow.age = seconds + ARROW.stuckSeconds - ARROW.shrinkSeconds;
    }
    const size = Math.min(1, (seconds + ARROW.stuckSeconds - arrow.age) / ARROW.shrinkSeconds);
    if (size > 0) this.effects.things.put('arrow', at, way, id, size);
    else this.arrows.delete(id);
  }

  private explode(at: Vec3): Vec3 {
    this.show('blast', at);
    this.shake.add(BLAST_SHAKE, at);
    return at;
  }

  private show(what: 'blast' | 'scatter' | 'arrowHit', at: Vec3): void {
    this.effects.burst(what, at);
    this.audio.play(what, at);
  }
}

function placeOf({ from, to, age, seconds }: Arrow): Vec3 {
  return age < seconds ? pointBetween(from, to, age / seconds) : to;
}
