import { pieceName } from '#client/hud/game/wording.ts';
import type { UseMenu, UseOption } from '#client/hud/hud-model.ts';
import { type Slot, unpackPlan } from '#shared/build/grid.ts';
import { type Quote, quoteWork, type Work, WORKS } from '#shared/build/upkeep.ts';
import { GIVE_REACH } from '#shared/content/hero.ts';
import { MATERIAL_IDS, type MaterialId, MATERIALS } from '#shared/content/pieces.ts';
import { distance } from '#shared/core/math.ts';
import type { Command } from '#shared/net/commands.ts';
import { playerInSeat } from '#shared/net/state.ts';
import type { Session } from '#shared/session/session.ts';
import { offers } from './context.ts';
import { towerOffer } from './towers/tower-offer.ts';

export type UseTarget =
  | { type: 'piece'; slot: Slot }
  | { type: 'tower'; slot: Slot }
  | { type: 'teammate'; seat: number };

type Option = UseOption & { readonly command: Command };

export interface Offer extends UseMenu {
  readonly options: readonly Option[];
}

/** With nothing to give, this much is asked for all the same, so that the server's refusal says what is lacking. */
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
  return { title: `${pieceName(plan)} · ${piece.health} / ${MATERIALS[plan.material].health}`, options };
}

function materialGift(session: Session, seat: number, material: MaterialId): Option {
  const amount = Math.min(GIFT, session.purse()[material]);
  return {
    label: MATERIALS[material].name,
    detail: String(amount),
    refusal: amount ? undefined : 'cannotAfford',
    command: { type: 'give', seat, material, amount: amount || GIFT },
  };
}

function solarGift({ me }: Session, seat: number): Option {
  const amount = Math.min(GIFT, me.solar);
  return {
    label: 'Solar',
    detail: String(amount),
    refusal: amount ? undefined : 'needSolar',
    command: { type: 'giveSolar', seat, amount: amount || GIFT },
  };
}

function giftOffer(session: Session, seat: number): Offer | undefined {
  const friend = playerInSeat(session.state, seat);
  if (!friend || distance(session.hero, friend.hero) > GIVE_REACH) return undefined;
  const options = offers(session, 'build') ? MATERIAL_IDS.map((material) => materialGift(session, seat, material)) : [];
  if (offers(session, 'towers')) options.push(solarGift(session, seat));
  return options.length > 0 ? { title: `Give to ${friend.name}`, options } : undefined;
}

/** What can be done to a piece, a tower or a teammate just now; nothing out of reach. */
export function offerFor(session: Session, target: UseTarget): Offer | undefined {
  if (session.hero.down) return undefined;
  if (target.type === 'tower') return towerOffer(session, target.slot);
  return target.type === 'piece' ? pieceOffer(session, target.slot) : giftOffer(session, target.seat);
}
