import { MAX_PURSE } from '#shared/content/defense.ts';
import { SOLAR } from '#shared/content/towers.ts';
import type { DevCommand, PlayCommand } from '#shared/net/commands.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { workOnPiece } from './building/working.ts';
import { blast } from './combat/blast.ts';
import { setSiege } from './defense/siege.ts';
import { spawnMonster } from './horde/spawn.ts';
import { applyItemCommand, grantAll } from './items/commands.ts';
import { type Player, teleport } from './party/player.ts';
import { give, pay } from './party/purse.ts';
import type { World } from './world.ts';

/** Carries out a well-formed command, or says why not. */
export function applyPlayCommand(world: World, player: Player, command: PlayCommand): Refusal | undefined {
  if (!isUnderWay(world)) return 'wrongPhase';
  if (command.type === 'ready') {
    if (!world.rules.isResting?.(world)) return 'wrongPhase';
    player.ready = command.ready;
    return undefined;
  }
  if (player.hero.down) return 'down';
  if ('item' in command || command.type === 'pickUp') return applyItemCommand(world, player, command);
  return command.type === 'give'
    ? give(world, player, command)
    : workOnPiece(world, player, command.type, command.slot);
}

/** The caller checks that the server is in dev mode. */
export function applyDevCommand(world: World, player: Player, command: DevCommand): Refusal | undefined {
  if (command.type !== 'teleport' && !isUnderWay(world)) return 'wrongPhase';
  switch (command.type) {
    case 'siege':
      if (world.stage.rules !== 'nights') return 'abilityOff';
      setSiege(world, command.monsters);
      break;
    case 'skip':
      world.ticksLeft = 0;
      break;
    case 'teleport':
      teleport(player.hero, command.to);
      break;
    case 'weather':
      world.raining = command.raining;
      break;
    case 'riches':
      player.ledger.solar = SOLAR.max;
      pay(world, player, { wood: MAX_PURSE, stone: MAX_PURSE, iron: MAX_PURSE }, 'gift');
      break;
    case 'grant':
      grantAll(world, player);
      break;
    case 'spawn':
      for (let left = command.count; left > 0; left--) {
        spawnMonster(world, { ...command, brain: 'prowler', healthScale: 1, speedScale: 1 });
      }
      break;
    case 'blast':
      blast(world, player, command.at, command.radius, command.damage);
      break;
  }
  return undefined;
}
