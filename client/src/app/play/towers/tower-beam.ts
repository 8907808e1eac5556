import type { PlayContext } from '#client/app/play/context.ts';
import { muzzleOf, type TowerPose } from '#client/view/towers/towers-view.ts';
import { stopsTowerShots, towerPivot } from '#shared/build/tower-aim.ts';
import type { Ray } from '#shared/content/towers.ts';
import { directionOf, distance, easeShare, lerp, pointAlong, type Vec3 } from '#shared/core/math.ts';
import { definitionOf, isAlive, type MonsterColumns } from '#shared/net/monster-columns.ts';
import { type Beam, beamEntry } from '#shared/world/beam.ts';

/** A beam finds what stops it, and throws sparks, this often. */
const PROBE_SECONDS = 0.09;
const HUM_SECONDS = 0.3;
/** How quickly it flares and fades, per second. */
const FLARE = 28;
/** No monster is wider than this. */
const WIDEST = 1.6;

function firstMonsterOn(monsters: MonsterColumns, beam: Beam): number {
  const { x, y, z, state, extent } = monsters;
  const { from, direction } = beam;
  let nearest = beam.reach;
  for (let slot = 0; slot < extent; slot++) {
    const aside = (x[slot] - from.x) * direction.z - (z[slot] - from.z) * direction.x;
    if (Math.abs(aside) > WIDEST || !isAlive(state[slot])) continue;
    const entry = beamEntry(beam, x[slot], y[slot], z[slot], definitionOf(monsters, slot));
    if (entry >= 0) nearest = Math.min(nearest, entry);
  }
  return nearest;
}

/** One laser's beam, worked out from where its head points. */
export class TowerBeam {
  private strength = 0;
  private metres = 0;
  private probeSeconds = 0;
  private humSeconds = 0;

  constructor(private readonly context: PlayContext) {}

  /** `point` is its target, while it is pointing at one. */
  update(pose: TowerPose, ray: Ray, point: Vec3 | undefined, dt: number): void {
    const { scene, audio } = this.context;
    const from = towerPivot(pose);
    const direction = directionOf(pose.yaw, pose.pitch);
    this.strength = lerp(this.strength, point ? 1 : 0, easeShare(FLARE, dt));
    this.probeSeconds = point ? this.probeSeconds - dt : 0;
    this.humSeconds -= dt;
    if (point && this.probeSeconds < 0) {
      this.probe({ from, direction, reach: distance(from, point), radius: ray.beamRadius });
      scene.effects.burst('laserGlow', muzzleOf(pose));
    }
    if (point && this.humSeconds < 0) {
      this.humSeconds = HUM_SECONDS;
      audio.play('laserBurn', from);
    }
    if (this.strength > 0.05) scene.towers.beam(pose, pointAlong(from, direction, this.metres), this.strength);
  }

  private probe(beam: Beam): void {
    const { session, scene } = this.context;
    const { from, direction } = beam;
    const reach = session.site.physics.castRay(from, direction, beam.reach, stopsTowerShots)?.distance ?? beam.reach;
    this.metres = firstMonsterOn(session.monsters, { ...beam, reach });
    this.probeSeconds = PROBE_SECONDS;
    scene.effects.burst('laserSpot', pointAlong(from, direction, this.metres));
  }
}
