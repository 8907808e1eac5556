import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { towerFullHealth } from '#shared/build/tower-figures.ts';
import { refuseTower, type TowerPlan } from '#shared/build/tower-placement.ts';
import { isAtTower, quoteTowerWork, type TowerWork } from '#shared/build/tower-upkeep.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { type AimMode, TOWERS } from '#shared/content/towers.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { isUnderWay } from '#shared/net/state.ts';
import type { TowerCommand } from '#shared/net/tower-messages.ts';
import { giveSolar, hasTowers, paySolar } from './solar.ts';
import { addTower, builderOf, removeTower, type Tower } from './towers.ts';

function buildTower(world: World, { member, hero, ledger }: Player, plan: TowerPlan): Refusal | undefined {
  const refusal = refuseTower(world.site, plan, { feet: hero, solar: ledger.solar }, world.towers.bySlot.values());
  if (refusal) return refusal;
  ledger.solar -= TOWERS[plan.kind].costs[0];
  ledger.built++;
  addTower(world, plan, member.identity);
  return undefined;
}

function workOnTower(world: World, player: Player, tower: Tower, work: TowerWork): Refusal | undefined {
  const { member, hero, ledger } = player;
  if (world.tick < player.nextWorkTick) return 'tooSoon';
  const maySell = tower.builder === member.identity || member.role === 'leader';
  const { cost, refusal } = quoteTowerWork(work, tower, { feet: hero, solar: ledger.solar, maySell });
  if (refusal) return refusal;
  player.nextWorkTick = world.tick + ticksOf(BUILDING.workSeconds);
  if (work === 'sell') {
    removeTower(world, tower, 'dismantled');
    // A leader who tidies up does not pocket a teammate's Solar.
    paySolar(world, builderOf(world, tower) ?? player, Math.abs(cost));
    return undefined;
  }
  ledger.solar -= cost;
  const lost = work === 'repair' ? 0 : towerFullHealth(tower) - tower.health;
  if (work === 'upgrade') tower.tier++;
  tower.health = towerFullHealth(tower) - lost;
  return undefined;
}

function aimTower({ hero }: Player, tower: Tower, mode: AimMode): Refusal | undefined {
  if (!TOWERS[tower.kind].weapon) return 'unarmed';
  if (!isAtTower(hero, tower.slot)) return 'tooFar';
  if (tower.mode !== mode) tower.searchTick = 0;
  tower.mode = mode;
  return undefined;
}

/** Carries out a well-formed command, or says why not. */
export function applyTowerCommand(world: World, player: Player, command: TowerCommand): Refusal | undefined {
  if (!hasTowers(world)) return 'abilityOff';
  if (!isUnderWay(world)) return 'wrongPhase';
  if (player.hero.down) return 'down';
  if (command.type === 'giveSolar') return giveSolar(world, player, command.seat, command.amount);
  if (command.type === 'buildTower') return buildTower(world, player, command);
  const tower = world.towers.bySlot.get(command.slot);
  if (!tower) return 'noTower';
  return command.type === 'aimTower'
    ? aimTower(player, tower, command.mode)
    : workOnTower(world, player, tower, command.work);
}
