import { STATUS_CODES } from 'node:http';
import { basename, dirname } from 'node:path';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import helmet from 'helmet';
import type { Logger } from 'pino';
import type { Directory } from '#server/room/directory.ts';
import { LIMITS } from '#server/room/limits.ts';
import { isSameSecret } from '#server/room/secrets.ts';
import { VERSION } from '#shared/net/version.ts';
import { addressOf } from './address.ts';
import { isFromThisComputer } from './links.ts';
import { Matchmaking, type MatchmakingRules, Refused } from './matchmaking.ts';
import { createMetrics } from './metrics.ts';

export interface AppOptions extends MatchmakingRules {
  readonly adminToken: string;
  /** The built client. */
  readonly clientDir: string;
  readonly log: Logger;
}

/** Nothing here may assume TLS: on a LAN the link is plain http, where browsers refuse or warn of such headers. */
function securityHeaders(): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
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

function metricsRoute(directory: Directory, adminToken: string): RequestHandler {
  const registry = createMetrics(directory);
  return async (request, response) => {
    if (isSameSecret(request.get('authorization') ?? '', `Bearer ${adminToken}`)) {
      response.type(registry.contentType).send(await registry.metrics());
    } else {
      response.status(401).set('WWW-Authenticate', 'Bearer').json({ error: 'This needs the admin token.' });
    }
  };
}

function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: Error & { status?: number }, _request, response, next) => {
    if (response.headersSent) return next(error);
    const status = error.status ?? 500;
    if (status === 500) log.error({ err: error }, 'request fault');
    response.removeHeader('Content-Encoding');
    response.status(status).type('json');
    response.json({ error: error instanceof Refused ? error.message : STATUS_CODES[status] });
  };
}

/** Every HTTP route. None sends CORS headers and matchmaking takes only JSON, so other sites' pages cannot use them. */
export function createApp(directory: Directory, options: AppOptions, links: () => string[]): Express {
  const matchmaking = new Matchmaking(directory, options);
  const app = express();
  app.use(securityHeaders(), (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  app.get('/healthz', (_request, response) => void response.json({ ok: true, version: VERSION }));
  app.get('/metrics', metricsRoute(directory, options.adminToken));
  app.get('/rooms', (_request, response) => void response.json(directory.listings()));
  app.get('/links', (request, response) => void response.json(isFromThisComputer(request) ? links() : []));
  app.post('/matchmake/:method/:target', express.json({ limit: LIMITS.requestBytes }), async (request, response) => {
    const { params, body, socket } = request;
    if (body === undefined) throw new Refused('malformed', 'Send the options as application/json.');
    response.json(await matchmaking.answer(params.method, params.target, body, addressOf(socket)));
  });
  app.use(clientFiles(options.clientDir));
  app.use((_request, _response, next) => next({ status: 404 }));
  app.use(answerErrors(options.log));
  return app;
}
