import type { Shot } from '#client/app/scene.ts';
import { pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import type { PlayerState } from '#shared/net/state.ts';
import type { Pose } from '#shared/session/session.ts';
import type { PlayContext, Stop } from './context.ts';
import { FreeCamera } from './free-camera.ts';
import { bearingOf, type ShoulderCamera } from './shoulder-camera.ts';

/** In flight, what matters is taken to lie this far ahead. */
const FLYING_FOCUS_METRES = 10;

/** The camera of someone with no hero: over a player's shoulder, or flying freely. */
export class Spectator {
  private readonly free: FreeCamera;
  private readonly feet: Pose = { ...vec3(), yaw: 0 };
  private readonly stops: readonly Stop[];
  private seat = 0;
  private isFlying = false;

  constructor(
    private readonly context: PlayContext,
    private readonly shoulder: ShoulderCamera,
  ) {
    const { controls } = context;
    this.free = new FreeCamera(controls);
    controls.useBindingSets(['movement', 'fighting', 'party']);
    this.stops = [
      controls.onPress('attack', () => this.followNext()),
      controls.onPress('use', () => this.toggleFlight()),
    ];
    shoulder.face(this.followed?.hero.yaw ?? 0);
  }

  /** Whoever was chosen, or the next in line if they have gone. In flight they still decide which sections are shown. */
  get followed(): PlayerState | undefined {
    const players = [...this.context.session.state.players.values()].toSorted((a, b) => a.seat - b.seat);
    return players.find(({ seat }) => seat >= this.seat) ?? players.at(0);
  }

  /** Nothing while the shoulder camera has the picture. */
  get shot(): Shot | undefined {
    return this.isFlying ? this.free.shot : undefined;
  }

  steer(look: { yaw: number; pitch: number }, dt: number): void {
    const { session, model, controls } = this.context;
    const { followed } = this;
    session.watch(this.isFlying ? this.fly(look, dt) : this.follow(followed, look, dt));
    model.followedSeat.value = this.isFlying ? undefined : followed?.seat;
    controls.endStep();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.context.controls.useBindingSets([]);
  }

  private fly(look: { yaw: number; pitch: number }, dt: number): Vec3 {
    this.free.steer(look, dt);
    // The map and the sound turn with it.
    this.shoulder.face(this.free.yaw);
    return pointAlong(this.free.position, this.free.direction, FLYING_FOCUS_METRES);
  }

  private follow(player: PlayerState | undefined, look: { yaw: number; pitch: number }, dt: number): Vec3 {
    const { session } = this.context;
    const { site } = session;
    this.shoulder.turn(look);
    if (!player) return this.feet;
    site.setClock(session.hero.clock);
    this.shoulder.follow(site.physics, session.pose(player, this.feet), dt, bearingOf(session.drawn(player), site));
    return this.feet;
  }

  private followNext(): void {
    if (!this.isFlying) this.seat = (this.followed?.seat ?? 0) + 1;
    this.isFlying = false;
    this.shoulder.face(this.followed?.hero.yaw ?? 0);
  }

  private toggleFlight(): void {
    const { position, yaw, pitch } = this.shoulder;
    this.isFlying = !this.isFlying;
    Object.assign(this.free, { position, yaw, pitch });
  }
}
