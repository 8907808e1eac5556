import express, { type Request, Router } from 'express';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import { spendPoint } from '#server/http/guesses.ts';
import { Refused } from '#server/http/matchmaking.ts';
import type { Services } from '#server/http/services.ts';
import { LIMITS } from '#server/room/limits.ts';
import { digestOf } from '#server/room/secrets.ts';
import { STAGE_IDS } from '#shared/content/stages.ts';
import { reasonOf } from './database.ts';
import type { Storage } from './keeper.ts';

/** By address. */
export const LOOK_UPS = { points: 120, duration: 60 } as const;
const LISTED_GAMES = 12;

const AskerSchema = z.object({ identity: z.string() });

export function saveRoutes({ addressOf }: Services, { saves, leaderboards, log }: Storage): Router {
  const lookUps = new RateLimiterMemory(LOOK_UPS);
  const lookUp = async <Found>(request: Request, read: () => Promise<Found>): Promise<Found> => {
    if (!(await spendPoint(lookUps, addressOf(request)))) throw new Refused('tooMany');
    return read().catch((error: unknown) => {
      log.warn({ reason: reasonOf(error) }, 'saves unreadable');
      throw new Refused('unavailable');
    });
  };
  const router = Router();
  // Posted, since an address ends up in logs and the identity is a secret.
  router.post('/saves', express.json({ limit: LIMITS.requestBytes }), async (request, response) => {
    const asker = AskerSchema.safeParse(request.body).data;
    if (!asker) throw new Refused('malformed');
    response.json(await lookUp(request, () => saves.listFor(digestOf(asker.identity), LISTED_GAMES)));
  });
  router.get('/leaderboards/:stage', async (request, response, next) => {
    const stage = STAGE_IDS.find((id) => id === request.params.stage);
    if (stage) response.json(await lookUp(request, () => leaderboards.read(stage)));
    else next();
  });
  return router;
}
