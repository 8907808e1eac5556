import { applyDevCommand, applyPlayCommand } from '#server/sim/commands.ts';
import { playFrom } from '#server/sim/course/play-from.ts';
import { type Member, type Player, playerAt } from '#server/sim/party/player.ts';
import { applyTowerCommand } from '#server/sim/towers/commands.ts';
import type { Command, EditorCommand } from '#shared/net/commands.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { isUnderWay } from '#shared/net/state.ts';
import type { Party } from './party.ts';
import type { Spectator } from './seats.ts';

/** What a spectator may do as well as a player. */
function hear(party: Party, member: Spectator, command: Command): Refusal | undefined {
  const { seat, name } = member;
  if (command.type === 'chat') party.world.notices.push({ event: { type: 'chat', seat, name, text: command.text } });
  else if (command.type === 'watch') member.watching = command.at;
  else if (command.type !== 'loaded') return 'spectating';
  else if (party.isAt({ ...party.world.settings, ...command })) member.loading = false;
  return undefined;
}

function apply(party: Party, player: Player, command: Command): Refusal | undefined {
  const { world } = party;
  const { seat, role } = player.member;
  switch (command.type) {
    case 'chat':
    case 'watch':
    case 'loaded':
      return hear(party, player.member, command);
    case 'ping':
      world.notices.push({ event: { type: 'ping', seat, at: command.at } });
      return undefined;
    case 'ready':
    case 'repair':
    case 'upgrade':
    case 'dismantle':
    case 'give':
    case 'pickUp':
    case 'useItem':
    case 'buy':
      return party.paused ? 'wrongPhase' : applyPlayCommand(world, player, command);
    case 'buildTower':
    case 'workTower':
    case 'aimTower':
    case 'giveSolar':
      return party.paused ? 'wrongPhase' : applyTowerCommand(world, player, command);
    case 'siege':
    case 'skip':
    case 'teleport':
    case 'weather':
    case 'riches':
    case 'grant':
    case 'spawn':
    case 'blast':
      return party.settings.dev ? applyDevCommand(world, player, command) : 'devOnly';
    case 'editCheckpoints':
    case 'saveCheckpoints':
    case 'playFrom':
      return party.settings.dev ? edit(party, player.member, command) : 'devOnly';
    default:
      return role === 'guest' ? 'notLeader' : party.lead(player.member, command);
  }
}

function edit(party: Party, { seat }: Member, command: EditorCommand): Refusal | undefined {
  const { world, editor } = party;
  if (!world.course) return 'abilityOff';
  if (party.making !== undefined) return 'wrongPhase';
  if (command.type !== 'playFrom') {
    const event = command.type === 'saveCheckpoints' ? editor.save(world) : editor.edit(world, command.edit);
    world.notices.push({ to: seat, event });
    return undefined;
  }
  // Another room may have saved a shorter list, which the new world is about to get.
  if (!isUnderWay(world)) editor.furnish(world);
  if (typeof command.from === 'number' && !world.course.checkpoints[command.from]) return 'noCheckpoint';
  if (!isUnderWay(world)) party.start();
  const player = playerAt(party.world, seat);
  if (player) playFrom(party.world, player, command.from);
  return undefined;
}

/** Hands a well-formed command to whatever carries it out, or says why its sender may not give it. */
export function routeCommand(party: Party, member: Member, command: Command): Refusal | undefined {
  const player = playerAt(party.world, member.seat);
  return player ? apply(party, player, command) : hear(party, member, command);
}
