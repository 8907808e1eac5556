import { Callbacks } from '@colyseus/sdk';
import type { HeroMove } from '#client/view/heroes/heroes-view.ts';
import { clamp, distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { playerInSeat, type PlayerState } from '#shared/net/state.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import { canRevive } from '#shared/player/revive.ts';
import type { Pose } from '#shared/session/session.ts';
import type { PlayContext, Stop } from './context.ts';
import { actOf } from './fray/hero-acts.ts';
import { moveOf, movesBetween } from './moves/hero-move.ts';
import { MoveFeedback } from './moves/move-feedback.ts';
import { surfaceUnder } from './underfoot.ts';

/** A hero is gone when the camera is this close to its chest, and whole from twice as far. */
const FADE_DISTANCE = 0.8;
/** Landings slower than this, as from a step down, make no fuss. */
const HARD_LANDING_SPEED = 5;

/** What only the player's own client knows of their hero. */
export interface OwnStance {
  readonly building: boolean;
  readonly aimPitch: number;
}

/** Draws the party's heroes and their moves, and sounds their feet. */
export class PartyMirror {
  private readonly pose: Pose = { ...vec3(), yaw: 0 };
  /** Each other player's hero, as it was last drawn. */
  private readonly before = new WeakMap<PlayerState, Readonly<Hero>>();
  private readonly moves: MoveFeedback;
  private readonly stops: Stop[];

  constructor(private readonly context: PlayContext) {
    const { session, scene } = context;
    const callbacks = Callbacks.get(session.room);
    this.moves = new MoveFeedback(context);
    this.stops = [
      () => this.moves.dispose(),
      callbacks.onAdd('players', (player) => scene.heroes.add(player.seat)),
      callbacks.onRemove('players', ({ seat }) => playerInSeat(session.state, seat) ?? scene.heroes.remove(seat)),
    ];
    scene.heroes.onMarker = (_seat, marker, at): void => {
      if (marker === 'footfall') context.audio.footstep(surfaceUnder(session.site, at), at);
      if (marker === 'footfall' || marker === 'bodyFall') scene.effects.burst('dust', at);
    };
  }

  /** Where a seat's hero is drawn. */
  feetOf(seat: number): Vec3 | undefined {
    const { session } = this.context;
    const player = playerInSeat(session.state, seat);
    return player && session.pose(player, { ...this.pose });
  }

  /** `clock` is the one by which movers are drawn. */
  draw(dt: number, clock: number, eye: Vec3, own: OwnStance): void {
    const { session, scene } = this.context;
    const players = [...session.state.players.values()];
    const moves = new Map<number, HeroMove | undefined>();
    for (const player of players) {
      const mine = player === session.me;
      const hero = session.drawn(player);
      const { vx, vy, vz, grounded, down } = hero;
      const pose = session.pose(player, this.pose);
      const reviving =
        isHeld(hero.buttons, Button.Use) && players.some((other) => canRevive(session.site, hero, other.hero));
      const opacity = clamp(distance(eye, chestOf(pose)) / FADE_DISTANCE - 1, 0, 1);
      const stance = mine ? own : { building: false, aimPitch: 0 };
      const move = moveOf(hero, session.site, clock);
      moves.set(player.seat, move);
      if (!mine) this.watchMoves(player, { ...hero, ...pose });
      const focused = isHeld(hero.buttons, Button.Focus);
      const fight = { act: actOf(hero), weapon: hero.weapon, focused, armoured: hero.armourTicks > 0 };
      const frame = { ...pose, vx, vy, vz, grounded, down, move, reviving, opacity, ...stance, ...fight };
      scene.heroes.update(player.seat, frame, dt);
    }
    this.moves.draw(moves, clock, dt);
  }

  jumped(seat: number, feet: Vec3): void {
    this.context.scene.heroes.play(seat, 'jump');
    this.context.audio.play('jump', feet);
  }

  landed(seat: number, feet: Vec3, speed: number): void {
    const { session, scene, audio } = this.context;
    audio.footstep(surfaceUnder(session.site, feet), feet);
    if (speed < HARD_LANDING_SPEED) return;
    scene.heroes.play(seat, 'land');
    scene.effects.burst('landing', feet);
    audio.play('land', feet);
  }

  dispose(): void {
    const { session, scene } = this.context;
    for (const stop of this.stops) stop();
    for (const player of session.state.players.values()) scene.heroes.remove(player.seat);
    scene.heroes.onMarker = undefined;
  }

  private watchMoves(player: PlayerState, hero: Readonly<Hero>): void {
    const { seat } = player;
    for (const event of movesBetween(this.before.get(player) ?? hero, hero)) {
      if (event.type === 'jump') this.jumped(seat, hero);
      else if (event.type === 'land') this.landed(seat, hero, event.speed);
      else this.moves.show(seat, hero, event);
    }
    this.before.set(player, hero);
  }
}
