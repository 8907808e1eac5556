import { createHash } from 'node:crypto';
import type { World } from './world.ts';

/** A fingerprint of the state. The same seed and inputs give the same one. */
export function hashWorld(world: World): string {
  const { tick, phase, day, nexusHealth, kills, horde } = world;
  const players = world.players.map(({ hero, health, ledger }) => ({ hero, health, ledger }));
  const hash = createHash('sha256').update(
    JSON.stringify([tick, phase, day, nexusHealth, kills, players, [...world.pieces.bySlot.values()]]),
  );
  hash.update(JSON.stringify([...world.towers.bySlot.values()]));
  for (const column of [horde.x, horde.y, horde.z, horde.state, horde.vitality, horde.generation, world.propHealth]) {
    hash.update(column);
  }
  return hash.digest('hex').slice(0, 16);
}
