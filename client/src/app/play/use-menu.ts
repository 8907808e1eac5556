import type { UseMenu, UseOption } from '#client/hud/hud-model.ts';
import { type Slot, unpackPlan } from '#shared/build/grid.ts';
import { type Quote, quoteWork, type Work, WORKS } from '#shared/build/upkeep.ts';
import { GIVE_REACH } from '#shared/content/hero.ts';
import { MATERIAL_IDS, MATERIALS } from '#shared/content/pieces.ts';
import { STAGES } from '#shared/content/stages.ts';
import { distance } from '#shared/core/math.ts';
import type { Command } from '#shared/net/commands.ts';
import { playerInSeat } from '#shared/net/state.ts';
import type { Session } from '#shared/session/session.ts';
import { solarGifts, towerOffer } from './towers/tower-offer.ts';

export type UseTarget =
  | { type: 'piece'; slot: Slot }
  | { type: 'tower'; slot: Slot }
  | { type: 'teammate'; seat: number };

export interface Offer extends UseMenu {
  readonly options: readonly (UseOption & { readonly command: Command })[];
}

const GIFT = 50;
const WORK_LABELS: Readonly<Record<Work, string>> = { repair: 'Repair', upgrade: 'Upgrade', dismantle: 'Dismantle' };

function priceLabel({ material, cost }: Quote): string {
  return cost === 0 ? '' : `${cost < 0 ? '+' : ''}${Math.abs(cost)} ${material}`;
}

function pieceOffer(session: Session, slot: Slot): Offer | undefined {
  const { me, hero, state } = session;
  const piece = state.pieces.get(String(slot));
  const plan = piece && unpackPlan(piece.plan);
  if (!plan) return undefined;
  const condition = { plan, health: piece.health, raised: piece.raisedPercent / 100 };
  const worker = {
    feet: hero,
    purse: session.purse(),
    mayDismantle: piece.builder === me.seat || me.role === 'leader',
  };
  const options = WORKS.map((work) => {
    const quote = quoteWork(work, condition, worker);
    return {
      label: WORK_LABELS[work],
      detail: priceLabel(quote),
      refusal: quote.refusal,
      command: { type: work, slot },
    };
  });
  if (options.some((option) => option.refusal === 'tooFar')) return undefined;
  const { name, health } = MATERIALS[plan.material];
  return { title: `${name} ${plan.kind} · ${piece.health} / ${health}`, options };
}

function giftOffer(session: Session, seat: number): Offer | undefined {
  const friend = playerInSeat(session.state, seat);
  if (!friend || distance(session.hero, friend.hero) > GIVE_REACH) return undefined;
  const purse = session.purse();
  const materials = STAGES[session.stage].abilities.includes('build') ? MATERIAL_IDS : [];
  const gifts = materials.map((material): Offer['options'][number] => {
    const amount = Math.min(GIFT, purse[material]);
    const command = { type: 'give', seat, material, amount } as const;
    return {
      label: MATERIALS[material].name,
      detail: String(amount),
      refusal: amount ? undefined : 'cannotAfford',
      command,
    };
  });
  const options = [...gifts, ...solarGifts(session, seat)];
  return options.length > 0 ? { title: `Give to ${friend.name}`, options } : undefined;
}

/** What can be done to a piece, a tower or a teammate just now; nothing out of reach. */
export function offerFor(session: Session, target: UseTarget): Offer | undefined {
  if (session.hero.down) return undefined;
  if (target.type === 'tower') return towerOffer(session, target.slot);
  return target.type === 'piece' ? pieceOffer(session, target.slot) : giftOffer(session, target.seat);
}
