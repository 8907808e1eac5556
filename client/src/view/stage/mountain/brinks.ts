import type { Passage } from '#shared/content/escape/passage.ts';
import { clamp, lerp, vec3, yawOf } from '#shared/core/math.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import { toWorld } from '#shared/world/solid.ts';
import { BRINK_WIDTH, drawBrink } from '#client/art/scenery/brink.ts';
import type { SceneryModel } from '#client/art/scenery/scenery-model.ts';
import { rockSides } from '#client/art/scenery/rock-form.ts';
import { placed, type PlacedModel } from '#client/view/stage/placements.ts';
import { inRockSpace } from './caves.ts';
import type { Footing } from './footing.ts';

const BRINK: SceneryModel = { key: 'brink', bulk: 'solid', draw: drawBrink };
/** A passage may start this far beyond its edge, and the ground this far out must be that much lower. */
const EDGE = { slack: 0.2, beyond: 0.8, drop: 1.2 } as const;

/** Marks each edge of a rock's top over which the trail goes by more than walking. */
export function markBrinks(rock: Rock, trail: readonly Passage[], footing: Footing): PlacedModel[] {
  const top = rock.at.y + rock.height;
  const crossings = trail
    .filter(({ by, from, to }) => by !== 'foot' && [from, to].some(({ y }) => Math.abs(y - top) < 0.1))
    .map(({ from, to }) => [inRockSpace(rock, from), inRockSpace(rock, to)]);
  return rockSides(rock).flatMap(({ length, at }) => {
    const { x, z, outX, outZ } = at(0);
    const alongs = crossings.flatMap((ends) => {
      const [fromOut, toOut] = ends.map((end) => (end.x - x) * outX + (end.z - z) * outZ);
      if (Math.min(fromOut, toOut) > EDGE.slack || Math.max(fromOut, toOut) < EDGE.slack) return [];
      const [fromAlong, toAlong] = ends.map((end) => (end.x - x) * outZ - (end.z - z) * outX);
      return [lerp(fromAlong, toAlong, fromOut / (fromOut - toOut))];
    });
    const along = alongs.find((metres) => metres > 0 && metres < length);
    if (along === undefined || length < BRINK_WIDTH) return [];
    const middle = at(clamp(along, BRINK_WIDTH / 2, length - BRINK_WIDTH / 2) / length);
    const edge = toWorld(rock.at, rock.yaw, vec3(middle.x, rock.height, middle.z));
    const yaw = rock.yaw + yawOf(outX, outZ);
    const isDrop = footing.heightAt(toWorld(edge, yaw, vec3(0, 0, EDGE.beyond))) < top - EDGE.drop;
    return isDrop ? [placed(BRINK, 'fixed', edge, yaw)] : [];
  });
}
