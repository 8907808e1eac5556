import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { addEnergy, FULL_ENERGY } from '#shared/combat/curse.ts';
import { canPickUp } from '#shared/combat/picking-up.ts';
import { addItems, countOf } from '#shared/combat/pouch.ts';
import { HERO } from '#shared/content/hero.ts';
import { ITEM_IDS, type ItemId, ITEMS } from '#shared/content/items.ts';
import { MATERIAL_IDS } from '#shared/content/pieces.ts';
import { Weapon } from '#shared/content/weapons.ts';
import type { ItemCommand } from '#shared/net/fight-events.ts';
import type { Refusal } from '#shared/net/refusals.ts';

/** A lagging player is a little further on than the server has them. */
const LAG_METRES = 1.5;

function armParty({ pickups, players }: World): void {
  pickups.armed = true;
  for (const { hero } of players) if (hero.weapon === Weapon.None) hero.weapon = Weapon.Shuriken;
}

function pickUp(world: World, { hero, member }: Player, id: number): Refusal | undefined {
  const pickup = world.pickups.lying.get(id);
  if (!pickup) return 'pickedAlready';
  if (!canPickUp(world.site.physics, hero, pickup, LAG_METRES)) return 'tooFar';
  const { kind } = pickup;
  const count = kind === 'weapon' ? pickup.count : addItems(hero, kind, pickup.count);
  if (count === 0) return 'slotFull';
  if (kind === 'weapon') armParty(world);
  pickup.count -= count;
  if (pickup.count === 0) world.pickups.lying.delete(id);
  world.notices.push({ event: { type: 'pickedUp', seat: member.seat, kind, count } });
  return undefined;
}

function drink(world: World, player: Player, item: ItemId): Refusal | undefined {
  const { hero, member } = player;
  const { restores } = ITEMS[item];
  if (!restores) return 'malformed';
  if (countOf(hero, item) === 0) return 'noneLeft';
  const helps =
    (restores.health > 0 && player.health < HERO.health) || (restores.energy > 0 && hero.energy < FULL_ENERGY);
  if (!helps) return 'notNeeded';
  addItems(hero, item, -1);
  addEnergy(hero, restores.energy);
  player.health = Math.min(HERO.health, player.health + restores.health);
  world.notices.push({ event: { type: 'drank', seat: member.seat, item } });
  return undefined;
}

function buy(world: World, { hero, ledger: { purse }, member: { seat } }: Player, item: ItemId): Refusal | undefined {
  const { price } = ITEMS[item];
  if (!price || !world.stage.abilities.includes('build')) return 'notForSale';
  if (MATERIAL_IDS.some((material) => purse[material] < (price[material] ?? 0))) return 'cannotAfford';
  if (addItems(hero, item, 1) === 0) return 'slotFull';
  for (const material of MATERIAL_IDS) purse[material] -= price[material] ?? 0;
  world.notices.push({ to: seat, event: { type: 'pickedUp', seat, kind: item, count: 1 } });
  return undefined;
}

export function applyItemCommand(world: World, player: Player, command: ItemCommand): Refusal | undefined {
  if (!world.stage.abilities.includes('items')) return 'abilityOff';
  if (command.type === 'pickUp') return pickUp(world, player, command.id);
  return command.type === 'buy' ? buy(world, player, command.item) : drink(world, player, command.item);
}

/** For dev mode: weapons, and all the items, energy and health that a player can hold. */
export function grantAll(world: World, player: Player): void {
  armParty(world);
  for (const item of ITEM_IDS) addItems(player.hero, item, ITEMS[item].max);
  player.hero.energy = FULL_ENERGY;
  if (!player.hero.down) player.health = HERO.health;
}
