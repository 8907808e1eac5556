import { BUILDING, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import { distance, type Vec3 } from '#shared/core/math.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Site } from '#shared/world/site.ts';
import { cutsPiece, footingOf } from './footing.ts';
import { type Plan, slotCenter } from './grid.ts';
import { cutsTower } from './tower-placement.ts';

/** Why a piece cannot stand there, whoever asks. */
export function refuseSite(site: Site, plan: Plan): Refusal | undefined {
  if (site.fort.get(plan.slot) || site.towers.get(plan.slot)) return 'taken';
  const { x, y, z } = slotCenter(plan.slot);
  const inside = Math.max(Math.abs(x), Math.abs(z)) < site.level.halfSize;
  if (!inside || y < 0 || y > BUILDING.maxStoreys * BUILDING.storeyHeight) return 'outOfBounds';
  const footing = footingOf(site, plan);
  if (footing === 'blocked' || cutsPiece(site, plan) || cutsTower(site, plan)) return 'blocked';
  if (footing === 'floating' && site.fort.neighbours(plan).length === 0) return 'unsupported';
  return site.fort.size >= BUILDING.maxPieces ? 'tooManyPieces' : undefined;
}

/** The one placement rule: it colours the ghost, gates the predicted piece and decides on the server. */
export function refusePlacement(site: Site, plan: Plan, feet: Vec3, purse: Purse): Refusal | undefined {
  if (distance(chestOf(feet), slotCenter(plan.slot)) > BUILDING.placeReach) return 'tooFar';
  return refuseSite(site, plan) ?? (purse[plan.material] < MATERIALS[plan.material].cost ? 'cannotAfford' : undefined);
}
