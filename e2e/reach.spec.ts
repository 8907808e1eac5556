import { startRelay } from '#server/http/relay.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { Message } from '#shared/session/protocol.ts';
import { startWithExtras } from './extras.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

const HIDDEN_SECONDS = process.env.LONG_TESTS ? 360 : 7;

test('a ninth person follows players, flies, and takes a seat that comes free', async ({ page, server }) => {
  const rooms = await startWithExtras(server.url, MAX_PLAYERS);
  const ninth = new Player(page);
  const bar = page.getByTestId('spectator-bar');
  const eye = () => ninth.read(({ scene }) => scene.stage.camera.position.clone());
  await ninth.enter('Ninth', `/?room=${rooms[0].roomId}`);
  await page.getByTestId('resume').click();
  await expect(page.getByTestId('play')).toHaveAttribute('data-menu', 'none');
  await expect(bar).toContainText('Ninja 1');

  const far = vec3(-68, 0, 30);
  rooms[1].send(Message.Command, { type: 'teleport', to: far });
  await page.mouse.down();
  await page.mouse.up();
  await expect(bar).toContainText('Ninja 2');
  await expect.poll(async () => distance(await eye(), far)).toBeLessThan(8);

  await page.keyboard.press('KeyF');
  await expect(bar).toContainText('Flying');
  await ninth.holding(['Space'], () => expect.poll(async () => (await eye()).y).toBeGreaterThan(15));

  await rooms[4].leave();
  await expect(bar).toContainText('A seat is free');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Take a seat' }).click();
  await page.waitForFunction(() => window.duskhold?.session.me.seat === 4, undefined, { polling: 100 });
  await expect(page.getByTestId('action-bar')).toBeAttached();
});

test('a hidden tab keeps its seat and is current at once, and a poor link is shown', async ({ page, server }) => {
  test.setTimeout(test.info().timeout + HIDDEN_SECONDS * 1000);
  const lag = { roundTripMs: 0, jitterMs: 0 };
  const relay = await startRelay(server.port, lag);
  const player = new Player(page);
  await player.enter('Kaede', relay.url);
  await player.start();
  await player.send({ type: 'siege', monsters: 200 });
  const before = await player.read(({ session }) => ({ id: session.room.sessionId, tick: session.monsters.tick }));

  // A headless page is never hidden, so this does to it what hiding does: frames stop until it is shown again.
  const shown = await page.evaluate(async (seconds) => {
    const request = window.requestAnimationFrame;
    const waiting: FrameRequestCallback[] = [];
    const { session } = window.duskhold!;
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    window.requestAnimationFrame = (frame) => waiting.push(frame);
    await new Promise((done) => setTimeout(done, seconds * 1000));
    const wasPutAway = window.duskhold === undefined;
    Reflect.deleteProperty(document, 'hidden');
    window.requestAnimationFrame = request;
    for (const frame of waiting) frame(performance.now());
    const { monsters, me, room, state, status } = session;
    const isBack = window.duskhold?.session === session;
    const seat = { id: room.sessionId, status: status.kind, wasPutAway, isBack };
    return { seat, tick: monsters.tick, serverTick: me.hero.clock, alive: state.monstersAlive, known: monsters.extent };
  }, HIDDEN_SECONDS);
  expect(shown.seat).toEqual({ id: before.id, status: 'connected', wasPutAway: true, isBack: true });
  expect(shown.tick - before.tick).toBeGreaterThan(TICK_RATE * 2);
  expect(shown.serverTick - shown.tick).toBeLessThan(TICK_RATE);
  expect(shown.known).toBeGreaterThanOrEqual(shown.alive);

  lag.roundTripMs = 600;
  await expect(page.getByTestId('link-warning')).toHaveText('Slow connection');
  lag.roundTripMs = 0;
  await expect(page.getByTestId('link-warning')).toBeHidden();
  await relay.close();
});
