import type { CameraShake } from '#client/app/play/camera-shake.ts';
import type { PlayContext } from '#client/app/play/context.ts';
import { muzzleOf, type TowerPose } from '#client/view/towers/towers-view.ts';
import {
  flyRocket,
  type Heading,
  launchFrom,
  monsterMiddle,
  type RocketFlight,
  stopsTowerShots,
  towerPivot,
} from '#shared/build/tower-aim.ts';
import { towerRange } from '#shared/build/tower-figures.ts';
import { ROCKET } from '#shared/content/towers.ts';
import { directionOf, distance, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import type { EventOf } from '#shared/net/events.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';

/** A shot is judged at once. At this speed its picture arrives about when the horde, which is drawn late, shows the blow. */
const BALL_SPEED = 75;
/** Metres between the puffs of a trail. */
const TRAIL_GAP = { ball: 1.1, rocket: 0.55 } as const;
/** Metres a second that smoke and sparks are blown along the line of fire. */
const BLOWN = { muzzle: 7, backblast: -5, hit: 6 } as const;
const SHAKE = { cannon: 0.1, burst: 0.16 } as const;

interface Ball extends Vec3, Heading {
  /** Metres left to its target, and to its end. */
  toTarget: number;
  toEnd: number;
  readonly endsInSolid: boolean;
}

interface Rocket extends RocketFlight {
  target: number;
}

/** Cannonballs and rockets, which each client flies for itself. */
export class TowerShots {
  private readonly balls = new Set<Ball>();
  private readonly rockets = new Map<number, Rocket>();

  constructor(
    private readonly context: PlayContext,
    private readonly shake: CameraShake,
  ) {}

  fireBall(pose: TowerPose, target: Vec3 | undefined): void {
    const { session, scene, audio } = this.context;
    const [pivot, muzzle, range] = [towerPivot(pose), muzzleOf(pose), towerRange(pose)];
    const direction = directionOf(pose.yaw, pose.pitch);
    const solid = session.site.physics.castRay(pivot, direction, range, stopsTowerShots);
    const ball: Ball = {
      ...muzzle,
      yaw: pose.yaw,
      pitch: pose.pitch,
      toTarget: target ? distance(muzzle, target) : Infinity,
      toEnd: (solid?.distance ?? range) - distance(pivot, muzzle),
      endsInSolid: solid !== undefined,
    };
    this.balls.add(ball);
    scene.towers.addShot(ball, 'ball');
    scene.towers.recoil(pose.slot);
    scene.effects.burst('muzzle', muzzle, pointAlong(vec3(), direction, BLOWN.muzzle));
    audio.play('cannonFire', muzzle);
    this.shake.add(SHAKE.cannon, muzzle);
  }

  /** Launches a rocket, or turns one that is in flight. */
  steerRocket({ id, target }: EventOf<'rocket'>, pose: TowerPose | undefined): void {
    const { scene, audio } = this.context;
    const flying = this.rockets.get(id);
    if (flying) flying.target = target;
    if (flying || !pose) return;
    const rocket = { ...launchFrom(pose), target };
    this.rockets.set(id, rocket);
    scene.towers.addShot(rocket, 'rocket');
    scene.towers.recoil(pose.slot);
    const blown = pointAlong(vec3(), directionOf(rocket.yaw, rocket.pitch), BLOWN.backblast);
    scene.effects.burst('backblast', rocket, blown);
    audio.play('rocketLaunch', towerPivot(pose));
  }

  burstRocket({ id, at, spent }: EventOf<'rocketBurst'>): void {
    const { scene, audio } = this.context;
    const rocket = this.rockets.get(id);
    const kind = spent ? 'rocketSpent' : 'rocketBurst';
    if (rocket && !spent) scene.effects.trail('rocketTrail', rocket, at, TRAIL_GAP.rocket);
    scene.effects.burst(kind, spent ? (rocket ?? at) : at);
    audio.play(kind, at);
    if (!spent) this.shake.add(SHAKE.burst, at);
    this.dropRocket(id);
  }

  update(dt: number): void {
    for (const ball of this.balls) this.flyBall(ball, dt);
    const { monsters } = this.context.session;
    for (const [id, rocket] of this.rockets) {
      const from = vec3(rocket.x, rocket.y, rocket.z);
      const isDrawn = monsters.state[rocket.target] !== MonsterState.Free;
      const point = isDrawn ? monsterMiddle(monsters, rocket.target) : undefined;
      // One that is there before the word that it burst waits, and does not overshoot.
      if (point && distance(rocket, point) < ROCKET.fuseMetres + ROCKET.topSpeed * dt) rocket.age += dt;
      else flyRocket(rocket, point, dt);
      this.context.scene.effects.trail('rocketTrail', from, rocket, TRAIL_GAP.rocket);
      // That word never comes if the run ends or the link drops.
      if (rocket.age > ROCKET.fuelSeconds) this.dropRocket(id);
    }
  }

  private dropRocket(id: number): void {
    const rocket = this.rockets.get(id);
    if (rocket) this.context.scene.towers.removeShot(rocket);
    this.rockets.delete(id);
  }

  private flyBall(ball: Ball, dt: number): void {
    const { effects, towers } = this.context.scene;
    const direction = directionOf(ball.yaw, ball.pitch);
    const metres = Math.max(0, Math.min(ball.toEnd, BALL_SPEED * dt));
    const to = pointAlong(ball, direction, metres);
    effects.trail('ballTrail', ball, to, TRAIL_GAP.ball);
    if (ball.toTarget >= 0 && ball.toTarget < metres) {
      effects.burst('ballHit', pointAlong(ball, direction, ball.toTarget), pointAlong(vec3(), direction, BLOWN.hit));
    }
    Object.assign(ball, to, { toTarget: ball.toTarget - metres, toEnd: ball.toEnd - metres });
    if (ball.toEnd > 0) return;
    if (ball.endsInSolid) effects.burst('ballEnd', ball);
    towers.removeShot(ball);
    this.balls.delete(ball);
  }
}
