import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

test('a browser without WebGL 2 is told so', async ({ page }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its own `this` below.
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string) {
        return kind === 'webgl2' ? null : getContext.call(this, kind);
      },
    });
  });
  await page.goto('/');
  await expect(page.getByTestId('fatal')).toContainText('WebGL 2');
});

test('a failed download of the engine is explained, and a reload recovers', async ({ page, pageErrors }) => {
  await page.route('**/assets/app-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('/');
  await expect(page.getByTestId('fatal')).toContainText('could not be downloaded');
  pageErrors.length = 0;
  await page.getByRole('button', { name: /reload/i }).click();
  await expect(page.getByTestId('title')).toBeVisible();
});

test.describe('drawn in full', () => {
  test.use({ drawn: true });

  test('a lost graphics context is announced, and the picture comes back with it', async ({ page }) => {
    const player = new Player(page);
    const colours = () =>
      player.read(({ scene: { stage } }) => {
        stage.render();
        const gl = stage.renderer.getContext();
        const pixels = new Uint32Array(gl.drawingBufferWidth * gl.drawingBufferHeight);
        gl.readPixels(
          0,
          0,
          gl.drawingBufferWidth,
          gl.drawingBufferHeight,
          gl.RGBA,
          gl.UNSIGNED_BYTE,
          new Uint8Array(pixels.buffer),
        );
        return new Set(pixels).size;
      });
    await player.enter('Kaede');
    await player.frames(3);
    const before = await colours();
    expect(before).toBeGreaterThan(1000);
    await player.read(({ scene }) => scene.stage.renderer.forceContextLoss());
    await expect(page.getByTestId('notice')).toContainText('graphics card');
    await player.frames(3);
    await player.read(({ scene }) => scene.stage.renderer.forceContextRestore());
    await expect(page.getByTestId('notice')).toBeHidden();
    await expect.poll(colours).toBeGreaterThan(before * 0.7);
  });
});

test('sound is running from the first gesture of a real game', async ({ page }) => {
  const player = new Player(page);
  await player.enter('Kaede');
  await expect.poll(() => player.read(({ audio }) => audio.state)).toBe('running');
});
