import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { createEscape } from '#shared/content/escape/escape.ts';
import { createRoom } from '#shared/session/connect.ts';

function duskhold(...flags) {
  const main = join(import.meta.dirname, 'main.ts');
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('DUSKHOLD_')));
  const child = spawn(process.execPath, ['--import', 'tsx', main, '--host', '127.0.0.1', ...flags], { env });
  onTestFinished(() => child.kill('SIGKILL'));
  return child;
}

test('the command prints a link, keeps an admin token, reads checkpoints, explains a taken port and shuts down cleanly', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'duskhold-data-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const checkpointsFile = join(dataDir, 'checkpoints.json');
  const checkpoints = createEscape().route.checkpoints.slice(1, 3);
  writeFileSync(checkpointsFile, JSON.stringify(checkpoints));
  const server = duskhold('--port', '0', '--data-dir', dataDir, '--checkpoints-file', checkpointsFile);
  const printed = String(await once(server.stdout, 'data'));
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed);

  const tokenFile = join(dataDir, 'admin-token');
  const token = readFileSync(tokenFile, 'utf8').trim();
  expect([printed.includes(tokenFile), printed.includes(token), statSync(tokenFile).mode & 0o077]).toEqual([
    true,
    false,
    0,
  ]);
  expect((await fetch(`${url}metrics`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(200);

  const second = duskhold('--port', port, '--data-dir', dataDir);
  const [complaint, [code]] = await Promise.all([text(second.stderr), once(second, 'exit')]);
  expect([complaint, code]).toEqual([`error: Port ${port} is in use. Choose another with --port.\n`, 1]);
  expect(readFileSync(tokenFile, 'utf8').trim()).toBe(token);

  const session = await createRoom(url, { name: 'Ada', identity: 'Ada', stage: 'escape' });
  onTestFinished(() => session.leave());
  expect(session.checkpoints).toEqual(checkpoints);
  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
  await expect.poll(() => session.status).toEqual({ kind: 'closed', message: 'The server has shut down.' });
});
