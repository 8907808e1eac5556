import { builderOf, type Tower } from '#server/sim/towers/towers.ts';
import type { World } from '#server/sim/world.ts';
import type { GameState } from '#shared/net/state.ts';
import { TowerState } from '#shared/net/tower-state.ts';
import { isPatchOf } from './patch-beat.ts';
import { rememberingWriter } from './remembering-writer.ts';

/** A busy tower's wounds and its count of kills change on nearly every patch, and nobody needs them that fresh. */
const WOUND_SECONDS = 0.25;
const TALLY_SECONDS = 3;

const writeTower = rememberingWriter();

function publishTower(world: World, tower: Tower, fate: TowerState['fate'], { towers }: GameState): void {
  const { slot, kind, tier, mode, x, y, z, target, shots, kills } = tower;
  const stand = world.site.towers.get(slot);
  if (!stand) return;
  const key = String(slot);
  let shown = towers.get(key);
  // Another tower in the same cell is a new entry, so that clients hear of one going and one coming.
  if (shown?.fromTick !== stand.fromTick || shown.kind !== kind) {
    shown = new TowerState({ slot, kind, x, y, z, fromTick: stand.fromTick, kills });
    towers.set(key, shown);
  }
  const health = Math.ceil(tower.health);
  const builder = builderOf(world, tower)?.member.seat ?? -1;
  writeTower(shown, { tier, mode, builder, target, shots });
  if (health > shown.health || (health < shown.health && isPatchOf(world, WOUND_SECONDS))) shown.health = health;
  if (shown.fate !== fate) Object.assign(shown, { fate, untilTick: stand.untilTick });
  if (isPatchOf(world, TALLY_SECONDS)) shown.kills = kills;
}

export function publishTowers(world: World, state: GameState): void {
  const { bySlot, ruins } = world.towers;
  for (const tower of bySlot.values()) publishTower(world, tower, 'standing', state);
  for (const { tower, fate } of ruins.values()) publishTower(world, tower, fate, state);
  if (state.towers.size === bySlot.size + ruins.size) return;
  for (const key of Array.from(state.towers.keys())) if (!world.site.towers.get(Number(key))) state.towers.delete(key);
}
