import type { Bot, Errand } from '#server/bots/bot.ts';
import { followLead } from '#server/bots/quarry.ts';
import type { Survey } from '#server/bots/survey.ts';
import { people, type View } from '#server/bots/view.ts';
import { energyOf } from '#shared/combat/curse.ts';
import { canPickUp } from '#shared/combat/picking-up.ts';
import { countOf } from '#shared/combat/pouch.ts';
import { HERO } from '#shared/content/hero.ts';
import { ITEM_IDS, type ItemId, ITEMS, type PickupKind } from '#shared/content/items.ts';
import { MATERIAL_IDS, MATERIALS } from '#shared/content/pieces.ts';
import { ENERGY } from '#shared/content/skills.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';

/** It goes this far for something, and in a fight takes only what is at its feet. */
const GATHER_METRES = { calm: 16, fighting: 2.4 } as const;
/** What lies this near to a person is left for them. */
const THEIRS_METRES = 10;
/** It drinks with less than this share of its health or its energy. */
const LOW = { health: 0.35, energy: 0.15 } as const;
/** Pieces' worth of each material that shopping leaves in the purse, for the night's repairs. */
const RESERVE_PIECES = 3;
/** How many of each it likes to have. */
const STOCK: Readonly<Partial<Record<ItemId, number>>> = { bomb: 6, caltrops: 2 };

function hasRoomFor({ hero }: View, kind: PickupKind): boolean {
  return kind === 'weapon' ? hero.weapon === Weapon.None : countOf(hero, kind) < ITEMS[kind].max;
}

/** Picks up what lies about. */
export function gather(bot: Bot, view: View): Errand | undefined {
  const { state, hero, site } = view;
  if (state.pickups.size === 0) return undefined;
  const range = bot.aim.watched.length > 0 ? GATHER_METRES.fighting : GATHER_METRES.calm;
  const isTheirs = (at: Vec3): boolean => people(view).some((person) => distance(person.hero, at) < THEIRS_METRES);
  const leads = [...state.pickups].flatMap(([id, { x, y, z, kind }]) => {
    const at = vec3(x, y, z);
    const isWanted = distance(hero, at) < range && hasRoomFor(view, kind) && !(view.me.bot && isTheirs(at));
    return isWanted ? { key: `pickup ${id}`, at, id: Number(id) } : [];
  });
  const lead = followLead(bot, leads, (at) => distance(hero, at));
  if (!lead) return undefined;
  return canPickUp(site.physics, hero, lead.at) ? { command: { type: 'pickUp', id: lead.id } } : { goal: lead.at };
}

export function drink({ errand }: Bot, { hero, me }: View, { close }: Survey): Errand | undefined {
  const isHurt = me.health < HERO.health * LOW.health;
  const isSpent = energyOf(hero) < ENERGY.max * LOW.energy && close.length > 0;
  const item = ITEM_IDS.find((id) => {
    const { health = 0, energy = 0 } = ITEMS[id].restores ?? {};
    return countOf(hero, id) > 0 && ((isHurt && health > 0) || (isSpent && energy > 0));
  });
  return item && { command: { type: 'useItem', item }, goal: errand.goal };
}

/** Buys things to throw with what the fort can spare. */
export function shop({ errand }: Bot, view: View): Errand | undefined {
  const purse = view.purse();
  const canSpare = (id: ItemId): boolean =>
    MATERIAL_IDS.every((material) => {
      const price = ITEMS[id].price?.[material];
      return !price || purse[material] - price >= MATERIALS[material].cost * RESERVE_PIECES;
    });
  const item = ITEM_IDS.find((id) => countOf(view.hero, id) < (STOCK[id] ?? 0) && canSpare(id));
  return item && { command: { type: 'buy', item }, goal: errand.goal };
}
