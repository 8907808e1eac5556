import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Cluster } from '#server/cluster/cluster.ts';
import { LIMITS } from '#server/room/limits.ts';

/** Whether the limiter had a point left for this address. */
export function spendPoint(limiter: RateLimiterAbstract, address: string): Promise<boolean> {
  return limiter.consume(address).then(
    () => true,
    () => false,
  );
}

/** Counts each address's wrong guesses at one kind of secret, by the minute and by the hour. */
export class Guesses {
  private readonly minute: RateLimiterAbstract;
  private readonly hour: RateLimiterAbstract;

  constructor(cluster: Cluster, kind: string) {
    this.minute = cluster.limiter(`${kind}-minute`, LIMITS.wrongGuesses);
    this.hour = cluster.limiter(`${kind}-hour`, LIMITS.wrongGuessesHourly);
  }

  /** If not, a right guess must get the same answer as a wrong one. */
  async allow(address: string): Promise<boolean> {
    const counts = await Promise.all([this.minute.get(address), this.hour.get(address)]);
    return counts.every((count) => count?.remainingPoints !== 0);
  }

  /** Counts a wrong guess, and says whether it was within the limit. */
  async spend(address: string): Promise<boolean> {
    // A burst can be judged before any of it is counted. All of it counts for the hour, so that it cannot be repeated.
    const outcomes = await Promise.all([spendPoint(this.minute, address), spendPoint(this.hour, address)]);
    return !outcomes.includes(false);
  }
}
