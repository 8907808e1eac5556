import type { Prompt } from '#client/hud/hud-model.ts';
import type { Slot } from '#shared/build/grid.ts';
import { canPickUp } from '#shared/combat/picking-up.ts';
import { countOf } from '#shared/combat/pouch.ts';
import { SLIP } from '#shared/content/hero.ts';
import { ITEMS } from '#shared/content/items.ts';
import { distance } from '#shared/core/math.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { wallToSlip } from '#shared/player/abilities/slip.ts';
import { canRevive } from '#shared/player/revive.ts';
import type { Session } from '#shared/session/session.ts';
import type { Aim } from './aim.ts';
import { type Offer, offerFor, type UseTarget } from './use-menu.ts';

/** Further off than this, a prop under the crosshair is not worth a label. */
const PROP_LABEL_DISTANCE = 18;

/** The nearest thing in reach, and one that there is room for before one that there is not. */
function pickupPrompt({ state, site, hero }: Session): Extract<Prompt, { type: 'pickup' }> | undefined {
  return [...state.pickups]
    .filter(([, pickup]) => canPickUp(site.physics, hero, pickup))
    .toSorted(([, a], [, b]) => distance(hero, a) - distance(hero, b))
    .map(([key, { kind, count }]) => {
      const isFull = kind !== 'weapon' && countOf(hero, kind) === ITEMS[kind].max;
      return { type: 'pickup', id: Number(key), kind, count, isFull } as const;
    })
    .toSorted((a, b) => Number(a.isFull) - Number(b.isFull))
    .at(0);
}

/**
 * Held, the use key revives and slips, through the input. Tapped, it picks a thing up, or opens the menu of a piece or
 * a teammate.
 */
export class UseKey {
  private target: UseTarget | undefined;
  private prompted: Prompt | undefined;
  private pressedAtMs = 0;

  constructor(private readonly session: Session) {}

  get offer(): Offer | undefined {
    const offer = this.target && offerFor(this.session, this.target);
    if (!offer) this.target = undefined;
    return offer;
  }

  /** The piece or the tower that the menu is open on, or would open on. */
  slotOf(type: 'piece' | 'tower'): Slot | undefined {
    const subject = this.target ?? this.prompted;
    return subject?.type === type ? subject.slot : undefined;
  }

  look(aim: Aim, yaw: number): Prompt | undefined {
    this.prompted = this.promptFor(aim, yaw);
    return this.target ? undefined : this.prompted;
  }

  press(nowMs: number): void {
    const pickup = !this.target && this.prompted?.type === 'pickup' ? this.prompted : undefined;
    if (pickup) this.session.send({ type: 'pickUp', id: pickup.id });
    // A press that picks a thing up is no tap on whatever lies behind it.
    this.pressedAtMs = pickup ? -Infinity : nowMs;
  }

  release(nowMs: number): void {
    const { prompted } = this;
    const tapped = nowMs - this.pressedAtMs < SLIP.holdSeconds * 1000;
    const hasMenu = prompted?.type === 'piece' || prompted?.type === 'tower' || prompted?.type === 'teammate';
    const opens = tapped && !this.target && hasMenu;
    this.target = opens ? prompted : undefined;
  }

  close(): void {
    this.target = undefined;
  }

  private promptFor(aim: Aim, yaw: number): Prompt | undefined {
    const { session } = this;
    const { site, hero, state } = session;
    if (hero.down || !isUnderWay(state)) return undefined;
    const fallen = [...state.players.values()].find(
      (player) => player !== session.me && canRevive(site, hero, player.hero),
    );
    if (fallen) return { type: 'revive', seat: fallen.seat, name: fallen.name };
    const pickup = pickupPrompt(session);
    if (pickup && !pickup.isFull) return pickup;
    const { teammate, owner } = aim;
    if (teammate && offerFor(session, { type: 'teammate', seat: teammate.seat })) {
      return { type: 'teammate', seat: teammate.seat, name: teammate.name };
    }
    if (owner?.type === 'tower' && offerFor(session, owner)) return owner;
    const wall = wallToSlip(site, hero, yaw);
    const slot = owner?.type === 'piece' && offerFor(session, owner) ? owner.slot : wall;
    if (slot !== undefined) return { type: 'piece', slot, canSlip: wall !== undefined };
    return owner?.type === 'prop' && aim.distance < PROP_LABEL_DISTANCE ? owner : pickup;
  }
}
