import { breedOf } from '#server/sim/horde/breeds.ts';
import type { MonsterHit } from '#server/sim/horde/queries.ts';
import { END } from '#server/sim/horde/spatial-hash.ts';
import type { World } from '#server/sim/world.ts';
import { stopsTowerShots, towerPivot } from '#shared/build/tower-aim.ts';
import { directionOf, pointAlong } from '#shared/core/math.ts';
import { type Beam, beamEntry } from '#shared/world/beam.ts';
import type { Tower } from './towers.ts';

/** The monsters on a beam as they stand now, nearest first. It reads only the hash's cells about the beam. */
function monstersOnBeam({ horde }: World, beam: Beam): MonsterHit[] {
  const { x, y, z } = horde;
  const { from, direction } = beam;
  const to = pointAlong(from, direction, beam.reach);
  const hits: MonsterHit[] = [];
  for (const hash of horde.hashes) {
    const slack = hash.maxRadius + beam.radius;
    const west = hash.lineOf(Math.min(from.x, to.x) - slack);
    const east = hash.lineOf(Math.max(from.x, to.x) + slack);
    const south = hash.lineOf(Math.max(from.z, to.z) + slack);
    for (let row = hash.lineOf(Math.min(from.z, to.z) - slack); row <= south; row++) {
      for (let column = west; column <= east; column++) {
        for (let slot = hash.first[hash.cellAt(column, row)]; slot !== END; slot = hash.next[slot]) {
          if (Math.abs((x[slot] - from.x) * direction.z - (z[slot] - from.z) * direction.x) > slack) continue;
          const distance = beamEntry(beam, x[slot], y[slot], z[slot], breedOf(horde, slot));
          if (distance >= 0) hits.push({ slot, distance });
        }
      }
    }
  }
  return hits.sort((a, b) => a.distance - b.distance || a.slot - b.slot);
}

/** The monsters that a tower's head points at, nearest first, as far as `range` or the first solid thing. */
export function monstersInLine(world: World, tower: Tower, range: number, radius: number): MonsterHit[] {
  const from = towerPivot(tower);
  const direction = directionOf(tower.yaw, tower.pitch);
  const reach = world.site.physics.castRay(from, direction, range, stopsTowerShots)?.distance ?? range;
  return monstersOnBeam(world, { from, direction, reach, radius });
}
