import { Callbacks } from '@colyseus/sdk';
import type { CameraShake } from '#client/app/play/camera-shake.ts';
import type { PlayContext, Stop } from '#client/app/play/context.ts';
import type { TowerPose } from '#client/view/towers/towers-view.ts';
import { monsterMiddle, towerPivot, turnHead } from '#shared/build/tower-aim.ts';
import { towerFullHealth, towerRange } from '#shared/build/tower-figures.ts';
import { restingYaw } from '#shared/build/tower-placement.ts';
import { TOWERS } from '#shared/content/towers.ts';
import { anglesTo, distance, easeShare, type Vec3 } from '#shared/core/math.ts';
import type { GameEvent, PieceFate } from '#shared/net/events.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { isUnderWay } from '#shared/net/state.ts';
import type { TowerState } from '#shared/net/tower-state.ts';
import { TowerBeam } from './tower-beam.ts';
import { TowerShots } from './tower-shots.ts';

/** A head hears of its target late, so it turns this much faster than the server's did. */
const HASTE = 1.4;
/** A beam shows while its head is within this many degrees. */
const BEAM_DEGREES = 5;
/** A slot that is drawn further out of range than this still holds the monster that had it before. */
const RANGE_SLACK = 3;
/** With nothing to aim at, a head sinks level and looks slowly to and fro. */
const IDLE = { settle: 1.5, radiansPerSecond: 0.12, sweepSeconds: 11 } as const;
/** An upgrade is seen to be fitted from this far through its raising. */
const REFIT_FROM = 0.4;
const WRECK_SHAKE = 0.6;

interface Figure {
  pose: TowerPose;
  health: number;
  readonly beam: TowerBeam;
  readonly stops: readonly Stop[];
}

/** Keeps the drawn towers, their fire and their sounds in step with the schema. */
export class TowerMirror {
  private readonly figures = new Map<TowerState, Figure>();
  private readonly shots: TowerShots;
  private readonly stops: readonly Stop[];
  /** What is there on joining appears without a sound. */
  private live = false;
  private seconds = 0;

  constructor(
    private readonly context: PlayContext,
    private readonly shake: CameraShake,
  ) {
    const callbacks = Callbacks.get(context.session.room);
    this.shots = new TowerShots(context, shake);
    this.stops = [
      callbacks.onAdd('towers', (tower) => this.added(tower)),
      callbacks.onRemove('towers', (tower) => this.forget(tower, 'dismantled')),
      context.session.on('event', (event) => this.hear(event)),
    ];
    this.live = true;
  }

  /** Call before each frame is drawn. */
  update(dt: number): void {
    const { state } = this.context.session;
    const seconds = state.paused ? 0 : dt;
    this.seconds += seconds;
    for (const [tower, { pose, beam }] of this.figures) {
      const { weapon } = TOWERS[pose.kind];
      const point = weapon && isUnderWay(state) ? this.targetOf(tower) : undefined;
      const off = weapon && point ? turnHead(pose, weapon, point, seconds * HASTE) : Infinity;
      if (!point) this.idle(pose, seconds);
      if (weapon?.type === 'ray')
        beam.update(pose, weapon, off < BEAM_DEGREES && !state.paused ? point : undefined, dt);
    }
    this.shots.update(seconds);
  }

  dispose(): void {
    for (const stop of [...this.stops, ...[...this.figures.values()].flatMap(({ stops }) => stops)]) stop();
    this.context.scene.towers.clear();
  }

  private targetOf(tower: TowerState): Vec3 | undefined {
    const { monsters } = this.context.session;
    if (tower.target < 0 || monsters.state[tower.target] === MonsterState.Free) return undefined;
    const point = monsterMiddle(monsters, tower.target);
    return distance(tower, point) < towerRange(tower) + RANGE_SLACK ? point : undefined;
  }

  private idle(pose: TowerPose, dt: number): void {
    pose.pitch -= pose.pitch * easeShare(IDLE.settle, dt);
    pose.yaw +=
      Math.sin((this.seconds / IDLE.sweepSeconds) * Math.PI * 2 + pose.x + pose.z) * IDLE.radiansPerSecond * dt;
  }

  private added(tower: TowerState): void {
    const { session, scene, audio } = this.context;
    for (const other of this.figures.keys()) if (other.slot === tower.slot) this.forget(other, 'dismantled');
    if (tower.fate !== 'standing') return;
    const callbacks = Callbacks.get(session.room);
    const { slot, kind, tier, x, y, z, health } = tower;
    const pose = { slot, kind, tier, x, y, z, yaw: restingYaw(session.site.level, tower), pitch: 0 };
    const stops = [
      callbacks.listen(tower, 'tier', () => this.upgraded(tower), false),
      callbacks.listen(tower, 'health', () => this.showHealth(tower), false),
      callbacks.listen(tower, 'shots', () => this.fired(tower), false),
      callbacks.listen(tower, 'mode', () => audio.play('towerAimed', towerPivot(tower)), false),
      callbacks.listen(tower, 'fate', (fate) => fate !== 'standing' && this.fell(tower, fate), false),
    ];
    this.figures.set(tower, { pose, health, beam: new TowerBeam(this.context), stops });
    scene.towers.add(pose, this.live ? 0 : 1);
    this.showHealth(tower);
    if (!this.live) return;
    scene.effects.burst('towerRise', pose);
    scene.heroes.play(tower.builder, 'build');
    audio.play('towerBuilt', pose);
  }

  private upgraded(tower: TowerState): void {
    const { scene, audio } = this.context;
    const figure = this.figures.get(tower);
    if (!figure) return;
    figure.pose = { ...figure.pose, tier: tower.tier };
    figure.health = tower.health;
    scene.towers.add(figure.pose, REFIT_FROM);
    scene.effects.burst('towerUpgrade', tower);
    audio.play('towerUpgraded', figure.pose);
    this.showHealth(tower);
  }

  private showHealth(tower: TowerState): void {
    const { scene, audio } = this.context;
    const figure = this.figures.get(tower);
    if (!figure) return;
    const { slot, health } = tower;
    const pivot = towerPivot(tower);
    scene.towers.set(slot, 'health', health / towerFullHealth(tower));
    if (health < figure.health) {
      scene.towers.hit(slot);
      audio.material('iron', 'hit', pivot);
    } else if (health > figure.health && tower.tier === figure.pose.tier) {
      scene.effects.burst('repair', pivot);
      audio.material('iron', 'repair', pivot);
    }
    figure.health = health;
  }

  private fired(tower: TowerState): void {
    const pose = this.figures.get(tower)?.pose;
    const point = this.targetOf(tower);
    if (!pose) return;
    if (point) Object.assign(pose, anglesTo(towerPivot(pose), point));
    this.shots.fireBall(pose, point);
  }

  private fell(tower: TowerState, fate: PieceFate): void {
    const { scene, audio } = this.context;
    const pivot = towerPivot(tower);
    this.forget(tower, fate);
    if (fate === 'dismantled') return audio.play('towerSold', pivot);
    scene.effects.burst(fate === 'broken' ? 'towerWreck' : 'collapse', pivot);
    audio.material('iron', fate === 'broken' ? 'break' : 'collapse', pivot);
    this.shake.add(WRECK_SHAKE, pivot);
  }

  private forget(tower: TowerState, fate: PieceFate): void {
    const figure = this.figures.get(tower);
    if (!figure) return;
    for (const stop of figure.stops) stop();
    this.figures.delete(tower);
    this.context.scene.towers.remove(tower.slot, fate);
  }

  private hear(event: GameEvent): void {
    const { session, audio } = this.context;
    if (event.type === 'rocket') {
      const tower = session.state.towers.get(String(event.tower));
      this.shots.steerRocket(event, tower && this.figures.get(tower)?.pose);
    } else if (event.type === 'rocketBurst') {
      this.shots.burstRocket(event);
    } else if (event.type === 'solar') {
      audio.play('income');
    }
  }
}
