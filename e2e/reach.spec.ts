import { startRelay } from '#server/http/relay.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { Message } from '#shared/session/protocol.ts';
import { startWithExtras } from './extras.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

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

test('a link that turns slow is shown until it recovers', async ({ page, server }) => {
  const lag = { roundTripMs: 0, jitterMs: 0 };
  const relay = await startRelay(server.port, lag);
  const player = new Player(page);
  await player.enter('Kaede', relay.url);
  await player.start();

  lag.roundTripMs = 600;
  await expect(page.getByTestId('link-warning')).toHaveText('Slow connection');
  lag.roundTripMs = 0;
  await expect(page.getByTestId('link-warning')).toBeHidden();
  await relay.close();
});
