import express, { type RequestHandler, Router } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Desk } from '#server/cluster/cluster.ts';
import { Guesses } from '#server/http/guesses.ts';
import type { Services } from '#server/http/services.ts';
import { LIMITS } from '#server/room/limits.ts';
import { playerText } from '#server/room/messages.ts';
import { isSameSecret } from '#server/room/secrets.ts';
import type { AdminAction, AdminStatus } from '#shared/net/admin.ts';
import { MAX_CHAT_LENGTH } from '#shared/net/commands.ts';
import { VERSION } from '#shared/net/version.ts';
import { mergeHistories } from './history.ts';
import { askEach } from './office.ts';

export interface AdminOptions {
  readonly name: string;
  readonly adminToken: string;
  readonly log: Logger;
}

const id = z.string().max(64);

const ActionSchema: z.ZodType<AdminAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('announce'), text: playerText(MAX_CHAT_LENGTH), room: id.optional() }),
  z.object({ type: z.literal(['kick', 'ban']), room: id, player: id }),
  z.object({ type: z.literal('close'), room: id }),
  z.object({ type: z.literal('unban'), browser: id }),
]);

/** The token comes in a header and never in a cookie, so no other site's page can act with it. */
function requireToken({ cluster, meters, addressOf }: Services, { adminToken, log }: AdminOptions): RequestHandler {
  const guesses = new Guesses(cluster, 'tokens');
  return async (request, response, next) => {
    const address = addressOf(request);
    const isRight = isSameSecret(request.get('authorization') ?? '', `Bearer ${adminToken}`);
    const mayGuess = isRight ? await guesses.allow(address) : await guesses.spend(address);
    if (isRight && mayGuess) return next();
    meters.refuse('admin', mayGuess ? 'token' : 'tooMany');
    if (!mayGuess) return void response.status(429).json({ error: 'Too many wrong tokens. Try again later.' });
    log.warn({ address }, 'wrong admin token');
    response.status(401).set('WWW-Authenticate', 'Bearer').json({ error: 'The admin token is missing or wrong.' });
  };
}

async function everyDesk({ desk, cluster }: Services): Promise<Desk[]> {
  return [desk, ...(await cluster.peers()).map((peer) => peer.desk)];
}

async function readStatus(services: Services, name: string): Promise<AdminStatus> {
  const reports = await askEach(await everyDesk(services), (desk) => desk.report());
  return {
    name,
    version: VERSION,
    link: services.cluster.link,
    processes: reports
      .map(({ samples: _samples, ...process }) => process)
      .toSorted((a, b) => a.name.localeCompare(b.name)),
    samples: mergeHistories(reports.map(({ samples }) => samples)),
    bans: services.bans.list.bans,
  };
}

function takeAction(services: Services, log: Logger): RequestHandler {
  return async (request, response) => {
    const { data: action, error } = ActionSchema.safeParse(request.body);
    if (!action) return void response.status(400).json({ error: `That will not do: ${error.issues[0].message}.` });
    const isDone = (await askEach(await everyDesk(services), (desk) => desk.act(action))).includes(true);
    if (!isDone) return void response.status(404).json({ error: 'That room, player or ban is gone, or out of reach.' });
    log.info({ action: action.type, address: services.addressOf(request) }, 'admin action');
    response.json({ ok: true });
  };
}

/** All that needs the admin token. The page itself holds nothing, and is served as any other file. */
export function adminRoutes(services: Services, options: AdminOptions): Router {
  const { registry } = services.meters;
  const guard = requireToken(services, options);
  const json = express.json({ limit: LIMITS.requestBytes });
  return Router({ strict: true })
    .get('/metrics', guard, async (_request, response) => {
      response.type(registry.contentType).send(await registry.metrics());
    })
    .get('/admin/status', guard, async (_request, response) => {
      response.json(await readStatus(services, options.name));
    })
    .post('/admin/actions', guard, json, takeAction(services, options.log))
    .get('/admin/', (_request, response) => response.redirect('../admin'))
    .get('/admin', (request, _response, next) => {
      request.url = '/admin.html';
      next();
    });
}
