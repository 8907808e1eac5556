import { type Camera, Color, Group, type Object3D, Vector3 } from 'three';
import { MAX_PLAYERS, SEAT_COLOURS } from '#shared/content/hero.ts';
import { distance, pointBetween, TAU, type Vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import {
  type BurstKind,
  BURSTS,
  type DyedBurstKind,
  dyedBursts,
  pingSprays,
  SHURIKEN_LOOK,
  WIND,
} from '#client/art/effects/bursts.ts';
import {
  buildCard,
  buildChip,
  createCardMaterial,
  createSolidMaterial,
  type Shape,
} from '#client/art/effects/particles.ts';
import { createPingMarkers, PING_SECONDS } from '#client/art/effects/ping-marker.ts';
import { buildShuriken } from '#client/art/effects/shuriken.ts';
import type { Spray } from '#client/art/effects/sprays.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';
import { GearView } from './gear-view.ts';
import { ParticlePool } from './particle-pool.ts';
import { ThingsView } from './things-view.ts';
import { TrailsView } from './trails-view.ts';

export type { BurstKind };

const CAPACITY = { cards: 4096, chips: 1024, stars: 64 } as const;
/** Bursts are not worth drawing beyond this many metres. */
const BURST_RANGE = 80;
/** After this many particles in one frame, as when dawn burns a whole horde, only bursts close by are shown. */
const CROWDED = { particles: 1200, range: 15 } as const;
/** How far each particle's size, speed and life stray from its spray's, as a fraction. */
const VARIETY = 0.35;
const DYED_BURSTS = SEAT_COLOURS.map(dyedBursts);

/** Sparks, smoke, debris, thrown stars, pings, wires, crystals, loose things and blades' trails, in eight draws at most. */
export class EffectsView {
  readonly root: Object3D = new Group();
  readonly gear: GearView;
  readonly things: ThingsView;
  private readonly clock = { value: 0 };
  readonly trails: TrailsView = new TrailsView(this.clock);
  private readonly random = createRandom(1);
  private readonly pools: readonly ParticlePool[];
  private readonly poolOf: Readonly<Record<Shape, ParticlePool>>;
  private readonly markers = createPingMarkers(this.clock, MAX_PLAYERS);
  private readonly launch = { at: new Vector3(), velocity: new Vector3(), seconds: 0, size: 1 };
  private readonly eye = new Vector3();
  private launchedThisFrame = 0;
  private lastPingAt = 0;

  constructor(atmosphere: Atmosphere) {
    const solid = createSolidMaterial(atmosphere, this.clock);
    const cards = new ParticlePool(buildCard(), createCardMaterial(atmosphere, this.clock), CAPACITY.cards);
    const chip = new ParticlePool(buildChip(), solid, CAPACITY.chips);
    const star = new ParticlePool(buildShuriken(), solid, CAPACITY.stars);
    cards.mesh.renderOrder = 2;
    this.gear = new GearView(atmosphere);
    this.things = new ThingsView(atmosphere);
    for (const mesh of [
      this.things.mesh,
      this.trails.mesh,
      chip.mesh,
      star.mesh,
      this.markers.mesh,
      ...this.gear.meshes,
    ])
      mesh.layers.set(UNREFLECTED_LAYER);
    this.pools = [cards, chip, star];
    this.poolOf = { streak: cards, glow: cards, smoke: cards, ring: cards, flame: cards, gloom: cards, chip, star };
    this.root.add(...this.pools.map((pool) => pool.mesh), this.markers.mesh, ...this.gear.meshes);
    this.root.add(this.things.mesh, this.trails.mesh);
  }

  shuriken(from: Vec3, to: Vec3): void {
    const { speed, star, trail } = SHURIKEN_LOOK;
    for (const part of [star, trail]) this.fly(part, from, to, speed);
  }

  /** Sends one particle straight to a point. A streak lasts until its tail has caught up. */
  fly(spray: Spray, from: Vec3, to: Vec3, speed: number): void {
    const { launch } = this;
    const flight = distance(from, to) / speed;
    if (flight === 0) return;
    launch.at.copy(from);
    launch.velocity.copy(to).sub(from).setLength(speed);
    launch.size = 1;
    launch.seconds = flight + (spray.shape === 'streak' ? spray.stretch : 0);
    this.poolOf[spray.shape].add(spray, launch, this.clock.value);
  }

  /** `push` is a velocity that its moving particles share, as from the way of a blow. */
  burst(kind: BurstKind, at: Vec3, push?: Vec3): void {
    this.play(BURSTS[kind], at, push);
  }

  /** So many bursts on average, which may be a fraction of one: for what goes on from frame to frame. */
  stream(kind: BurstKind, at: Vec3, count: number): void {
    for (let due = count; due > this.random.next(); due--) this.burst(kind, at);
  }

  /** Bursts along a line, about `metresApart`, so that a trail is as thick at any frame rate. */
  trail(kind: BurstKind, from: Vec3, to: Vec3, metresApart: number): void {
    const { random } = this;
    for (let due = distance(from, to) / metresApart; due > random.next(); due--) {
      this.burst(kind, pointBetween(from, to, random.next()));
    }
  }

  dyedBurst(kind: DyedBurstKind, at: Vec3, seat: number): void {
    this.play(DYED_BURSTS[seat][kind], at);
  }

  /** Air that rushes past someone who is moving. `strength` is from 0 to 1. */
  wind(past: Vec3, velocity: Vec3, strength: number, dt: number): void {
    const { launch, random } = this;
    const way = new Vector3().copy(velocity).normalize();
    for (let due = WIND.perSecond * strength * dt; due > random.next(); due--) {
      launch.at.set(random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)).projectOnPlane(way);
      launch.at.setLength(random.range(WIND.ring.inner, WIND.ring.outer)).add(past).addScaledVector(way, WIND.ahead);
      launch.velocity.copy(way).multiplyScalar(-WIND.speed * this.vary());
      launch.seconds = WIND.streak.seconds * this.vary();
      launch.size = 1;
      this.poolOf.streak.add(WIND.streak, launch, this.clock.value);
    }
  }

  /** Each seat has one marker, which a new ping moves. */
  ping(at: Vec3, seat: number): void {
    const { markers } = this;
    this.lastPingAt = this.clock.value;
    markers.data.set([at.x, at.y, at.z, this.lastPingAt, ...new Color(SEAT_COLOURS[seat]), 1], seat * markers.stride);
    markers.count = markers.capacity;
    markers.touch(0, markers.count);
    for (const spray of pingSprays(SEAT_COLOURS[seat])) this.spray(spray, at);
  }

  update(dt: number, camera: Camera): void {
    const now = (this.clock.value += dt);
    camera.getWorldPosition(this.eye);
    this.launchedThisFrame = 0;
    for (const pool of this.pools) pool.sweep(now);
    this.things.flush();
    this.trails.sweep();
    if (now > this.lastPingAt + PING_SECONDS) this.markers.count = 0;
  }

  dispose(): void {
    disposeMeshes(this.root);
    this.things.dispose();
  }

  /** A burst of your own. */
  play(sprays: readonly Spray[], at: Vec3, push?: Vec3): void {
    if (distance(this.eye, at) > (this.launchedThisFrame < CROWDED.particles ? BURST_RANGE : CROWDED.range)) return;
    for (const spray of sprays) this.spray(spray, at, push);
  }

  private spray(spray: Spray, origin: Vec3, push?: Vec3): void {
    const { launch, random } = this;
    for (let particle = 0; particle < spray.count; particle++) {
      const { velocity, at } = launch;
      velocity.setFromSphericalCoords(1, Math.acos(random.range(-1, 1) * spray.tall), random.range(0, TAU));
      at.copy(origin).addScaledVector(velocity, spray.spread * Math.sqrt(random.next()));
      at.y += spray.above;
      velocity.multiplyScalar(spray.speed * this.vary());
      velocity.y += spray.lift * this.vary();
      if (push && spray.speed > 0) velocity.add(push);
      launch.seconds = spray.seconds * this.vary();
      // A ring marks how far something reaches, so it keeps its size.
      launch.size = spray.shape === 'ring' ? 1 : this.vary();
      this.poolOf[spray.shape].add(spray, launch, this.clock.value);
    }
    this.launchedThisFrame += spray.count;
  }

  private vary(): number {
    return this.random.range(1 - VARIETY, 1 + VARIETY);
  }
}
