import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { program } from 'commander';
import { layCourse } from '#shared/content/escape/lay-course.ts';
import { createHunt } from '#shared/content/hunt/hunt.ts';
import { anglesTo, directionOf, flatDistance, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { findBrowser, SOFTWARE_WEBGL_FLAGS } from '../e2e/browser.ts';
import { type BuiltServer, startBuiltServer } from '../e2e/built-server.ts';
import { Player } from '../e2e/player.ts';
import { closeShutter, drawLastFrame } from '../e2e/shutter.ts';
import { playBossScene, playDungeonScene } from './dungeon-scene.ts';
import { playFrontierScene } from './frontier-scene.ts';
import { playRoomsScene } from './rooms-scene.ts';

const PICTURE_SIZE = { width: 1280, height: 720 };
const PATIENCE_MS = 300_000;
const FRAME_MS = 33;
const JPEG_QUALITY = 84;
/** Signs' cards cover the view. Drawing in software starves the server, which the game reports as a poor link. */
const UNPICTURED = '.signs, [data-testid=link-warning] { display: none }';
const BOTS = 3;
/** Until a banner and a sign have gone. */
const BANNER_MS = 9000;
/** How much of the first day the bots get to build before its picture. */
const DAY_PERCENT = 45;
/** The ground soaks, the horde marches, and the hero swings out from the north gate at a pillar of the torii. */
const NIGHT = {
  soakMs: 12_000,
  marchMs: 4500,
  gate: vec3(-2.4, 3.2, -19.3),
  pillar: vec3(-4.7, 8.5, -34),
  metres: 1.2,
  view: { yaw: 2.95, pitch: -0.1 },
} as const;
/** How far short of the ring the swing is caught, and how the camera then turns from its line. */
const SWING = { metresShort: 9, turn: -0.35, pitch: 0.02 } as const;

/** A crowd closes on the hero in one of the forest's glades, and meets the katana. */
const MELEE = { glade: 2, metresIn: 8, turn: 0.1, pitch: -0.1, closingMs: 1500 } as const;
const CROWD = [
  { kind: 'grunt', count: 9, tier: 1, metres: 10 },
  { kind: 'runner', count: 2, tier: 2, metres: 16 },
  { kind: 'brute', count: 1, tier: 3, metres: 12 },
] as const;

type View = ReturnType<typeof anglesTo>;

interface Studio {
  readonly server: BuiltServer;
  readonly player: Player;
  /** What to end once the pictures are taken. */
  readonly crew: { stop(): Promise<void> }[];
}

async function startWithBots({ server, player, crew }: Studio): Promise<void> {
  await player.enter('Kaede', server.url);
  crew.push(server.addBots(await player.read(({ session }) => session.room.roomId), BOTS));
  await player.page.waitForFunction((seats) => window.duskhold?.session.state.players.size === seats, BOTS + 1);
  await player.start();
}

async function point(player: Player, angles: View): Promise<void> {
  await player.face(angles);
  await player.frames(2);
}

/** Swings at an anchor, and turns the camera once the hero has come so many metres. */
async function swing(player: Player, from: Vec3, anchor: Vec3, metres: number, view: View): Promise<void> {
  // The camera moves as it turns, so its aim takes a few tries to settle.
  for (let tries = 0; tries < 3; tries++) {
    await point(player, anglesTo(await player.read(({ camera }) => camera.position), anchor));
  }
  await player.page.mouse.down({ button: 'right' });
  await player.page.waitForFunction(
    (given) => {
      const { session, camera } = window.duskhold ?? {};
      const far = session && Math.hypot(session.hero.x - given.from.x, session.hero.z - given.from.z) > given.metres;
      return far && camera && Object.assign(camera, given.view);
    },
    { from, metres, view },
  );
}

/** Each plays up to the moment of its picture. */
const SCENES: Readonly<Record<string, (studio: Studio) => Promise<void>>> = {
  async day(studio) {
    const { player } = studio;
    await startWithBots(studio);
    await player.page.waitForFunction(
      (percent) => (window.duskhold?.session.state.phasePercent ?? 0) >= percent,
      DAY_PERCENT,
    );
    await player.teleport(vec3(-9.3, 0, 20.7));
    await player.page.keyboard.press('KeyB');
    await point(player, { yaw: 2.7, pitch: 0.03 });
    await player.frames(60);
  },
  async night(studio) {
    const { player } = studio;
    await startWithBots(studio);
    await player.send({ type: 'weather', raining: true });
    // A siege of one raises the fort and brings the night.
    await player.send({ type: 'siege', monsters: 1 });
    await player.page.waitForTimeout(NIGHT.soakMs);
    await player.send({ type: 'siege', monsters: 1000 });
    await player.page.waitForTimeout(NIGHT.marchMs);
    await player.teleport(NIGHT.gate);
    await player.frames(10);
    await swing(player, NIGHT.gate, NIGHT.pillar, NIGHT.metres, NIGHT.view);
  },
  async dungeon({ server, player }) {
    await player.enter('Kaede', server.url);
    await playDungeonScene(player);
  },
  async rooms({ server, player }) {
    await player.enter('Kaede', server.url);
    await playRoomsScene(player);
  },
  async boss({ server, player }) {
    await player.enter('Kaede', server.url);
    await playBossScene(player);
  },
  async frontier({ server, player }) {
    await player.enter('Kaede', server.url);
    await playFrontierScene(player);
  },
  async hunt({ server, player }) {
    const { threshold, center } = createHunt().glades?.[MELEE.glade] ?? program.error('The Hunt lacks that glade.');
    const { yaw } = anglesTo(threshold, center);
    const ahead = (metres: number): Vec3 => pointAlong(threshold, directionOf(yaw, 0), MELEE.metresIn + metres);
    await player.enter('Kaede', server.url);
    await player.chooseStage('hunt');
    await player.start();
    await player.send({ type: 'grant' });
    await player.teleport(raised(ahead(0), 1));
    await point(player, { yaw: yaw + MELEE.turn, pitch: MELEE.pitch });
    await player.page.waitForTimeout(BANNER_MS);
    await player.page.keyboard.press('KeyQ');
    for (const { metres, ...group } of CROWD) await player.send({ type: 'spawn', ...group, at: ahead(metres) });
    await player.page.waitForTimeout(MELEE.closingMs);
    const cut = player.read(({ session }) => {
      return new Promise((resolve) => session.on('step', ({ type }) => type === 'cut' && resolve(type)));
    });
    await player.page.mouse.click(player.mouse.x, player.mouse.y);
    await cut;
  },
  async escape({ server, player }) {
    const [{ from, ring }] = layCourse().trail.passages.flatMap((passage) =>
      passage.by === 'wire' ? { from: passage.from, ring: passage.rings[0] } : [],
    );
    await player.enter('Kaede', server.url);
    await player.chooseStage('escape');
    await player.start();
    await player.send({ type: 'playFrom', from });
    await player.frames(90);
    const view = { yaw: anglesTo(from, ring).yaw + SWING.turn, pitch: SWING.pitch };
    await swing(player, from, ring, flatDistance(from, ring) - SWING.metresShort, view);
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
    const crew: Studio['crew'] = [];
    try {
      for (const name of names) {
        const page = await browser.newPage({ viewport: PICTURE_SIZE });
        page.setDefaultTimeout(PATIENCE_MS);
        await closeShutter(page, FRAME_MS);
        await page.addInitScript(() => localStorage.setItem('duskhold.settings', '{"graphics":"high"}'));
        await SCENES[name]({ server, player: new Player(page), crew });
        await drawLastFrame(page);
        await page.screenshot({ path: join(out, `${name}.jpg`), quality: JPEG_QUALITY, style: UNPICTURED });
        await Promise.all([page.close(), ...crew.splice(0).map((each) => each.stop())]);
      }
    } finally {
      await Promise.all([browser.close(), ...[server, ...crew].map((each) => each.stop())]);
    }
  });
await program.parseAsync();
