import { expect } from 'vitest';
import { freePort, LOOPBACK, startProgram } from './programs.ts';

/** Runs the project's Caddyfile in front of two game processes, until the test ends. Gives the game's address. */
export async function startCaddy([first, second]: readonly number[], path: string): Promise<string> {
  const home = process.env.CADDY_HOME;
  const domain = `localhost:${await freePort()}`;
  await startProgram(['caddy', 'run'], /serving initial configuration/, {
    cwd: home,
    env: {
      PATH: process.env.PATH,
      XDG_DATA_HOME: home,
      XDG_CONFIG_HOME: home,
      DUSKHOLD_DOMAIN: domain,
      DUSKHOLD_PATH: path,
      GAME1: `${LOOPBACK}:${first}`,
      GAME2: `${LOOPBACK}:${second}`,
    },
  });
  const url = `https://${domain}${path}/`;
  await expect.poll(async () => (await fetch(`${url}healthz`)).status).toBe(200);
  return url;
}
