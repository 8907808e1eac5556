import { woundMonster } from '#server/sim/horde/wounds.ts';
import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { MONSTER_KINDS, MONSTERS } from '#shared/content/monsters.ts';
import { vec3 } from '#shared/core/math.ts';
import { isAlive } from '#shared/net/monster-columns.ts';

/** A player's blow on a monster: wounds it, credits them and tells them. */
export function strikeMonster(world: World, attacker: Player, slot: number, damage: number): void {
  const { horde } = world;
  const { seat } = attacker.member;
  if (!isAlive(horde.state[slot])) return;
  attacker.ledger.damage += woundMonster(world, slot, damage, seat);
  const killed = !isAlive(horde.state[slot]);
  if (killed) {
    attacker.ledger.kills++;
    world.kills++;
  }
  const chest = MONSTERS[MONSTER_KINDS[horde.kind[slot]]].height * 0.65;
  const at = vec3(horde.x[slot], horde.y[slot] + chest, horde.z[slot]);
  world.notices.push({ to: seat, event: { type: 'hit', at, damage, target: 'monster', killed } });
}
