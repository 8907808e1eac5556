import { NIGHTS } from '#shared/content/defense.ts';
import { vec3 } from '#shared/core/math.ts';
import { LAN_HOST } from './browser.ts';
import { expect, test } from './fixtures.ts';
import { heapBytes, resources } from './memory.ts';
import { Player } from './player.ts';

const MAX_DOWNLOAD_BYTES = 2_000_000;
const MAX_DRAW_CALLS = 80;
const MAX_HEAP_GROWTH_BYTES = 4_000_000;

test('the first download is under 2 MB over plain http, and all from the game’s own server', async ({
  page,
  server,
}) => {
  const bytes: Promise<number>[] = [];
  const hosts = new Set<string>();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
  page.on('requestfinished', (request) =>
    bytes.push(request.sizes().then((sizes) => sizes.responseBodySize + sizes.responseHeadersSize)),
  );
  const player = new Player(page);
  const address = server.url.replace('127.0.0.1', LAN_HOST);
  await player.enter('Kaede', address);
  await player.start();
  const total = (await Promise.all(bytes)).reduce((sum, size) => sum + size);
  console.log(`First download: ${total} bytes`);
  expect(total).toBeGreaterThan(500_000);
  expect(total).toBeLessThan(MAX_DOWNLOAD_BYTES);
  expect([...hosts]).toEqual([new URL(address).host]);
});

test('a rainy siege of 1,000 on high stays within its draw calls, with no new shader', async ({ page, server }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  await page.addInitScript(() =>
    localStorage.setItem('duskhold.settings', JSON.stringify({ graphics: 'high', reducedMotion: true })),
  );
  const player = new Player(page);
  await player.enter('Kaede');
  const { programs } = await resources(player);
  await player.send({ type: 'start' });
  const bots = server.addBots(await player.read(({ session }) => session.room.roomId), 7);
  await expect.poll(() => player.read(({ session }) => session.state.players.size)).toBe(8);
  await player.takeControl();
  await page.keyboard.press('KeyB');
  await player.frames(2);
  await player.send({ type: 'siege', monsters: 1000 });
  await player.send({ type: 'weather', raining: true });
  await player.send({ type: 'ping', at: vec3(0, 0, 5) });
  await player.send({ type: 'blast', at: vec3(0, 1, 0), radius: 3, damage: 180 });
  await expect.poll(() => player.read(({ session }) => session.state.monstersAlive)).toBeGreaterThan(950);
  await player.teleport(vec3(6, 7, 16));
  const calls = [];
  for (const yaw of [0, 1.6, 3.2, 4.8, 3.5]) {
    await player.read(({ camera }, to) => camera.face(to), yaw);
    await player.frames(4);
    calls.push(await player.read(({ scene }) => scene.stage.drawCalls));
  }
  await bots.stop();
  console.log(`Draw calls: ${calls.join(', ')}`);
  expect(Math.min(...calls)).toBeGreaterThan(20);
  expect(Math.max(...calls)).toBeLessThanOrEqual(MAX_DRAW_CALLS);
  expect((await resources(player)).programs).toBe(programs);
});

test('memory stays level through the nights of a whole game', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  const player = new Player(page);
  const state = () =>
    player.read(
      ({
        session: {
          state: { phase, day, monstersAlive },
        },
      }) => ({ phase, day, monstersAlive }),
    );
  await player.enter('Kaede');
  await player.start();
  await page.mouse.down();
  const samples = [];
  for (let night = 1; night <= NIGHTS.standard; night++) {
    // A siege and a blast stand in for the hours: a fort built and destroyed, and a horde born and killed.
    await player.send({ type: 'siege', monsters: 500 });
    await expect.poll(async () => (await state()).monstersAlive).toBeGreaterThan(450);
    await player.frames(6);
    for (const x of [-14, 14]) await player.send({ type: 'blast', at: vec3(x * 1.5, 1, 0), radius: 18, damage: 5000 });
    await player.frames(6);
    await player.send({ type: 'siege', monsters: 0 });
    const dawned = async () => {
      const { phase, day } = await state();
      if (phase === 'won' || day > night) return true;
      await player.send({ type: 'skip' });
      return false;
    };
    await expect.poll(dawned, { intervals: [400] }).toBe(true);
    samples.push({ heap: await heapBytes(player), ...(await resources(player)) });
  }
  console.log(`Heap at each dawn, MB: ${samples.map(({ heap }) => (heap / 1e6).toFixed(1)).join(', ')}`);
  const [, settled, ...later] = samples;
  for (const { heap, ...graphics } of later) {
    expect(heap - settled.heap).toBeLessThan(MAX_HEAP_GROWTH_BYTES);
    expect(settled).toMatchObject(graphics);
  }
});
