import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { createRandom } from '#shared/core/random.ts';

const LOOPBACK = '127.0.0.1';

export interface Lag {
  readonly roundTripMs: number;
  /** A round trip is up to this much longer or shorter. */
  readonly jitterMs: number;
}

/** The link on which prediction is judged. */
export const POOR_LINK: Lag = { roundTripMs: 150, jitterMs: 30 };
export const NO_LAG: Lag = { roundTripMs: 0, jitterMs: 0 };

export interface Relay {
  readonly url: string;
  /** Ends every connection, and each new one, until `restore`. */
  cut(): void;
  /** The open connections pass nothing more and neither end is told, as when a cable is pulled. New ones work. */
  stall(): void;
  restore(): void;
  close(): Promise<void>;
}

/** Holds each chunk for its own delay, and never lets one overtake another. */
function forward(from: Socket, to: Socket, delayMs: () => number, isStalled: () => boolean): void {
  const waiting: { dueMs: number; chunk: Buffer | undefined }[] = [];
  const deliver = (): void => {
    while (waiting.length > 0 && waiting[0].dueMs <= performance.now()) {
      const chunk = waiting.shift()?.chunk;
      if (isStalled()) continue;
      if (chunk) to.write(chunk);
      else to.end();
    }
    if (waiting.length > 0) setTimeout(deliver, waiting[0].dueMs - performance.now());
  };
  const hold = (chunk?: Buffer): void => {
    if (waiting.push({ dueMs: performance.now() + delayMs(), chunk }) === 1) deliver();
  };
  from.on('data', hold);
  from.on('close', () => hold());
  from.on('error', () => from.destroy());
}

/** A TCP relay for tests, in front of a server on this machine's loopback. */
export async function startRelay(port: number, lag: Lag, seed = 1): Promise<Relay> {
  const random = createRandom(seed);
  const delayMs = (): number => (lag.roundTripMs + random.range(-lag.jitterMs, lag.jitterMs)) / 2;
  const sockets = new Set<Socket>();
  const stalled = new WeakSet<Socket>();
  let isCut = false;

  const server = createServer({ noDelay: true }, (near) => {
    if (isCut) return void near.destroy();
    const far = connect({ port, host: LOOPBACK, noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.once('close', () => sockets.delete(from));
      forward(from, to, delayMs, () => stalled.has(near) || stalled.has(far));
    }
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  const cut = (): void => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    cut,
    stall: (): void => sockets.forEach((socket) => stalled.add(socket)),
    restore: (): void => void (isCut = false),
    close: async (): Promise<void> => {
      cut();
      await once(server.close(), 'close');
    },
  };
}
