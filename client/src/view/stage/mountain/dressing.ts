import { Matrix4 } from 'three';
import { raised, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import type { Checkpoint, Section } from '#shared/world/route.ts';
import { toWorld } from '#shared/world/solid.ts';
import type { Terrain } from '#shared/world/terrain.ts';
import { matrixOf } from '#client/art/kit/placement.ts';
import { modelOf } from '#client/art/scenery/catalogue.ts';
import type { SceneryModel } from '#client/art/scenery/scenery-model.ts';
import { drawCaveFloorGrowth, drawCaveRoofGrowth, drawCaveWallGrowth } from '#client/art/scenery/cave-growth.ts';
import { drawCheckpointCircle, drawCheckpointLantern } from '#client/art/scenery/checkpoint-lantern.ts';
import { drawMountainside, PATCH_CELLS } from '#client/art/scenery/mountainside.ts';
import { sketchRock } from '#client/art/scenery/rock.ts';
import { isSpire, rockRandom, rockSides } from '#client/art/scenery/rock-form.ts';
import { drawWaterfall } from '#client/art/scenery/waterfall.ts';
import { placed, type PlacedModel } from '#client/view/stage/placements.ts';
import type { RouteProgress } from '#client/view/stage/setting.ts';
import { gloomAt, inRockSpace, isRock } from './caves.ts';
import type { Footing } from './footing.ts';

/** Where a checkpoint's lantern may stand, best first. It takes the first that has ground under it. */
const LANTERN_SPOTS = [vec3(3, 0, 3.6), vec3(2, 0, 2), vec3(1.5, 0, 0)] as const;
const WATERFALL_CHANCE = 0.25;

function vast(key: string, draw: SceneryModel['draw']): SceneryModel {
  return { key, bulk: 'solid', isVast: true, draw };
}

function onRock(rock: Rock, name: string, draw: SceneryModel['draw']): PlacedModel {
  return placed(vast(`${name} ${modelOf(rock, 0).key}`, draw), 'fixed', rock.at, rock.yaw);
}

function mountainsides(terrain: Terrain): PlacedModel[] {
  const across = Math.floor(terrain.cells / PATCH_CELLS);
  return Array.from({ length: across * across }, (_, patch) => {
    const [column, row] = [(patch % across) * PATCH_CELLS, Math.floor(patch / across) * PATCH_CELLS];
    const model = vast(`mountainside ${patch}`, (builder) => drawMountainside(builder, terrain, column, row));
    return { model, set: 'fixed', matrix: new Matrix4() };
  });
}

function waterfalls(rock: Rock): PlacedModel[] {
  const plan = rockRandom(rock);
  if (!isSpire(rock) || plan.next() > WATERFALL_CHANCE) return [];
  const side = rockSides(rock).reduce((a, b) => (a.length > b.length ? a : b));
  return [onRock(rock, 'waterfall', (builder) => drawWaterfall(builder, rock, side))];
}

/** Keeps the mountain whole from afar while a section's own models are away. */
function outline(section: Section, progress: RouteProgress): PlacedModel {
  const model = vast(`outline ${section.id}`, (builder) => {
    for (const rock of section.structures.filter(isRock)) {
      const { x, y, z } = rock.at;
      builder.transform(matrixOf({ at: [x, y, z], turn: rock.yaw }), () => sketchRock(builder, rock));
    }
  });
  return { model, set: 'fixed', matrix: new Matrix4(), isShown: () => !progress.isLoaded(section) };
}

function checkpointMarks({ at, yaw }: Checkpoint, footing: Footing, isReached: () => boolean): PlacedModel[] {
  const isGround = (point: Vec3): boolean => Math.abs(footing.heightAt(point) - at.y) < 0.3;
  const spot = LANTERN_SPOTS.map((local) => toWorld(at, yaw, local)).find(isGround) ?? at;
  return [false, true].flatMap((isLit) => {
    const mark = (key: string, draw: typeof drawCheckpointLantern, where: Vec3): PlacedModel => ({
      ...placed({ key: `${key} ${isLit}`, bulk: 'airy', draw: (builder) => draw(builder, isLit) }, 'fixed', where, yaw),
      isShown: () => isReached() === isLit,
    });
    return [
      mark('checkpoint lantern', drawCheckpointLantern, spot),
      mark('checkpoint circle', drawCheckpointCircle, at),
    ];
  });
}

/** What a mountain has besides its structures, whichever sections are loaded. None of it adds a solid. */
export function dressMountain(level: Level, footing: Footing, progress: RouteProgress): PlacedModel[] {
  const { sections = [], checkpoints = [] } = level.route ?? {};
  return [
    ...mountainsides(level.terrain),
    ...level.structures.filter(isRock).flatMap(waterfalls),
    ...sections.map((section) => outline(section, progress)),
    ...checkpoints.flatMap((checkpoint, index) =>
      checkpointMarks(checkpoint, footing, () => index <= progress.checkpoint()),
    ),
  ];
}

/** What grows in a section's caves. A wall is a rock on which a roof rests. */
export function dressCaves(section: Section): PlacedModel[] {
  const rocks = section.structures.filter(isRock);
  const roofs = rocks.filter(({ kind }) => kind === 'caveRoof');
  return rocks.flatMap((rock) => {
    if (rock.kind === 'caveRoof') return [onRock(rock, 'growth', (builder) => drawCaveRoofGrowth(builder, rock))];
    const top = raised(rock.at, rock.height);
    const borne = roofs.find(({ at, yaw }) => yaw === rock.yaw && Math.abs(at.y - top.y) < 0.1);
    if (borne) {
      const hand = Math.sign(inRockSpace(rock, borne.at).x);
      return [onRock(rock, 'growth', (builder) => drawCaveWallGrowth(builder, rock, hand))];
    }
    const isFloor = rock.kind === 'crag' && gloomAt(roofs, top) > 0.5;
    return isFloor ? [onRock(rock, 'growth', (builder) => drawCaveFloorGrowth(builder, rock))] : [];
  });
}
