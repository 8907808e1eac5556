import type { Color, Matrix4 } from 'three';
import { flatDistance, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import type { Mover } from '#shared/world/mover.ts';
import { distanceToPaving } from '#shared/world/paving.ts';
import type { Section } from '#shared/world/route.ts';
import { toWorld } from '#shared/world/solid.ts';
import { type House, houseStoreys, roofHeight, type Structure } from '#shared/world/structures.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { matrixOf } from '#client/art/kit/placement.ts';
import { tintOfHue } from '#client/art/kit/tint.ts';
import { drawCarpStreamer } from '#client/art/scenery/carp-streamer.ts';
import { modelOf } from '#client/art/scenery/catalogue.ts';
import type { SceneryModel } from '#client/art/scenery/scenery-model.ts';
import type { SetName } from '#client/art/scenery/sets.ts';
import { drawSignalFire } from '#client/art/scenery/signal-fire.ts';
import { drawSignpost } from '#client/art/scenery/signpost.ts';
import { drawUmbrella } from '#client/art/scenery/umbrella.ts';
import { drawWayLight } from '#client/art/scenery/way-light.ts';

export interface PlacedModel {
  readonly model: SceneryModel;
  readonly matrix: Matrix4;
  /** It is not drawn at all while this set is away. */
  readonly set: SetName;
  /** Nor while this says no. */
  readonly isShown?: () => boolean;
  /** Multiplies its colours. */
  readonly tint?: Color;
  /** What carries it to and fro. */
  readonly mover?: Mover;
}

/** The props that come and go. They have no solids, so they are no part of the level. */
const PROPS = {
  streamers: drawCarpStreamer,
  umbrellas: drawUmbrella,
  wayLights: drawWayLight,
  alarm: drawSignalFire,
} as const;

const SIGNPOST: SceneryModel = { key: 'signpost', bulk: 'airy', draw: drawSignpost };

const SIGNAL_FIRE_REACH = 46;
const HOUSES_A_STREAMER = 4;
const WIND_YAW = -0.3;
const WAY_LIGHTS = { smallestSquare: 4, gap: 7.5, outside: 0.35 } as const;

export function placed(model: SceneryModel, set: SetName, { x, y, z }: Vec3, yaw: number, scale = 1): PlacedModel {
  return { model, set, matrix: matrixOf({ at: [x, y, z], turn: yaw, scale }) };
}

function prop(set: keyof typeof PROPS, at: Vec3, yaw: number): PlacedModel {
  return placed({ key: set, bulk: 'slight', draw: PROPS[set] }, set, at, yaw);
}

function houseProps(level: Level, house: House, serial: number): PlacedModel[] {
  const top = houseStoreys(house)[house.storeys - 1];
  const ridgeY = roofHeight(top, top.skirtRun + top.gableRun);
  const on = (x: number, y: number, z: number): Vec3 => toWorld(house.at, house.yaw, vec3(x, y, z));
  const props = [prop('umbrellas', on(-1.9, 0, house.depth / 2 + 0.4), house.yaw + (serial % 3) * 0.4 - 0.4)];
  if (serial % HOUSES_A_STREAMER === 0) props.push(prop('streamers', on(top.halfWidth / 2, ridgeY, 0), WIND_YAW));
  if (level.nexus && flatDistance(house.at, level.nexus) < SIGNAL_FIRE_REACH)
    props.push(prop('alarm', on(0, ridgeY + 0.2, 0), serial));
  return props;
}

/** Lamps round the rim of each square, except where a street or a path joins it. */
export function placeWayLights({ pavings, terrain }: Level): PlacedModel[] {
  const squares = pavings.filter(
    ({ from, to, radius }) => flatDistance(from, to) === 0 && radius >= WAY_LIGHTS.smallestSquare,
  );
  return squares.flatMap(({ from, radius }) => {
    const count = Math.round((radius * TAU) / WAY_LIGHTS.gap / 4) * 4;
    return Array.from({ length: count }, (_, index) => ((index + 0.5) / count) * TAU).flatMap((bearing) => {
      const { x, z } = toWorld(vec3(from.x, 0, from.z), bearing, vec3(0, 0, radius + WAY_LIGHTS.outside));
      if (pavings.some((paving) => distanceToPaving(paving, x, z) < -1.2)) return [];
      return [prop('wayLights', vec3(x, terrainHeight(terrain, x, z), z), bearing)];
    });
  });
}

function placeStructure(structure: Structure, serial: number): PlacedModel {
  const scale = 'scale' in structure ? structure.scale : 1;
  const plain = placed(modelOf(structure, serial), 'fixed', structure.at, structure.yaw, scale);
  return 'hue' in structure ? { ...plain, tint: tintOfHue(structure.hue) } : plain;
}

export function placeSection({ structures }: Section): PlacedModel[] {
  // Slight things join the airy ones, since a batch of their own in each section would cost more than their shadows.
  return structures
    .map(placeStructure)
    .map((one) => (one.model.bulk === 'slight' ? { ...one, model: { ...one.model, bulk: 'airy' } } : one));
}

/** Every model that stands in a level whichever sections are loaded. */
export function placeModels(level: Level): PlacedModel[] {
  const structures = level.structures.flatMap((structure, serial) => [
    placeStructure(structure, serial),
    ...(structure.kind === 'house' ? houseProps(level, structure, serial) : []),
  ]);
  const signs = level.signs.map(({ at, yaw }) => placed(SIGNPOST, 'fixed', at, yaw));
  const movers = level.movers.flatMap((mover) =>
    mover.structures.map((structure, serial) => ({ ...placeStructure(structure, serial), mover })),
  );
  return [...structures, ...signs, ...movers];
}
