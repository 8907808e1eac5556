import type { SpawnOptions } from 'node:child_process';
import { expect } from 'vitest';
import { type Game, startServing } from './game.ts';
import { cleanEnvironment, run } from './programs.ts';

/** Has an installed command serve both pages, and its own bots join a room there. It is left running. */
export async function expectHosting(
  command: readonly string[],
  options: Pick<SpawnOptions, 'cwd' | 'env'>,
): Promise<Game> {
  const env = { ...cleanEnvironment(), ...options.env, DUSKHOLD_PORT: '0' };
  const game = await startServing(command, { ...options, env });
  expect(game.output()).toMatch(/[▀▄█]{7}/);
  for (const page of ['', 'admin']) {
    const script = /type="module".* src="(.+?)"/.exec(await (await fetch(game.url + page)).text())?.[1];
    const { status, headers } = await fetch(new URL(String(script), game.url));
    expect([status, headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  }
  const visit = ['bots', '--url', game.url, '--count', '2', '--seconds', '1', '--json'];
  expect(JSON.parse(await run([...command, ...visit], { ...options, env }))).toMatchObject({ joined: 2, dropped: 0 });
  return game;
}
