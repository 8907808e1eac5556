import type { Player } from '#server/sim/party/player.ts';
import { pay } from '#server/sim/party/purse.ts';
import type { World } from '#server/sim/world.ts';
import type { Slot } from '#shared/build/grid.ts';
import { quoteWork, soundHealth, type Work } from '#shared/build/upkeep.ts';
import { BUILDING, type MaterialId, MATERIALS } from '#shared/content/pieces.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { type Piece, removePieces } from './pieces.ts';

/** The piece keeps the health that it had, and goes up again from the stage at which its new material has that much. */
function upgrade({ pieces, site }: World, piece: Piece, material: MaterialId): void {
  const share = piece.health / MATERIALS[material].health;
  piece.plan = { ...piece.plan, material };
  piece.raised = Math.max(0, (share - BUILDING.startHealth) / (1 - BUILDING.startHealth));
  piece.health = soundHealth(material, piece.raised);
  pieces.rising.add(piece.plan.slot);
  site.fort.set(piece.plan);
}

export function workOnPiece(world: World, player: Player, work: Work, slot: Slot): Refusal | undefined {
  const { member, hero, ledger } = player;
  if (!world.stage.abilities.includes('build')) return 'abilityOff';
  if (world.tick < player.nextWorkTick) return 'tooSoon';
  const piece = world.pieces.bySlot.get(slot);
  if (!piece) return 'noPiece';
  const mayDismantle = piece.builder === member.identity || member.role === 'leader';
  const { material, cost, refusal } = quoteWork(work, piece, { feet: hero, purse: ledger.purse, mayDismantle });
  if (refusal) return refusal;
  player.nextWorkTick = world.tick + ticksOf(BUILDING.workSeconds);
  if (work === 'dismantle') {
    removePieces(world, [slot], 'dismantled');
    if (cost < 0) pay(world, player, { [material]: -cost }, 'refund');
    return undefined;
  }
  ledger.purse[material] -= cost;
  if (work === 'upgrade') upgrade(world, piece, material);
  else piece.health = soundHealth(material, piece.raised);
  world.pieces.changed.add(slot);
  world.notices.push({ event: { type: 'pieceWorked', slot, work } });
  return undefined;
}
