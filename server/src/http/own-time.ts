import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { onTestFinished, vi } from 'vitest';

const BEAT_MS = 4;
const SOCKET_CHANNELS = ['net.client.socket', 'net.server.socket'] as const;

/** Follows every socket that this process opens from now on. The result says whether one has yet to read what was sent. */
function watchTraffic(): () => boolean {
  const sockets = new Set<Socket>();
  const note = (message: unknown): void => {
    const { socket } = message as { socket: Socket };
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  };
  for (const name of SOCKET_CHANNELS) subscribe(name, note);
  onTestFinished(() => SOCKET_CHANNELS.forEach((name) => unsubscribe(name, note)));

  return () => {
    const open = [...sockets].filter(({ destroyed }) => !destroyed);
    return open.some(({ connecting, localPort, remotePort, bytesWritten }) => {
      const peer = open.find((other) => other.localPort === remotePort && other.remotePort === localPort);
      return connecting || (peer !== undefined && peer.bytesRead < bytesWritten);
    });
  };
}

/**
 * Gives the rest of a test a clock that moves only once all that was sent has been read. Its server, relay and sessions
 * then meet the link's lag and none of the machine's, and nothing waits for real time. Call it before they are made.
 */
export function keepOwnTime(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'] });
  const isInFlight = watchTraffic();
  let next = setImmediate(function beat(): void {
    next = setImmediate(beat);
    if (!isInFlight()) vi.advanceTimersByTime(BEAT_MS);
  });
  onTestFinished(() => {
    clearImmediate(next);
    vi.useRealTimers();
  });
}

/** Waits by the test's own clock, where it keeps one. */
export function passTime(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Looks on every beat of the test's own clock, and settles when it is so or the time is up. */
export async function passTimeUntil(isSo: () => unknown, limitMs = 60_000): Promise<void> {
  const endMs = performance.now() + limitMs;
  while (!isSo() && performance.now() < endMs) await passTime(BEAT_MS);
}
