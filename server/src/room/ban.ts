import { createHash } from 'node:crypto';
import type { Ban } from '#shared/net/admin.ts';
import type { Visitor } from './visitor.ts';

/** This computer, for IPv4 and for IPv6. Every player has it behind a tunnel that the server was not told to trust. */
const LOOPBACK = /^(127\.|::\/64$|unknown$)/;

function browserOf({ identity }: Visitor): string {
  return createHash('sha256').update(identity).digest('base64url');
}

/** A new browser is a private window away, so the address is barred too, unless one of `company` shares it. */
export function banOf(visitor: Visitor, company: readonly Visitor[]): Ban {
  const { identity, address, name } = visitor;
  const isShared = company.some((other) => other.address === address && other.identity !== identity);
  return { browser: browserOf(visitor), name, ...(!isShared && !LOOPBACK.test(address) && { address }) };
}

export function isBanned(visitor: Visitor, bans: readonly Ban[]): boolean {
  const browser = browserOf(visitor);
  return bans.some((ban) => ban.browser === browser || ban.address === visitor.address);
}
