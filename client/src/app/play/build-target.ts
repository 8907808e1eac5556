import { type Cell, cellAt, type Plan, planAt, type Rotation, slotFor } from '#shared/build/grid.ts';
import { refuseSite } from '#shared/build/placement.ts';
import { BUILDING, type MaterialId, type PieceKind } from '#shared/content/pieces.ts';
import { directionOf, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Site } from '#shared/world/site.ts';

export interface BuildAim {
  readonly feet: Vec3;
  /** Where the line of sight passes the hero. */
  readonly shoulder: Vec3;
  readonly yaw: number;
  readonly pitch: number;
}

export interface BuildPick {
  readonly kind: PieceKind;
  readonly material: MaterialId;
  /** Quarter turns from the way that the player looks. */
  readonly turns: number;
}

const { cellSize, storeyHeight } = BUILDING;
/** Feet this far below a storey's floor already count as on it. */
const STOREY_LENIENCE = 0.9;
/** A wall is never offered closer in front than this, so that it does not land on its builder. */
const MIN_WALL_DISTANCE = 0.6;

function quarterTurns(turns: number): Rotation {
  return (Math.round(turns) & 3) as Rotation;
}

function stepOf(rotation: Rotation): Vec3 {
  const { x, z } = directionOf((rotation * Math.PI) / 2, 0);
  return vec3(Math.round(x), 0, Math.round(z));
}

/** The cell at the head of the ramp that the player is running up, so that a run of ramps lays itself. */
function rampHead({ fort }: Site, feet: Vec3, heading: Rotation): Cell | undefined {
  // Where two ramps meet, the feet are within a slab's thickness of either storey.
  const cell = [0, BUILDING.slabThickness]
    .map((below) => cellAt(raised(feet, -below)))
    .find((each) => feet.y > each.y * storeyHeight && fort.get(slotFor(each, 'ramp', 0))?.rotation === heading);
  return cell && pointAlong(raised(cell, 1), stepOf(heading), 1);
}

function cellInSight(
  { feet, shoulder, yaw, pitch }: BuildAim,
  kind: PieceKind,
  rotation: Rotation,
  heading: Rotation,
): Cell {
  // One cell ahead, or nearer when the player looks at their feet or over their head.
  const eyeHeight = shoulder.y - feet.y;
  const reach = Math.min(cellSize, (pitch < 0 ? eyeHeight : storeyHeight) / Math.abs(Math.tan(pitch)));
  const sightHeight = eyeHeight + reach * Math.tan(pitch) - (kind === 'roof' ? storeyHeight / 2 : 0);
  const storey = Math.floor((feet.y + STOREY_LENIENCE) / storeyHeight) + (sightHeight > storeyHeight ? 1 : 0);
  // A ramp goes where the feet will run, and the rest where the crosshair is.
  const from = kind === 'ramp' ? feet : shoulder;
  let point = pointAlong(from, directionOf(yaw, 0), reach);
  if (kind === 'wall' && rotation === heading) {
    // A wall takes the far side of its cell, so going back half a cell picks the grid line nearest the crosshair.
    point = pointAlong(point, stepOf(heading), Math.max(-cellSize / 2, MIN_WALL_DISTANCE - reach));
  }
  return { ...cellAt(point), y: storey };
}

/** The piece that the ghost shows. It depends on the player alone, so it holds still as they build. */
export function targetPlan(site: Site, aim: BuildAim, { kind, material, turns }: BuildPick): Plan {
  const heading = quarterTurns(aim.yaw / (Math.PI / 2));
  const rotation = quarterTurns(heading + turns);
  const head = kind === 'ramp' || kind === 'floor' ? rampHead(site, aim.feet, heading) : undefined;
  const cell = head ?? cellInSight(aim, kind, rotation, heading);
  const plan = planAt(cell, kind, rotation, material);
  if (refuseSite(site, plan) !== 'unsupported') return plan;
  const lower = planAt({ ...cell, y: cell.y - 1 }, kind, rotation, material);
  return kind !== 'roof' && !refuseSite(site, lower) ? lower : plan;
}
