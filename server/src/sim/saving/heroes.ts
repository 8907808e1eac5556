import { jolt, type Ledger, ledgerToKeep, type Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { addEnergy, energyOf } from '#shared/combat/curse.ts';
import { addItems, countOf } from '#shared/combat/pouch.ts';
import { MAX_PURSE } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { ITEM_IDS } from '#shared/content/items.ts';
import { MATERIAL_IDS } from '#shared/content/pieces.ts';
import { SOLAR } from '#shared/content/towers.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { createHero } from '#shared/player/hero.ts';
import type { SavedHero } from './run-format.ts';

/** Everyone who has played in this run, by identity, the longest gone first. */
export function ledgersOf({ departed, players }: World): [identity: string, ledger: Ledger][] {
  return [...departed, ...players.map((player): [string, Ledger] => [player.member.identity, ledgerToKeep(player)])];
}

export function captureHero(id: string, { kept, purse, ...tallies }: Ledger): SavedHero {
  const hero = { ...createHero(), ...kept?.hero };
  const items = Object.fromEntries(ITEM_IDS.map((item) => [item, countOf(hero, item)]));
  const { name = 'Ninja', health = HERO.health } = kept ?? {};
  return { id, name, purse: { ...purse }, items, health: Math.max(0, health), energy: energyOf(hero), ...tallies };
}

/** A host may have lowered any figure since the save, so each is held to today's. */
export function restoreHero({ stage }: World, saved: SavedHero): Ledger {
  const { id: _id, name, items, health, energy, purse, solar, ...tallies } = saved;
  const hero = { items: 0, energy: 0, cooldownsA: 0, cooldownsB: 0, cooldownsC: 0, down: health === 0 };
  for (const item of ITEM_IDS) addItems(hero, item, items[item] ?? 0);
  addEnergy(hero, energy);
  const returnTicks = hero.down ? ticksOf(stage.returnSeconds) : 0;
  const kept = { name, hero, health: Math.min(health, HERO.health), returnTicks };
  const ledger = { ...tallies, purse: { ...purse }, solar: Math.min(solar, SOLAR.max), kept };
  for (const material of MATERIAL_IDS) ledger.purse[material] = Math.min(purse[material], MAX_PURSE);
  return ledger;
}

function inhabit(world: World, player: Player, { kept, ...ledger }: Ledger): void {
  const isElsewhere = ledger.checkpoint !== player.ledger.checkpoint;
  Object.assign(player.ledger, ledger);
  Object.assign(player.hero, kept?.hero);
  player.health = kept?.health ?? HERO.health;
  player.returnTicks = kept?.returnTicks ?? 0;
  if (isElsewhere) world.rules.start(world, player);
  jolt(player.hero);
}

/** Gives `receiver` the hero of someone who is away, with all that it has built. Theirs, if any, takes its place. */
export function swapHeroes(world: World, away: string, receiver: string): void {
  const { departed, players, pieces, towers } = world;
  const given = departed.get(away);
  if (!given) return;
  const player = players.find(({ member }) => member.identity === receiver);
  const taken = player ? ledgerToKeep(player) : departed.get(receiver);
  departed.delete(away);
  if (taken) departed.set(away, taken);
  if (player) inhabit(world, player, given);
  else departed.set(receiver, given);
  const swap = (builder: string): string => (builder === away ? receiver : builder === receiver ? away : builder);
  for (const [slot, piece] of pieces.bySlot) {
    if (swap(piece.builder) !== piece.builder) pieces.changed.add(slot);
    piece.builder = swap(piece.builder);
  }
  for (const tower of towers.bySlot.values()) Object.assign(tower, { builder: swap(tower.builder) });
}
