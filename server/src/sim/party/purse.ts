import type { World } from '#server/sim/world.ts';
import { MAX_PURSE } from '#shared/content/defense.ts';
import { GIVE_REACH } from '#shared/content/hero.ts';
import { MATERIAL_IDS, type MaterialId, type Purse } from '#shared/content/pieces.ts';
import { distance } from '#shared/core/math.ts';
import type { EventOf } from '#shared/net/events.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { type Player, playerAt } from './player.ts';

type Source = EventOf<'income'>['source'];

export function pay(world: World, player: Player, gain: Partial<Purse>, source: Source, from = -1): void {
  const { purse } = player.ledger;
  for (const material of MATERIAL_IDS) purse[material] = Math.min(MAX_PURSE, purse[material] + (gain[material] ?? 0));
  world.notices.push({ to: player.member.seat, event: { type: 'income', source, from, gain } });
}

/** Everyone gets the same share, rounded up so that none is lost. */
export function shareIncome(world: World, material: MaterialId, amount: number): void {
  const share = Math.ceil(amount / world.players.length);
  for (const player of world.players) pay(world, player, { [material]: share }, 'prop');
}

export function give(
  world: World,
  giver: Player,
  gift: { seat: number; material: MaterialId; amount: number },
): Refusal | undefined {
  const { material, amount } = gift;
  const receiver = playerAt(world, gift.seat);
  if (!receiver || receiver === giver) return 'noPlayer';
  if (!Number.isInteger(amount) || amount <= 0) return 'malformed';
  if (distance(giver.hero, receiver.hero) > GIVE_REACH) return 'tooFar';
  if (giver.ledger.purse[material] < amount) return 'cannotAfford';
  if (receiver.ledger.purse[material] + amount > MAX_PURSE) return 'purseFull';
  giver.ledger.purse[material] -= amount;
  pay(world, receiver, { [material]: amount }, 'gift', giver.member.seat);
  return undefined;
}
