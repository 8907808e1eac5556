import { expect, vi } from 'vitest';
import { adminStatus } from '#server/admin/testing.ts';
import type { Session } from '#shared/session/session.ts';
import { startCaddy } from './caddy.ts';
import { enter, type Game, startGame } from './game.ts';
import { type Postgres, startPostgres } from './postgres.ts';
import { type Redis, startRedis } from './redis.ts';

/** What the compose file's cluster profile starts, as native processes. */
export interface Topology {
  /** Through Caddy, with TLS. */
  readonly url: string;
  readonly redis: Redis;
  readonly postgres: Postgres;
  readonly games: readonly Game[];
  /** As `enter`, through Caddy, but with the request for a seat answered by the given process, where Caddy would choose. One at a time. */
  readonly enterBy: (index: number, name: string, code?: string) => Promise<Session>;
  /** Starts a process again that has ended. */
  readonly restart: (index: number) => Promise<Game>;
}

export async function startTopology(flags: readonly string[] = [], path = '/games/dusk'): Promise<Topology> {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const common = ['--redis-url', redis.url, '--database-url', postgres.url, '--trust-proxy', 'loopback', ...flags];
  const start = (index: number, port = 0): Promise<Game> =>
    startGame([...common, '--process-name', `game${index + 1}`, '--port', String(port)]);
  const games = await Promise.all([start(0), start(1)]);
  const ports = games.map(({ port }) => port);
  const url = await startCaddy(ports, path);
  for (const game of games) await expect.poll(async () => (await adminStatus(game.url)).processes.length).toBe(2);
  const enterBy = (index: number, name: string, code?: string): Promise<Session> => {
    const send = fetch;
    vi.spyOn(globalThis, 'fetch').mockImplementation((target, init) => {
      const address = target instanceof Request ? target.url : String(target);
      return send(address.replace(`${url}matchmake/`, `${games[index].url}matchmake/`), init);
    });
    return enter(url, name, code).finally(() => vi.mocked(fetch).mockRestore());
  };
  return { url, redis, postgres, games, enterBy, restart: (index) => start(index, ports[index]) };
}
