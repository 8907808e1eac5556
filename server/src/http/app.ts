import { STATUS_CODES } from 'node:http';
import { basename, dirname } from 'node:path';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { type AdminOptions, adminRoutes } from '#server/admin/routes.ts';
import { LIMITS } from '#server/room/limits.ts';
import type { Storage } from '#server/store/keeper.ts';
import { saveRoutes } from '#server/store/routes.ts';
import type { ServerFacts } from '#shared/net/door.ts';
import { VERSION } from '#shared/net/version.ts';
import { isFromThisComputer } from './links.ts';
import { Matchmaking, type MatchmakingRules } from './matchmaking.ts';
import { Refused } from './refused.ts';
import type { Services } from './services.ts';

export interface AppOptions extends MatchmakingRules, AdminOptions {
  readonly storage: Storage;
  /** The built client. */
  readonly clientDir: string;
  /** By which friends reach the server, if the host has said. */
  readonly publicUrl?: string;
  readonly processName?: string;
}

/** Nothing here may assume TLS: on a LAN the link is plain http, where browsers refuse or warn of such headers. */
function securityHeaders(dialsOtherPorts: boolean): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        connectSrc: dialsOtherPorts ? ["'self'", 'ws:'] : ["'self'"],
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

function clientFiles(clientDir: string): RequestHandler {
  return expressStaticGzip(clientDir, {
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      setHeaders: (response, path) => {
        const namedByContent = basename(dirname(path)) === 'assets';
        response.setHeader('Cache-Control', namedByContent ? 'public, max-age=31536000, immutable' : 'no-cache');
      },
    },
  });
}

function answerErrors({ meters }: Services, log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number }, _request, response, next) => {
    if (response.headersSent) return next(error);
    const status = error.status ?? 500;
    if (status === 500) log.error({ err: error }, 'request fault');
    else if (error instanceof Refused) meters.refuse('join', error.reason);
    else meters.refuse('request', String(status));
    response.removeHeader('Content-Encoding');
    response.status(status).type('json');
    response.json({ error: error instanceof Refused ? error.message : STATUS_CODES[status] });
  };
}

function matchmakingRoutes(services: Services, rules: MatchmakingRules): Router {
  const matchmaking = new Matchmaking(services, rules);
  const json = express.json({ limit: LIMITS.requestBytes });
  const list: RequestHandler = async (request, response) => {
    response.json(await matchmaking.list(request.body, services.addressOf(request)));
  };
  const router = Router();
  router.route('/rooms').get(list).post(json, list);
  router.post('/matchmake/:method/:target', json, async (request, response) => {
    const { params, body, hostname } = request;
    if (body === undefined) throw new Refused('malformed', 'Send the options as application/json.');
    const caller = { address: services.addressOf(request), hostname };
    response.json(await matchmaking.answer(params.method, params.target, body, caller));
  });
  return router;
}

/** Every HTTP route. None sends CORS headers and matchmaking takes only JSON, so other sites' pages cannot use them. */
export function createApp(services: Services, options: AppOptions, networkLinks: () => string[]): Express {
  const { cluster, reception } = services;
  const { name, password, publicUrl, processName } = options;
  const facts: ServerFacts = { name, hasPassword: password !== undefined };
  const app = express();
  app.use(securityHeaders(cluster.link !== 'alone' && !processName), (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  app.get('/healthz', (_request, response) => void response.json({ ok: true, version: VERSION }));
  // Ready even without Redis: were every process to say no, the proxy would stop serving what still works.
  app.get('/readyz', (_request, response) => {
    response.status(reception.isDraining ? 503 : 200).json({ ready: !reception.isDraining, cluster: cluster.link });
  });
  app.get('/about', (_request, response) => void response.json(facts));
  app.get('/links', (request, response) => {
    response.json(publicUrl ? [publicUrl] : isFromThisComputer(request) ? networkLinks() : []);
  });
  app.use(matchmakingRoutes(services, options));
  app.use(saveRoutes(services, options.storage, facts), adminRoutes(services, options), clientFiles(options.clientDir));
  app.use((_request, _response, next) => next({ status: 404 }));
  app.use(answerErrors(services, options.log));
  return app;
}
