import { vi } from 'vitest';
import { ADMIN_TOKEN } from '#server/http/testing.ts';
import type { AdminAction, AdminStatus } from '#shared/net/admin.ts';

export const AS_ADMIN: Readonly<Record<string, string>> = { authorization: `Bearer ${ADMIN_TOKEN}` };

export async function adminStatus(url: string): Promise<AdminStatus> {
  return (await (await fetch(`${url}admin/status`, { headers: AS_ADMIN })).json()) as AdminStatus;
}

/** Gives the HTTP status. */
export async function adminAct(url: string, action: AdminAction): Promise<number> {
  const headers = { ...AS_ADMIN, 'content-type': 'application/json' };
  return (await fetch(`${url}admin/actions`, { method: 'POST', headers, body: JSON.stringify(action) })).status;
}

/** Has the requests of `work` say, as a proxy's do, that they are for this address. One at a time. */
export function forwardedFor<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
  const send = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation((target, init) => {
    const headers = new Headers(init?.headers);
    headers.set('x-forwarded-for', address);
    return send(target, { ...init, headers });
  });
  return work().finally(() => spy.mockRestore());
}
