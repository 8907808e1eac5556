import type { AddressInfo } from 'node:net';
import { renderUnicodeCompact } from 'uqr';
import { listensEverywhere, networkLinks } from '#server/http/links.ts';
import { VERSION } from '#shared/net/version.ts';
import type { Settings } from './settings.ts';

type Row = readonly [label: string, text: string];

const LABEL_WIDTH = 18;

function ownLinks(listening: AddressInfo): Row[] {
  const { address, family, port } = listening;
  if (!listensEverywhere(listening))
    return [['Play at', `http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`]];
  return [
    ['On this computer', `http://localhost:${port}/`],
    ...networkLinks(listening).map((link): Row => ['On your network', link]),
  ];
}

/** What a host reads once the server is up. The QR code is of the link that reaches furthest. */
export function greet({ name, publicUrl, dev }: Settings, listening: AddressInfo, tokenFile?: string): string {
  const rows = ownLinks(listening);
  const [[, local], [, onNetwork] = rows[0]] = rows;
  if (publicUrl) rows.push(['For everyone', publicUrl]);
  rows.push(['Admin page', `${local}admin`]);
  if (tokenFile) rows.push(['Admin token in', tokenFile]);
  const code = renderUnicodeCompact(publicUrl ?? onNetwork, { border: 2 });
  const lines = rows.map(([label, text]) => `${label}:`.padEnd(LABEL_WIDTH) + text);
  if (dev) lines.push('Dev mode is on: any player can start a siege, skip a wave or edit checkpoints.');
  const body = [...lines, '', ...code.split('\n')].map((line) => line && `  ${line}`);
  return [`${name} is running, on version ${VERSION}.`, ...body].join('\n');
}
