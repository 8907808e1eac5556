import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, expect, type Page } from '@playwright/test';
import { program } from 'commander';
import type { GraphicsChoice } from '#client/settings/settings.ts';
import { layCourse } from '#shared/content/escape/lay-course.ts';
import { anglesTo, flatDistance, type Vec3, vec3 } from '#shared/core/math.ts';
import { findBrowser, SOFTWARE_WEBGL_FLAGS } from '../e2e/browser.ts';
import { type BuiltServer, startBuiltServer } from '../e2e/built-server.ts';
import { Player } from '../e2e/player.ts';

const STAGING_SIZE = { width: 480, height: 270 };
const PICTURE_SIZE = { width: 1280, height: 720 };
const PATIENCE_MS = 300_000;
const JPEG_QUALITY = 84;
/** How much of the first day the bots get to build before its picture. */
const DAY_PERCENT = 42;
/** How far short of the ring the swing is stopped for its picture, and how the camera then turns from its line. */
const SWING = { metresShort: 5, turn: -0.5, pitch: 0.02 } as const;

interface Studio {
  readonly server: BuiltServer;
  readonly player: Player;
}

/** Getting somewhere takes many frames and a picture only a few, so the game is staged on low and reloaded on high. */
async function chooseGraphics(page: Page, graphics: GraphicsChoice): Promise<void> {
  await page.evaluate((saved) => localStorage.setItem('duskhold.settings', saved), JSON.stringify({ graphics }));
  await page.setViewportSize(STAGING_SIZE);
}

async function openRoom({ server, player }: Studio, bots: number): Promise<{ stop(): Promise<void> }> {
  await chooseGraphics(player.page, 'low');
  await player.enter('Kaede', server.url);
  const party = server.addBots(await player.read(({ session }) => session.room.roomId), bots);
  await expect
    .poll(() => player.read(({ session }) => session.state.players.size), { timeout: PATIENCE_MS })
    .toBe(bots + 1);
  await player.send({ type: 'start' });
  return party;
}

async function returnOnHigh(player: Player): Promise<void> {
  await chooseGraphics(player.page, 'high');
  await player.page.reload();
  await player.seated();
  await player.takeControl();
}

async function frame(player: Player, yaw: number, pitch: number): Promise<void> {
  await player.read(({ camera }, to) => void Object.assign(camera, to), { yaw, pitch });
  await player.frames(4);
  await player.page.setViewportSize(PICTURE_SIZE);
  await player.frames(2);
}

/** Swings at a ring, and pauses the room on the way, since the picture takes longer than the whole swing. */
async function swingAndPause(player: Player, from: Vec3, ring: Vec3): Promise<void> {
  await player.send({ type: 'playFrom', from });
  await player.page.waitForFunction(() => window.duskhold?.session.hero.grounded);
  // The camera moves as it turns, so its aim takes a few tries to settle.
  for (let tries = 0; tries < 3; tries++) {
    await player.frames(2);
    const eye = await player.read(({ camera }) => camera.position);
    await player.read(({ camera }, to) => void Object.assign(camera, to), anglesTo(eye, ring));
  }
  await player.frames(2);
  await player.read(
    ({ session }, { start, metres }) => {
      const timer = setInterval(() => {
        if (Math.hypot(session.hero.x - start.x, session.hero.z - start.z) < metres) return;
        session.send({ type: 'pause', paused: true });
        clearInterval(timer);
      });
    },
    { start: from, metres: flatDistance(from, ring) - SWING.metresShort },
  );
  await player.page.mouse.down({ button: 'right' });
  await player.page.getByTestId('paused').waitFor();
  await player.page.addStyleTag({ content: '.interruption { display: none }' });
}

const SCENES: Readonly<Record<string, (studio: Studio) => Promise<{ stop(): Promise<void> } | undefined>>> = {
  async title({ server, player: { page } }) {
    await chooseGraphics(page, 'high');
    await page.goto(server.url);
    await page.getByTestId('title').waitFor();
    await page.setViewportSize(PICTURE_SIZE);
    return undefined;
  },
  async day(studio) {
    const { player } = studio;
    const party = await openRoom(studio, 3);
    await player.page.waitForFunction(
      (percent) => (window.duskhold?.session.state.phasePercent ?? 0) >= percent,
      DAY_PERCENT,
    );
    await returnOnHigh(player);
    await player.teleport(vec3(-13.5, 0.5, 17));
    await player.page.keyboard.press('KeyB');
    await frame(player, 2.62, 0.02);
    return party;
  },
  async night(studio) {
    const { player } = studio;
    const party = await openRoom(studio, 3);
    await player.send({ type: 'siege', monsters: 1000 });
    await player.send({ type: 'weather', raining: true });
    await returnOnHigh(player);
    await player.teleport(vec3(-5.5, 3.2, -15.4));
    await frame(player, -2.75, -0.14);
    await player.page.mouse.down();
    await player.frames(1);
    return party;
  },
  async escape({ server, player }) {
    const [{ from, ring }] = layCourse().trail.passages.flatMap((passage) =>
      passage.by === 'wire' ? { from: passage.from, ring: passage.rings[0] } : [],
    );
    await chooseGraphics(player.page, 'low');
    await player.enter('Kaede', server.url);
    await player.chooseStage('escape');
    await player.send({ type: 'playFrom', from });
    await returnOnHigh(player);
    await swingAndPause(player, from, ring);
    await frame(player, anglesTo(from, ring).yaw + SWING.turn, SWING.pitch);
    return undefined;
  },
};

program
  .description("Takes the documentation's pictures from the built game.")
  .argument('[scenes...]', 'which to take', Object.keys(SCENES))
  .option('--out <folder>', 'where to put them', 'docs/images')
  .action(async (names: string[], { out }: { out: string }) => {
    const unknown = names.find((name) => !Object.hasOwn(SCENES, name));
    if (unknown) program.error(`No scene is called ${unknown}. There are: ${Object.keys(SCENES).join(', ')}.`);
    await mkdir(out, { recursive: true });
    const server = await startBuiltServer();
    const browser = await chromium.launch({ executablePath: findBrowser(), args: [...SOFTWARE_WEBGL_FLAGS] });
    try {
      for (const name of names) {
        const page = await browser.newPage();
        page.setDefaultTimeout(PATIENCE_MS);
        await page.goto(new URL('healthz', server.url).href);
        const party = await SCENES[name]({ server, player: new Player(page) });
        await page.screenshot({ path: join(out, `${name}.jpg`), quality: JPEG_QUALITY });
        await party?.stop();
        await page.close();
      }
    } finally {
      await Promise.all([browser.close(), server.stop()]);
    }
  });
await program.parseAsync();
