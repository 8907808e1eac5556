import type { BuildAim } from '#client/app/play/build-target.ts';
import type { TowerPreview } from '#client/view/towers/tower-ghost.ts';
import { type Slot, slotCenter } from '#shared/build/grid.ts';
import { towerRange } from '#shared/build/tower-figures.ts';
import { refuseTower, restingYaw, towerBase, type TowerPlan } from '#shared/build/tower-placement.ts';
import type { TowerKind } from '#shared/content/towers.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { standingTowers } from '#shared/net/tower-state.ts';
import type { Session } from '#shared/session/session.ts';
import { targetTowerSlot } from './tower-target.ts';

export interface TowerGhost extends TowerPlan {
  readonly refusal: Refusal | undefined;
}

export function ghostOfTower({ site, state, hero, me }: Session, aim: BuildAim, kind: TowerKind): TowerGhost {
  const plan = { slot: targetTowerSlot(site, aim), kind };
  const buyer = { feet: hero, solar: me.solar };
  return { ...plan, refusal: isUnderWay(state) ? refuseTower(site, plan, buyer, standingTowers(state)) : 'wrongPhase' };
}

export function previewOf({ site }: Session, { slot, kind, refusal }: TowerGhost): TowerPreview {
  const { level } = site;
  const base = towerBase(site, slot) ?? slotCenter(slot);
  const range = towerRange({ kind, tier: 0 });
  // A red ghost inside a tower that stands would only hide it.
  const shown = site.towers.get(slot) ? undefined : kind;
  const mood = refusal ? 'invalid' : 'valid';
  return { kind: shown, base, yaw: restingYaw(level, base), range, mood, terrain: level.terrain };
}

/** The range of a tower that stands. */
export function rangeOf({ site, state }: Session, slot: Slot | undefined): TowerPreview | undefined {
  const base = slot === undefined ? undefined : state.towers.get(String(slot));
  return (
    base && { kind: undefined, base, yaw: 0, range: towerRange(base), mood: 'chosen', terrain: site.level.terrain }
  );
}
