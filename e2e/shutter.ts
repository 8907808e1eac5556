import type { BrowserContext, Page } from '@playwright/test';

declare global {
  interface Window {
    /** While this is false the game runs as ever, but its triangles never reach the driver. */
    drawing: boolean;
  }
}

/** Runs in the page. Frames come at the given pace, since the browser's own would spin without the drawing's weight. */
function install(frameMs: number): void {
  window.drawing = false;
  const context = WebGL2RenderingContext.prototype;
  const multiDraw: object | null | undefined = new OffscreenCanvas(1, 1)
    .getContext('webgl2')
    ?.getExtension('WEBGL_multi_draw');
  for (const owner of [context, Reflect.getPrototypeOf(multiDraw ?? {}) ?? {}]) {
    for (const name of Object.keys(owner).filter((key) =>
      /^(multiDraw|drawArrays|drawElements|blitFramebuffer|clear$)/.test(key),
    )) {
      const real = Reflect.get(owner, name) as (...parts: unknown[]) => void;
      Reflect.set(
        owner,
        name,
        new Proxy(real, { apply: (_, self, parts): unknown => window.drawing && Reflect.apply(real, self, parts) }),
      );
    }
  }
  window.requestAnimationFrame = (frame): number => window.setTimeout(() => frame(performance.now()), frameMs);
  window.cancelAnimationFrame = (timer): void => clearTimeout(timer);
}

/** As text, with a stand-in for the helper by which tsx names functions. */
export function shutterScript(frameMs: number): string {
  return `{ const __name = (named) => named; (${String(install)})(${frameMs}); }`;
}

/** Without a GPU, drawing takes nearly all of the time. This leaves it out for whatever does not look at the picture. */
export async function closeShutter(target: Page | BrowserContext, frameMs: number): Promise<void> {
  await target.addInitScript(shutterScript(frameMs));
}

/** Draws the game's next frame in full, and returns it as a data URL, with no HUD. */
export function drawPicture(page: Page): Promise<string> {
  return page.evaluate(() => {
    const request = requestAnimationFrame;
    return new Promise<string>((resolve) => {
      window.requestAnimationFrame = (frame): number => {
        window.requestAnimationFrame = request;
        return request((now) => {
          window.drawing = true;
          frame(now);
          window.drawing = false;
          resolve(document.querySelector<HTMLCanvasElement>('#scene')?.toDataURL() ?? '');
        });
      };
    });
  });
}

/** Draws one frame in full and then stops the frames, so that it stays on the screen. The page is of no further use. */
export async function drawLastFrame(page: Page): Promise<void> {
  await page.evaluate(async () => {
    // The frame that is already asked for still comes, and its own request for the next goes nowhere.
    const request = requestAnimationFrame;
    window.drawing = true;
    Reflect.set(window, 'requestAnimationFrame', Number);
    await new Promise(request);
    // The game goes on while the driver draws, and the HUD would move on with it.
    const hud = document.getElementById('hud');
    const still = hud?.cloneNode(true);
    if (!hud || !(still instanceof HTMLElement)) return;
    const pictures = hud.querySelectorAll('canvas');
    for (const [at, blank] of still.querySelectorAll('canvas').entries()) blank.replaceWith(pictures[at]);
    hud.replaceWith(still);
  });
}
