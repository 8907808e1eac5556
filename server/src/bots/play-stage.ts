import type { BakedLevel } from '#server/nav/nav.ts';
import { publishWorld, type RoomFacts } from '#server/room/publish.ts';
import { beginRun, createWorld, freeWorld } from '#server/sim/create-world.ts';
import { hashWorld } from '#server/sim/hash.ts';
import { stepWorld } from '#server/sim/tick.ts';
import type { World } from '#server/sim/world.ts';
import { TICK_RATE, ticksOf } from '#shared/core/ticks.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { isUnderWay, GameState } from '#shared/net/state.ts';
import { GLANCE_STEPS } from './brain.ts';
import { seatBots, type Seating } from './seating.ts';
import { countUses, createUseTally, type UseTally } from './use-tally.ts';

export interface Trial {
  readonly settings: RunSettings;
  readonly seating: Seating;
  /** Of game time. */
  readonly limitSeconds: number;
  /** Called once a game second, with that second's events still in `world.notices`. */
  readonly watch?: (world: World) => void;
}

/** How one night went: in Frontier, one wave. */
export interface NightResult {
  /** At its end. */
  nexusHealth: number;
  peakMonsters: number;
}

export interface TrialResult {
  readonly outcome: 'won' | 'lost' | 'timeout';
  readonly simSeconds: number;
  /** The day, or the night after it, on which the game ended. */
  readonly day: number;
  readonly nexusHealth: number;
  readonly kills: number;
  readonly peakMonsters: number;
  readonly built: number;
  readonly revives: number;
  readonly uses: UseTally;
  /** Each night that began. */
  readonly nights: readonly NightResult[];
  /** On a course: each seat's time, or null if it did not finish. */
  readonly finishSeconds?: readonly (number | null)[];
  readonly falls?: number;
  readonly hash: string;
}

/** Seats bots, and returns the call that plays one tick with them. */
export function playWithBots(world: World, seating: Seating): () => void {
  const state = new GameState();
  const room: RoomFacts = {
    settings: { ...world.settings, listed: false, hasPassword: false, dev: false },
    run: 0,
    paused: false,
  };
  const party = seatBots(world, state, seating);
  let ticks = 0;
  return (): void => {
    // Bots read the state only when they glance, so there is no need to publish it in between.
    if (ticks++ % GLANCE_STEPS === 0) publishWorld(world, room, state);
    party.think();
    stepWorld(world);
  };
}

function courseResultOf({ players }: World): Pick<TrialResult, 'finishSeconds' | 'falls'> {
  return {
    finishSeconds: players.map(({ ledger }) =>
      ledger.finishTicks > 0 ? Math.round(ledger.finishTicks / TICK_RATE) : null,
    ),
    falls: players.reduce((sum, { ledger }) => sum + ledger.falls, 0),
  };
}

function noteNight(nights: NightResult[], { day, nexusHealth, horde }: World): void {
  const night = (nights[day - 1] ??= { nexusHealth: 0, peakMonsters: 0 });
  night.nexusHealth = Math.ceil(nexusHealth);
  night.peakMonsters = Math.max(night.peakMonsters, horde.alive);
}

function resultOf(world: World, uses: UseTally, nights: readonly NightResult[]): TrialResult {
  const { phase, day, kills, peakMonsters, players } = world;
  return {
    outcome: phase === 'won' || phase === 'lost' ? phase : 'timeout',
    simSeconds: Math.round(world.tick / TICK_RATE),
    day,
    nexusHealth: Math.ceil(world.nexusHealth),
    kills,
    peakMonsters,
    built: players.reduce((sum, { ledger }) => sum + ledger.built, 0),
    revives: players.reduce((sum, { ledger }) => sum + ledger.revives, 0),
    uses,
    nights,
    ...(world.course && courseResultOf(world)),
    hash: hashWorld(world),
  };
}

/** Bots play a whole stage, as fast as the machine allows. */
export function playStage(baked: BakedLevel, { settings, seating, limitSeconds, watch }: Trial): TrialResult {
  const world = createWorld(baked, settings);
  try {
    const playTick = playWithBots(world, seating);
    const uses = createUseTally();
    const nights: NightResult[] = [];
    beginRun(world);
    while (isUnderWay(world) && world.tick < ticksOf(limitSeconds)) {
      for (let tick = 0; tick < TICK_RATE && isUnderWay(world); tick++) {
        const wasNight = world.phase === 'night';
        const { day } = world;
        playTick();
        for (const { hero } of world.players) countUses(uses, hero);
        if (wasNight && world.day === day) noteNight(nights, world);
      }
      watch?.(world);
      world.notices.length = 0;
    }
    return resultOf(world, uses, nights);
  } finally {
    freeWorld(world);
  }
}
