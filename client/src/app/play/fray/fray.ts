import type { CameraShake } from '#client/app/play/camera-shake.ts';
import type { PlayContext, Stop } from '#client/app/play/context.ts';
import type { PartyMirror } from '#client/app/play/party-mirror.ts';
import { SWINGS } from '#client/art/ninja/swings.ts';
import type { SoundId } from '#client/audio/game-audio.ts';
import { Action } from '#shared/combat/action.ts';
import { ITEMS, LOB_IDS, LOBS } from '#shared/content/items.ts';
import type { PropKind } from '#shared/content/props.ts';
import { type SkillId, SKILLS } from '#shared/content/skills.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { directionOf, directionTo, levelled, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import type { EventOf, GameEvent, StepEvent } from '#shared/net/events.ts';
import { playerInSeat, type PlayerState } from '#shared/net/state.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import { confinesOf } from './confines.ts';
import { actsBetween } from './hero-acts.ts';
import { Litter } from './litter.ts';
import { heartOf, Missiles } from './missiles.ts';
import { HEAVY, type Stroke, Sweeps } from './sweeps.ts';

const SHAKE = { parry: 0.7, block: 0.4, skill: 0.55 } as const;
/** Where a guard meets a blow, from the chest. */
const GUARD_REACH = { ahead: 0.55, above: 0.2 } as const;
const DEFLECTION_SPEED = 4;
/** A cast longer than this has the longer sound. */
const SHORT_CAST_SECONDS = 0.75;
/** Puffs a second from a hand that is casting or holds a lit bomb. */
const HAND_PUFFS = 40;
const DASH_HEIGHT = 0.8;
const PUFF_METRES = { dash: 0.3, rupture: 0.7 } as const;
/** Besides the sound of its material. */
const SHATTER_SOUNDS: Readonly<Partial<Record<PropKind, SoundId>>> = { pot: 'potBreak' };

/** The sights and sounds of fighting. A player's own acts show from their prediction, and others' from their heroes. */
export class Fray {
  private readonly sweeps: Sweeps;
  private readonly missiles: Missiles;
  private readonly litter: Litter;
  /** Each hero, as it was last drawn. */
  private readonly before = new WeakMap<PlayerState, Readonly<Hero>>();
  private readonly stops: readonly Stop[];

  constructor(
    private readonly context: PlayContext,
    private readonly party: PartyMirror,
    private readonly shake: CameraShake,
  ) {
    const { session, scene } = context;
    this.sweeps = new Sweeps(context, shake);
    this.missiles = new Missiles(context, shake);
    this.litter = new Litter(context);
    scene.heroes.onCarried = (thing, place): void => scene.effects.things.putBy(thing, place);
    this.stops = [
      session.on('step', (event) => this.acted(session.me.seat, session.hero, event)),
      session.on('event', (event) => this.happened(event)),
    ];
  }

  /** After the party has been drawn. */
  draw(dt: number, eye: Vec3): void {
    const { session } = this.context;
    for (const player of session.state.players.values()) {
      const hero = { ...session.drawn(player), ...this.party.feetOf(player.seat) };
      const before = this.before.get(player) ?? hero;
      if (player !== session.me) for (const event of actsBetween(before, hero)) this.acted(player.seat, hero, event);
      this.showLasting(player.seat, before, hero, dt);
      this.before.set(player, hero);
    }
    this.missiles.draw(dt, eye);
    this.litter.draw(dt, eye);
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.context.scene.heroes.onCarried = undefined;
  }

  private acted(seat: number, { x, y, z, yaw }: Readonly<Hero>, event: StepEvent): void {
    const { scene, audio } = this.context;
    const feet = vec3(x, y, z);
    switch (event.type) {
      case 'swap':
        scene.heroes.play(seat, 'swap');
        return audio.play(event.weapon === Weapon.Katana ? 'drawBlade' : 'sheathe', feet);
      case 'strike':
        return audio.play(SWINGS[event.strike].weight < HEAVY ? 'swing' : 'heavySwing', feet);
      case 'cut':
        return this.sweeps.cut({ seat, feet, yaw: event.yaw }, event.strike);
      case 'guard':
        scene.effects.burst('guard', guardPoint(feet, directionOf(yaw, 0)));
        return audio.play('guard', feet);
      case 'dodge':
        scene.effects.burst('landing', feet);
        return audio.play('dodge', feet);
      case 'lob':
        this.missiles.lob(event.item, event.from, event.direction);
        return audio.play('lob', feet);
      case 'cast':
        return audio.play(SKILLS[event.skill].castSeconds > SHORT_CAST_SECONDS ? 'longGather' : 'gather', feet);
      case 'skill':
        return this.released({ seat, feet, yaw: event.yaw }, event.skill, event.target);
      case 'refused':
        return audio.play('refused');
      default:
    }
  }

  private happened(event: GameEvent): void {
    const { session, scene, audio } = this.context;
    if (event.type === 'blast') return this.missiles.blast(event.at);
    if (event.type === 'arrow') return this.missiles.arrow(event);
    if (event.type === 'arrowEnd') return this.missiles.endArrow(event.id);
    if (event.type === 'shattered') return this.shattered(event);
    if (!('seat' in event)) return;
    const { seat } = event;
    const [player, feet] = [playerInSeat(session.state, seat), this.party.feetOf(seat)];
    if (!player || !feet) return;
    switch (event.type) {
      case 'lob':
        return this.acted(seat, player.hero, event);
      case 'skill':
        return this.released({ seat, feet, yaw: player.hero.actionYaw }, event.skill, event.target);
      case 'impact':
        return this.missiles.impact(seat, event.at);
      case 'warded':
        return this.warded(feet, event);
      case 'pickedUp':
        scene.heroes.play(seat, 'pickUp');
        scene.effects.burst('pickUp', chestOf(feet));
        return event.kind === 'weapon' ? audio.play('weaponFound') : audio.play('pickUp', feet);
      case 'drank':
        scene.heroes.play(seat, 'drink');
        scene.effects.burst(ITEMS[event.item].restores?.health ? 'heal' : 'energise', feet);
        return audio.play('drink', feet);
      default:
    }
  }

  private released(stroke: Stroke, skill: SkillId, target: number): void {
    const { session, scene, audio } = this.context;
    const { seat, feet } = stroke;
    const { effect } = SKILLS[skill];
    audio.play(skill, feet);
    switch (effect.kind) {
      case 'projectile':
        return this.missiles.bolt(seat, chestOf(feet), target, effect.speed);
      case 'debuff': {
        const heart = heartOf(session.monsters, target);
        if (!heart) return;
        scene.effects.trail('boltTrail', scene.heroes.cursedHand(seat), heart, PUFF_METRES.rupture);
        return scene.effects.burst(effect.affliction, heart);
      }
      case 'area':
        this.shake.add(SHAKE.skill, feet);
        return scene.effects.burst(effect.affliction, feet);
      case 'buff':
        return scene.effects.burst('armour', feet);
      case 'movement':
        return scene.effects.burst('landing', feet);
      case 'melee':
        return this.sweeps.claw(stroke, effect.hitboxes, effect.cleave);
    }
  }

  private warded(feet: Vec3, { seat, by, from }: EventOf<'warded'>): void {
    const { session, scene, audio } = this.context;
    if (by === 'dodge') return scene.effects.burst('evade', chestOf(feet));
    const what = by === 'parry' ? 'parry' : 'block';
    const towards = levelled(directionTo(feet, from));
    scene.heroes.play(seat, what);
    scene.effects.burst(what, guardPoint(feet, towards), pointAlong(vec3(), towards, DEFLECTION_SPEED));
    audio.play(what, feet);
    if (seat === session.me.seat) this.shake.add(SHAKE[what]);
  }

  private shattered({ prop, at }: EventOf<'shattered'>): void {
    const { session, scene, audio } = this.context;
    const spot = session.site.level.props.at(prop);
    if (!spot) return;
    const sound = SHATTER_SOUNDS[spot.kind];
    scene.props?.shatter(prop, at, confinesOf(session.site.physics, spot));
    if (sound) audio.play(sound, at);
  }

  /** What goes on for as long as a hero's state says so, and what marks its end. */
  private showLasting(seat: number, before: Readonly<Hero>, hero: Readonly<Hero>, dt: number): void {
    const { scene, audio } = this.context;
    const { effects, heroes } = scene;
    const holdsBomb = hero.action === Action.Aim && LOBS[LOB_IDS[hero.actionKey]].effect.kind === 'blast';
    if (holdsBomb && before.action !== Action.Aim) audio.play('fuse', hero);
    if (holdsBomb) effects.stream('fuse', raised(heroes.cursedHand(seat), GUARD_REACH.above), HAND_PUFFS * dt);
    if (hero.action === Action.Cast) effects.stream('gather', heroes.cursedHand(seat), HAND_PUFFS * dt);
    if (hero.action === Action.Dash && hero.jolts === before.jolts) {
      effects.trail('dashTrail', raised(before, DASH_HEIGHT), raised(hero, DASH_HEIGHT), PUFF_METRES.dash);
    }
    if (before.armourTicks === 0 || hero.armourTicks > 0) return;
    effects.burst('armourEnd', chestOf(hero));
    audio.play('armourEnd', hero);
  }
}

function guardPoint(feet: Vec3, towards: Vec3): Vec3 {
  return raised(pointAlong(chestOf(feet), towards, GUARD_REACH.ahead), GUARD_REACH.above);
}
