import type { UseOption } from '#client/hud/hud-model.ts';
import type { Slot } from '#shared/build/grid.ts';
import { isAtTower, quoteTowerWork, type TowerWork } from '#shared/build/tower-upkeep.ts';
import { AIM_MODE_NAMES, AIM_MODES, TOWERS } from '#shared/content/towers.ts';
import type { TowerCommand } from '#shared/net/tower-messages.ts';
import type { Session } from '#shared/session/session.ts';

type TowerOption = UseOption & { readonly command: TowerCommand };

export interface TowerOffer {
  readonly title: string;
  readonly tower: Slot;
  readonly options: readonly TowerOption[];
}

const WORK_LABELS: Readonly<Record<TowerWork, string>> = { upgrade: 'Upgrade', repair: 'Repair', sell: 'Sell' };

/** What can be done to a tower just now; nothing out of reach. */
export function towerOffer({ state, me, hero }: Session, slot: Slot): TowerOffer | undefined {
  const tower = state.towers.get(String(slot));
  if (tower?.fate !== 'standing' || !isAtTower(hero, slot)) return undefined;
  const { name, weapon } = TOWERS[tower.kind];
  const worker = { feet: hero, solar: me.solar, maySell: tower.builder === me.seat || me.role === 'leader' };
  const job = (work: TowerWork): TowerOption => {
    const { cost, refusal } = quoteTowerWork(work, tower, worker);
    const detail = cost === 0 ? '' : `${cost < 0 ? '+' : ''}${Math.abs(cost)} Solar`;
    return { label: WORK_LABELS[work], detail, refusal, command: { type: 'workTower', slot, work } };
  };
  const mode = AIM_MODES[(AIM_MODES.indexOf(tower.mode) + 1) % AIM_MODES.length];
  // An unarmed tower keeps this row, so that the key that retargets one tower never sells another.
  const retarget: TowerOption = {
    label: 'Target',
    detail: AIM_MODE_NAMES[tower.mode],
    refusal: weapon ? undefined : 'unarmed',
    command: { type: 'aimTower', slot, mode },
  };
  return { title: name, tower: slot, options: [job('upgrade'), retarget, job('repair'), job('sell')] };
}
