import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { unpackPlan } from '#shared/build/grid.ts';
import { refusePlacement } from '#shared/build/placement.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { addPiece } from './pieces.ts';

export function placePiece(world: World, { member, hero, ledger }: Player, packed: number): void {
  const plan = unpackPlan(packed);
  if (!plan) {
    world.notices.push({ to: member.seat, event: { type: 'refused', reason: 'malformed' } });
    return;
  }
  const reason = isUnderWay(world) ? refusePlacement(world.site, plan, hero, ledger.purse) : 'wrongPhase';
  if (reason) {
    world.notices.push({ to: member.seat, event: { type: 'placeRefused', slot: plan.slot, reason } });
    return;
  }
  ledger.purse[plan.material] -= MATERIALS[plan.material].cost;
  ledger.built++;
  addPiece(world, plan, member.identity);
}
