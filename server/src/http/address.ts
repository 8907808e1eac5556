import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

const IPV6_NETWORK_BITS = 64;

/** Who a socket counts as for limits and bans. One IPv6 household holds a whole /64, so that is one address. */
export function addressOf({ remoteAddress }: Pick<Socket, 'remoteAddress'>): string {
  if (!remoteAddress || !ipaddr.isValid(remoteAddress)) return 'unknown';
  const address = ipaddr.process(remoteAddress);
  if (address.kind() === 'ipv4') return address.toString();
  const network = ipaddr.fromByteArray(address.toByteArray().fill(0, IPV6_NETWORK_BITS / 8));
  return `${network.toString()}/${IPV6_NETWORK_BITS}`;
}

/** The proxies whose `X-Forwarded-For` is believed. No other header, and nobody else's, has a say in an address. */
export class Proxies {
  private readonly trust: (address: string, hop: number) => boolean;

  /** Throws on one that is no address, range or name of ranges. */
  constructor(trusted: readonly string[]) {
    this.trust = proxyAddress.compile([...trusted]);
  }

  isTrusted({ remoteAddress }: Socket): boolean {
    return remoteAddress !== undefined && this.trust(remoteAddress, 0);
  }

  /** The nearest hop that is not trusted. Whatever a client writes in the header itself lies beyond that. */
  addressOf(request: IncomingMessage): string {
    return addressOf({ remoteAddress: proxyAddress(request, this.trust) });
  }
}
