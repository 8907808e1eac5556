import type { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';

/**
 * Who a socket counts as for limits. No header has a say in it. One IPv6 household holds a whole /64, so that is one
 * address.
 */
export function addressOf({ remoteAddress }: Pick<Socket, 'remoteAddress'>): string {
  if (!remoteAddress || !ipaddr.isValid(remoteAddress)) return 'unknown';
  const address = ipaddr.process(remoteAddress);
  return address.kind() === 'ipv4' ? address.toString() : address.toByteArray().slice(0, 8).join('.');
}
