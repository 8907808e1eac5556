import { positionAt } from '#server/sim/horde/history.ts';
import type { World } from '#server/sim/world.ts';
import { distance, flatDistance, lerp, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_RATE, TICK_SECONDS } from '#shared/core/ticks.ts';
import { HordeReplica } from '#shared/net/horde-stream/replica.ts';
import { isAlive } from '#shared/net/monster-columns.ts';

const NEAR_METRES = 15;
const FAR_METRES = 60;
/** Each client draws on one tick in this many, which shares no factor with the ticks between patches. */
const TICKS_PER_LOOK = 7;
const TALLY = { bucketMetres: 0.002, buckets: 5000 } as const;

export interface Accuracy {
  /** Metres between drawn and true positions at the same moment: within 15 m of the viewer, and from there to 60 m. */
  readonly nearErrorP99: number;
  readonly farErrorP99: number;
  /** Within 15 m of any bot, at the emptiest moment. */
  readonly fewestNearBots: number;
  /** Within 15 m of one bot, on average. */
  readonly nearEachBot: number;
  /** The most that the drawing was behind the newest patch. */
  readonly maxLagMs: number;
  /** Times that a client did not know of a living monster. */
  readonly missing: number;
}

/** Millions of errors, kept as a count for each small range. */
class Tally {
  total = 0;
  private readonly counts = new Uint32Array(TALLY.buckets);

  add(metres: number): void {
    this.counts[Math.min(Math.ceil(metres / TALLY.bucketMetres), TALLY.buckets - 1)]++;
    this.total++;
  }

  percentile99(): number {
    let left = this.total * 0.99;
    return this.counts.findIndex((count) => (left -= count) <= 0) * TALLY.bucketMetres;
  }
}

class Findings {
  readonly near = new Tally();
  readonly far = new Tally();
  looks = 0;
  fewestNearBots = Infinity;
  maxLagTicks = 0;
  missing = 0;
}

/** Where a monster really was, at a tick with a fraction. */
function truePosition({ horde, tick: now }: World, slot: number, tick: number): Vec3 {
  const whole = Math.floor(tick);
  const from = positionAt(horde, slot, whole, now);
  const to = positionAt(horde, slot, whole + 1, now);
  const share = tick - whole;
  return vec3(lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share));
}

function countNearPlayers({ horde, players }: World): number {
  let count = 0;
  for (let slot = 0; slot < horde.extent; slot++) {
    const at = { x: horde.x[slot], z: horde.z[slot] };
    if (isAlive(horde.state[slot]) && players.some(({ hero }) => flatDistance(hero, at) <= NEAR_METRES)) count++;
  }
  return count;
}

/** Each seat's copy of the horde, fed by the real stream and held against the truth. */
export class Spectators {
  private readonly world: World;
  private readonly replicas: HordeReplica[];
  private newestTick = 0;
  private readonly findings = new Findings();

  constructor(world: World) {
    this.world = world;
    this.replicas = world.players.map(() => new HordeReplica());
  }

  receive(seat: number, packet: Uint8Array): void {
    if (!this.replicas[seat].receive(packet, this.nowMs())) throw new Error('A client refused a horde packet');
    this.newestTick = this.world.tick;
  }

  look(): void {
    const { findings } = this;
    const { players, tick } = this.world;
    if (tick % TICK_RATE === 0)
      findings.fewestNearBots = Math.min(findings.fewestNearBots, countNearPlayers(this.world));
    for (const { member, hero } of players) {
      if ((tick + member.seat) % TICKS_PER_LOOK !== 0) continue;
      const replica = this.replicas[member.seat];
      replica.sample(this.nowMs());
      findings.maxLagTicks = Math.max(findings.maxLagTicks, this.newestTick - replica.tick);
      this.compare(replica, hero);
      findings.looks++;
    }
  }

  accuracy(): Accuracy {
    const { findings } = this;
    return {
      nearErrorP99: findings.near.percentile99(),
      farErrorP99: findings.far.percentile99(),
      fewestNearBots: findings.fewestNearBots,
      nearEachBot: findings.near.total / findings.looks,
      maxLagMs: findings.maxLagTicks * TICK_SECONDS * 1000,
      missing: findings.missing,
    };
  }

  private nowMs(): number {
    return this.world.tick * TICK_SECONDS * 1000;
  }

  private compare(replica: HordeReplica, viewpoint: Vec2): void {
    const { findings } = this;
    const { horde, tick } = this.world;
    for (let slot = 0; slot < horde.extent; slot++) {
      if (!isAlive(horde.state[slot])) continue;
      if (!isAlive(replica.state[slot]) || replica.generation[slot] !== horde.generation[slot]) {
        // Between patches it may only just have emerged.
        if (tick === this.newestTick) findings.missing++;
        continue;
      }
      const truth = truePosition(this.world, slot, replica.tick);
      const metres = flatDistance(truth, viewpoint);
      if (metres > FAR_METRES) continue;
      const error = distance(truth, vec3(replica.x[slot], replica.y[slot], replica.z[slot]));
      (metres <= NEAR_METRES ? findings.near : findings.far).add(error);
    }
  }
}
