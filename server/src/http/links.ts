import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export function listensEverywhere({ address }: AddressInfo): boolean {
  return address === '::' || address === '0.0.0.0';
}

/** The links by which others on this computer's networks reach a server. */
export function networkLinks(listening: AddressInfo): string[] {
  if (!listensEverywhere(listening)) return [];
  return Object.values(networkInterfaces())
    .flatMap((faces) => faces ?? [])
    .filter((face) => face.family === 'IPv4' && !face.internal)
    .map((face) => `http://${face.address}:${listening.port}/`);
}

/**
 * Whether a request comes from a page on this very computer. A proxy or a tunnel connects from here too, but
 * names another host or says whom it forwards for.
 */
export function isFromThisComputer({ socket, headers }: IncomingMessage): boolean {
  const forwarded = ['forwarded', 'x-forwarded-for', 'x-real-ip'].some((name) => name in headers);
  const local = /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '');
  return local && !forwarded && /^(localhost|127\.0\.0\.1|\[::1\]):\d+$/.test(headers.host ?? '');
}
