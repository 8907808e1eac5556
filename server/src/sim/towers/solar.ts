import { type Player, playerAt } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { towerYield } from '#shared/build/tower-figures.ts';
import { GIVE_REACH } from '#shared/content/hero.ts';
import { SOLAR } from '#shared/content/towers.ts';
import { distance } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { definitionOf } from '#shared/net/monster-columns.ts';
import type { Refusal } from '#shared/net/refusals.ts';

export function hasTowers({ stage }: World): boolean {
  return stage.abilities.includes('towers');
}

/** A purse holds fractions, so that an even share loses nothing. */
function addSolar({ ledger }: Player, amount: number): void {
  ledger.solar = Math.min(SOLAR.max, ledger.solar + amount);
}

/** `from` is the giver's seat, or -1. */
export function paySolar(world: World, player: Player, amount: number, from = -1): void {
  addSolar(player, amount);
  world.notices.push({ to: player.member.seat, event: { type: 'solar', amount, from } });
}

function shareSolar({ players }: World, amount: number): void {
  for (const player of players) addSolar(player, amount / players.length);
}

/** Call when a player or a tower has killed this monster. */
export function earnBounty(world: World, slot: number): void {
  if (hasTowers(world)) shareSolar(world, definitionOf(world.horde, slot).health * SOLAR.perHealth);
}

/** Pays out the timer and the panels, once a second. */
export function stepSolar(world: World): void {
  const { tick, players, towers } = world;
  if (tick % TICK_RATE !== 0) return;
  let income = SOLAR.perSecond * players.length;
  for (const tower of towers.bySlot.values()) if (tick >= tower.workingTick) income += towerYield(tower);
  shareSolar(world, income);
}

export function giveSolar(world: World, giver: Player, seat: number, amount: number): Refusal | undefined {
  const receiver = playerAt(world, seat);
  if (!receiver || receiver === giver) return 'noPlayer';
  if (!Number.isInteger(amount) || amount <= 0) return 'malformed';
  if (distance(giver.hero, receiver.hero) > GIVE_REACH) return 'tooFar';
  if (giver.ledger.solar < amount) return 'needSolar';
  if (receiver.ledger.solar + amount > SOLAR.max) return 'purseFull';
  giver.ledger.solar -= amount;
  paySolar(world, receiver, amount, giver.member.seat);
  return undefined;
}
