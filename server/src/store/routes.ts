import express, { type Request, type RequestHandler, Router } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import { spendPoint } from '#server/http/guesses.ts';
import { Refused } from '#server/http/refused.ts';
import type { Services } from '#server/http/services.ts';
import { LIMITS } from '#server/room/limits.ts';
import { digestOf } from '#server/room/secrets.ts';
import { STAGE_IDS } from '#shared/content/stages.ts';
import type { ServerFacts } from '#shared/net/door.ts';
import type { RankedRun } from '#shared/net/saves.ts';
import { reasonOf } from './database.ts';
import type { Storage } from './keeper.ts';

/** By address. */
export const LOOK_UPS = { points: 120, duration: 60 } as const;
const LISTED_GAMES = 12;

const AskerSchema = z.object({ identity: z.string().transform(digestOf) });

function withoutNames(run: RankedRun): RankedRun {
  return { ...run, names: run.names.map(() => 'Ninja') };
}

export function saveRoutes({ addressOf, directory }: Services, storage: Storage, { hasPassword }: ServerFacts): Router {
  const { saves, leaderboards, log } = storage;
  const lookUps = new RateLimiterMemory(LOOK_UPS);
  const lookUp = async <Found>(request: Request, read: () => Promise<Found>): Promise<Found> => {
    if (!(await spendPoint(lookUps, addressOf(request)))) throw new Refused('tooMany');
    return read().catch((error: unknown) => {
      log.warn({ reason: reasonOf(error) }, 'saves unreadable');
      throw new Refused('unavailable');
    });
  };
  // Taking the password here would be one more place to guess it, and a page that has been reloaded no longer has it.
  const hasPlayed = async (identity: string): Promise<boolean> =>
    directory.rooms().some(([, { door }]) => door.known.has(identity)) || saves.hasAnyGame(identity);
  const showBoard: RequestHandler = async (request, response, next) => {
    const stage = STAGE_IDS.find((id) => id === request.params.stage);
    if (!stage) return next();
    const asker = AskerSchema.safeParse(request.body).data;
    const read = async (): Promise<RankedRun[]> => {
      const runs = await leaderboards.read(stage);
      return !hasPassword || (asker && (await hasPlayed(asker.identity))) ? runs : runs.map(withoutNames);
    };
    response.json(await lookUp(request, read));
  };
  // An identity is posted, since an address ends up in logs and the identity is a secret.
  const json = express.json({ limit: LIMITS.requestBytes });
  const router = Router();
  router.post('/saves', json, async (request, response) => {
    const asker = AskerSchema.safeParse(request.body).data;
    if (!asker) throw new Refused('malformed');
    response.json(await lookUp(request, () => saves.listFor(asker.identity, LISTED_GAMES)));
  });
  router.route('/leaderboards/:stage').get(showBoard).post(json, showBoard);
  return router;
}
