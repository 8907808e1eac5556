import type { PlayContext, Stop } from '#client/app/play/context.ts';
import type { SoundId } from '#client/audio/game-audio.ts';
import type { HeroAction, HeroMove } from '#client/view/heroes/heroes-view.ts';
import type { DrawnWire } from '#client/view/effects/gear-view.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { HANG, WALL_JUMP, WIRE } from '#shared/content/parkour.ts';
import { distance, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { courseOf } from '#shared/player/abilities/parkour/parkour.ts';
import { chestOf, velocityOf } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import { type CrystalMoment, CrystalTracker, type Throw } from './crystal-tracker.ts';
import { WireLine } from './wire-line.ts';

/** The share of the wire's range that a miss is seen to fly. */
const MISS_REACH = 0.6;
/** Slower than this, letting go of the wire is a drop and not a flight. */
const FLYING_SPEED = 7;
const KICK_HEIGHT = 0.5;
const CRYSTAL_SOUNDS: Readonly<Partial<Record<CrystalMoment, SoundId>>> = {
  bounce: 'crystalBounce',
  lodge: 'crystalLodge',
  shatter: 'crystalShatter',
};

/** The sights and sounds of parkour, the wire and climbing, for every hero. */
export class MoveFeedback {
  private readonly lines = Array.from({ length: MAX_PLAYERS }, () => new WireLine());
  private readonly crystals: CrystalTracker;
  private readonly stops: Stop[];

  constructor(private readonly context: PlayContext) {
    const { session, scene, audio } = context;
    this.crystals = new CrystalTracker(session.site, (moment, at, seat) => {
      const sound = CRYSTAL_SOUNDS[moment];
      scene.effects.dyedBurst(moment, at, seat);
      if (sound) audio.play(sound, at);
    });
    this.stops = [
      session.on('step', (event) => this.show(session.me.seat, session.hero, event)),
      session.on('event', (event) => event.type === 'crystal' && this.throwCrystal(event)),
    ];
  }

  /** `hero` is as the event left it. */
  show(seat: number, hero: Readonly<Hero>, event: StepEvent): void {
    const { session, scene, audio } = this.context;
    const { effects } = scene;
    const act = (action: HeroAction | undefined, sound: SoundId): void => {
      if (action) scene.heroes.play(seat, action);
      audio.play(sound, hero);
    };
    switch (event.type) {
      case 'parkour':
        effects.burst('dust', courseOf(hero).start);
        if (event.action !== 'hurdle') effects.burst('handPlant', courseOf(hero).ledge);
        return act(undefined, event.action);
      case 'wallJump':
        effects.burst('wallKick', pointAlong(raised(hero, KICK_HEIGHT), event.normal, -WALL_JUMP.reach / 2));
        return act('wallKick', 'wallKick');
      case 'wire':
        effects.burst('sparks', event.anchor);
        audio.play('wireBite', event.anchor);
        return act(undefined, 'wireShot');
      case 'wireMiss': {
        const reach = WIRE.range * MISS_REACH;
        const struck = session.site.physics.castRay(chestOf(hero), event.direction, reach)?.point;
        this.lines[seat].miss(struck ?? pointAlong(chestOf(hero), event.direction, reach));
        return act('wireShot', 'wireMiss');
      }
      case 'wireRelease':
        return act(distance(vec3(), velocityOf(hero)) > FLYING_SPEED ? 'letFly' : undefined, 'wireRelease');
      case 'crystal':
        return this.throwCrystal({ ...event, seat, clock: hero.clock });
      case 'grab':
        return act(undefined, 'grab');
      case 'leap':
        effects.burst('wallKick', raised(hero, HANG.height / 2));
        return act('leap', 'leap');
      default:
    }
  }

  /** Call once the heroes have been posed, with what each that is present is doing, by seat. */
  draw(moves: ReadonlyMap<number, HeroMove | undefined>, clock: number, dt: number): void {
    const { session, scene, model } = this.context;
    const wires: DrawnWire[] = [];
    for (const [seat, move] of moves) {
      const anchor: Vec3 | undefined = move?.kind === 'wire' ? move.anchor : undefined;
      const wire = this.lines[seat].update(scene.heroes.wireHand(seat), anchor, dt);
      if (wire) wires.push(wire);
    }
    scene.effects.gear.showWires(wires);
    scene.effects.gear.showCrystals(this.crystals.update(dt, session.monsters.tick, clock));
    model.crystalsOut.value = this.crystals.countOf(session.me.seat);
    model.move.value = moves.get(session.me.seat)?.kind;
  }

  dispose(): void {
    const { scene, model } = this.context;
    for (const stop of this.stops) stop();
    scene.effects.gear.showWires([]);
    scene.effects.gear.showCrystals([]);
    model.crystalsOut.value = 0;
    model.move.value = undefined;
  }

  private throwCrystal(shot: Throw): void {
    const { scene, audio } = this.context;
    this.crystals.launch(shot);
    scene.heroes.play(shot.seat, 'crystal');
    audio.play('crystalThrow', shot.from);
  }
}
