import { renderUnicodeCompact } from 'uqr';
import { expect, test, vi } from 'vitest';
import { greet } from './greeting.ts';

vi.mock('node:os', async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({
    lo: [{ family: 'IPv4', address: '127.0.0.1', internal: true }],
    wifi: [{ family: 'IPv4', address: '192.168.1.20', internal: false }],
  }),
}));

const LAN = 'http://192.168.1.20:81/';

test.each([
  ['::', undefined, ['http://localhost:81/', LAN], LAN],
  [
    '0.0.0.0',
    'https://games.example/',
    ['http://localhost:81/', LAN, 'https://games.example/'],
    'https://games.example/',
  ],
  ['::1', undefined, ['http://[::1]:81/'], 'http://[::1]:81/'],
])(
  'on %s with the public URL %s, the links are printed, and a QR code of the furthest',
  (address, publicUrl, links, coded) => {
    const printed = greet(
      { name: 'Keep', publicUrl },
      { address, family: address.includes(':') ? 'IPv6' : 'IPv4', port: 81 },
    );
    expect(printed.match(/http\S+/g)).toEqual([...links, `${links[0]}admin`]);
    expect(printed.replace(/^ {2}/gm, '')).toContain(renderUnicodeCompact(coded, { border: 2 }));
  },
);
