/* oxlint-disable no-await-in-loop -- moments are timed one at a time */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import type { StageId } from '#shared/content/stages.ts';
import { findBrowser, SOFTWARE_WEBGL_FLAGS } from '../e2e/browser.ts';
import { startBuiltServer } from '../e2e/built-server.ts';
import { Player } from '../e2e/player.ts';
import { LARGE_SIEGE, saveLargeFort, startLargeSiege } from './loading/large-siege.ts';
import { PageClock } from './loading/page-clock.ts';

/** Small, since painting pixels in software says nothing about loading. */
const VIEWPORT = { width: 320, height: 180 } as const;
const STAGE_ORDER: readonly StageId[] = ['escape', 'hunt', 'frontier', 'dungeon', 'defense'];

type Time = (name: string, work: () => Promise<void>) => Promise<void>;

const { profiles } = parseArgs({ options: { profiles: { type: 'string' } } }).values;
const rows: Record<string, Record<string, number>> = {};

/** Each visit has a browser of its own, with nothing cached. */
async function visit(play: (player: Player, time: Time) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...SOFTWARE_WEBGL_FLAGS] });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    page.setDefaultTimeout(120_000);
    // So that the page's process, whose time is read, is the one that the game will load into.
    await page.goto(new URL('healthz', server.url).href);
    const clock = await PageClock.of(browser, page);
    await play(new Player(page), async (name, work) => {
      const { wall, script, webgl, shaders } = await clock.time(work, profiles && join(profiles, `${name}.cpuprofile`));
      rows[name] = { 'by the clock': wall, script, WebGL: webgl, shaders };
    });
  } finally {
    await browser.close();
  }
}

/** Waits for a frame of play on this stage. */
async function playable(player: Player, stage: StageId): Promise<void> {
  await player.page.waitForFunction((id) => window.duskhold?.session.stage === id, stage);
  await player.frames(1);
}

async function enter(player: Player, link: string): Promise<void> {
  await player.enter('Kaede', link);
  await playable(player, 'defense');
}

async function timeStages(player: Player, time: Time): Promise<void> {
  await time('Link to the lobby', () => enter(player, server.url));
  for (const stage of STAGE_ORDER) {
    await time(`Change to ${stage}`, async () => {
      await player.send({ type: 'configure', settings: { stage } });
      await playable(player, stage);
    });
  }
}

async function timeLateJoin(player: Player, time: Time): Promise<void> {
  const { code, monsters, pieces } = LARGE_SIEGE;
  const leader = await startLargeSiege(server.url);
  await time(`Link to ${monsters} monsters and ${pieces} pieces`, () => enter(player, `${server.url}?room=${code}`));
  const found = await player.read(({ session }) => [session.monsters.extent, session.state.pieces.size]);
  await leader.leave();
  if (Math.min(found[0] / monsters, found[1] / pieces) < 0.95)
    throw new Error('The siege was smaller than it should be');
}

const dataDir = mkdtempSync(join(tmpdir(), 'duskhold-'));
await saveLargeFort(dataDir);
const server = await startBuiltServer(['--dev', '--data-dir', dataDir]);
try {
  await visit(timeStages);
  await visit(timeLateJoin);
} finally {
  console.table(rows);
  await server.stop();
  rmSync(dataDir, { recursive: true });
}
