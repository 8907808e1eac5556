import { type BakedLevel, bakeLevel, loadNav } from '#server/nav/nav.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import type { EventOf, GameEvent } from '#shared/net/events.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import type { Role } from '#shared/net/state.ts';
import type { Level } from '#shared/world/level.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { onTestFinished } from 'vitest';
import { beginRun, createWorld, freeWorld } from './create-world.ts';
import { addPlayer, type Player, teleport } from './party/player.ts';
import { stepWorld } from './tick.ts';
import type { World } from './world.ts';

/** The half tick keeps the clock from ever landing on a prowler's moment. */
export const ENDLESS_DAY_TICKS: number = 2 ** 21 + 0.5;

/** A player who sends `input` on every tick. */
export interface Puppet extends Player {
  readonly input: Input;
}

export async function bakeForTests(level: Level): Promise<BakedLevel> {
  await Promise.all([loadPhysics(), loadNav()]);
  return bakeLevel(level);
}

/** A world whose run has just begun, freed when the test ends. */
export function runningWorld(baked: BakedLevel, settings: Partial<RunSettings> = {}): World {
  const world = createWorld(baked, { stage: 'defense', difficulty: 'normal', length: 'short', seed: 1, ...settings });
  beginRun(world);
  onTestFinished(() => freeWorld(world));
  return world;
}

/** A world whose day never ends and sends no prowlers. */
export function quietWorld(baked: BakedLevel, settings: Partial<RunSettings> = {}): World {
  return Object.assign(runningWorld(baked, settings), { ticksLeft: ENDLESS_DAY_TICKS });
}

export function addPuppet(world: World, at?: Vec3, role: Role = 'guest', identity?: string): Puppet {
  let seat = 0;
  while (world.players.some(({ member }) => member.seat === seat)) seat++;
  const input = neutralInput();
  let sentOn = -1;
  const next = (): Input | undefined => {
    if (sentOn === world.tick) return undefined;
    sentOn = world.tick;
    return { ...input, seenTick: input.seenTick || world.tick };
  };
  const name = `Puppet ${seat}`;
  const member = {
    id: name,
    identity: identity ?? name,
    seat,
    name,
    role,
    connected: true,
    loading: false,
    inputs: { next },
  };
  const player = addPlayer(world, member);
  if (at) teleport(player.hero, at);
  return Object.assign(player, { input });
}

/** Steps for this long, or until `done`, and returns the seconds that passed. */
export function advance(world: World, seconds: number, done?: () => boolean): number {
  let ticks = 0;
  for (; ticks < ticksOf(seconds) && !done?.(); ticks++) stepWorld(world);
  return ticks / ticksOf(1);
}

export function eventsOf<Type extends GameEvent['type']>(world: World, type: Type): EventOf<Type>[] {
  return world.notices.map((notice) => notice.event).filter((event): event is EventOf<Type> => event.type === type);
}
