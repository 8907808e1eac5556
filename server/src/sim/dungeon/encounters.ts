import { spawnMonster, type SpawnOrder } from '#server/sim/horde/spawn.ts';
import { countPresent } from '#server/sim/party/presence.ts';
import { getUp } from '#server/sim/party/revival.ts';
import { waveStrength } from '#server/sim/waves/formula.ts';
import type { World } from '#server/sim/world.ts';
import { DELVE, ENCOUNTER_GROWTH } from '#shared/content/dungeon/figures.ts';
import { HERO } from '#shared/content/hero.ts';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { monsterId, slotOfMonster } from '#shared/net/monster-columns.ts';
import type { DungeonRoom } from '#shared/world/dungeon.ts';

/** Monsters emerge up to this far from their lair, on each axis. */
const SPREAD_METRES = 1;

/** One room's fight. */
export interface Encounter {
  /** How many of its waves have begun. */
  wave: number;
  /** When the next begins, if this one is not dead by then. */
  lateTick: number;
  /** Those that have yet to emerge, and when. */
  waiting: { readonly order: SpawnOrder; readonly tick: number }[];
  /** The ids of those that have emerged, and live. */
  monsters: number[];
}

export function createEncounter(): Encounter {
  return { wave: 0, lateTick: 0, waiting: [], monsters: [] };
}

/** Each group takes as long to emerge whatever the party, so a larger party meets a thicker crowd. */
function beginWave(world: World, { waves, lairs }: DungeonRoom, encounter: Encounter): void {
  const row = waves[encounter.wave];
  const { groups, healthScale, eliteScale, speedScale, spawnSeconds } = waveStrength(
    { rows: waves, growth: ENCOUNTER_GROWTH },
    {
      before: encounter.wave++,
      difficulty: world.settings.difficulty,
      players: countPresent(world),
    },
  );
  encounter.lateTick = world.tick + ticksOf(ENCOUNTER_GROWTH.waveSeconds);
  for (const [index, { kind, count, front, tier, elite }] of groups.entries()) {
    const health = healthScale * (elite ? eliteScale : 1);
    const order: SpawnOrder = {
      kind,
      brain: 'prowler',
      at: lairs[front],
      tier,
      elite,
      healthScale: health,
      speedScale,
    };
    for (let nth = 0; nth < count; nth++) {
      encounter.waiting.push({
        order,
        tick: world.tick + ticksOf(DELVE.lullSeconds + (nth / count) * row[index].count * spawnSeconds),
      });
    }
  }
}

/** A monster's own lair, or if someone stands by that, the one furthest from everyone. */
function freeLair({ players }: World, lairs: readonly Vec3[], own: Vec3): Vec3 {
  const room = (lair: Vec3): number => Math.min(...players.map(({ hero }) => distance(hero, lair)));
  return room(own) >= DELVE.lairMetres ? own : lairs.reduce((best, lair) => (room(lair) > room(best) ? lair : best));
}

function emerge(world: World, { lairs }: DungeonRoom, encounter: Encounter): void {
  const { random, horde, tick } = world;
  const astray = (metres: number): number => metres + random.range(-SPREAD_METRES, SPREAD_METRES);
  encounter.waiting = encounter.waiting.filter(({ order, tick: due }) => {
    if (due > tick) return true;
    const { x, y, z } = freeLair(world, lairs, order.at);
    const slot = spawnMonster(world, { ...order, at: vec3(astray(x), y, astray(z)) });
    if (slot >= 0) encounter.monsters.push(monsterId(horde, slot));
    return slot < 0;
  });
}

/** Those who fell get up, and everyone catches their breath. */
function recover(world: World): void {
  for (const player of world.players) getUp(world, player, Math.min(HERO.health, player.health + DELVE.clearHealth));
}

/** Returns whether the fight is won. A room with no waves is won at once, and for no reward. */
export function stepEncounter(world: World, room: DungeonRoom, encounter: Encounter): boolean {
  encounter.monsters = encounter.monsters.filter((id) => slotOfMonster(world.horde, id) >= 0);
  const isDead = encounter.monsters.length + encounter.waiting.length === 0;
  if (encounter.wave < room.waves.length) {
    if (isDead || world.tick >= encounter.lateTick) beginWave(world, room, encounter);
  } else if (isDead) {
    if (room.waves.length > 0) recover(world);
    return true;
  }
  emerge(world, room, encounter);
  return false;
}
