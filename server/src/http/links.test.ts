import type { IncomingMessage } from 'node:http';
import { expect, it, vi } from 'vitest';
import { isFromThisComputer, networkLinks } from './links.ts';

vi.mock('node:os', () => ({
  networkInterfaces: () => ({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [
      { address: '192.0.2.4', family: 'IPv4', internal: false },
      { address: 'fe80::1', family: 'IPv6', internal: false },
    ],
  }),
}));

it('lists a link for each network, unless the server keeps to one address', () => {
  expect(networkLinks({ address: '::', family: 'IPv6', port: 80 })).toEqual(['http://192.0.2.4:80/']);
  expect(networkLinks({ address: '127.0.0.1', family: 'IPv4', port: 80 })).toEqual([]);
});

it.each([
  ['::ffff:127.0.0.1', { host: 'localhost:2567' }, true],
  ['::1', { host: '[::1]:2567' }, true],
  ['192.0.2.9', { host: 'localhost:2567' }, false],
  ['127.0.0.1', { host: 'games.example' }, false],
  ['127.0.0.1', { host: '127.0.0.1:2567', 'x-forwarded-for': '192.0.2.9' }, false],
])('takes a request from %s with %o as from this computer: %s', (remoteAddress, headers, expected) => {
  expect(isFromThisComputer({ socket: { remoteAddress }, headers } as unknown as IncomingMessage)).toBe(expected);
});
