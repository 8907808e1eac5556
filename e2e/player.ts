import { expect, type Page } from '@playwright/test';
import type { Inspection } from '#client/dev/inspection.ts';
import { RADIANS_PER_PIXEL } from '#client/input/mouse-motion.ts';
import { type StageId, STAGES } from '#shared/content/stages.ts';
import { angleBetween, type Vec3 } from '#shared/core/math.ts';
import type { Command } from '#shared/net/commands.ts';
import type { Hero } from '#shared/player/hero.ts';

/** Small enough that no move of the mouse counts as a wild one. */
const MOUSE_STRIDE = 60;
const PATIENCE_MS = 120_000;

/** Someone at a browser, who plays with keys and mouse and can also look inside a game on a dev server. */
export class Player {
  /** Where the pointer is, as the browser reckons it. */
  readonly mouse = { x: 0, y: 0 };

  constructor(readonly page: Page) {}

  /** Creates a room, or joins the one that an invite link names. */
  async enter(name: string, link = '/'): Promise<void> {
    await this.page.goto(link);
    await this.page.getByLabel('Your name').fill(name);
    await this.page.keyboard.press('Enter');
    await this.seated();
  }

  async seated(): Promise<void> {
    await this.page.waitForFunction(() => window.duskhold !== undefined, undefined, { polling: 100 });
  }

  /** Picks a stage as the leader, from the lobby or the results, and waits until it can be played. */
  async chooseStage(stage: StageId): Promise<void> {
    // A room refuses to make new worlds in quick succession, and then the choice has to be made again.
    await expect(async () => {
      const picked = (): Promise<StageId> => this.read(({ session }) => session.state.settings.stage);
      if ((await picked()) !== stage) await this.page.getByRole('radio', { name: STAGES[stage].name }).click();
      await this.page.waitForFunction((id) => window.duskhold?.session.state.settings.stage === id, stage, {
        polling: 50,
        timeout: 1000,
      });
    }).toPass({ intervals: [0], timeout: PATIENCE_MS });
    await this.page.waitForFunction((id) => window.duskhold?.session.stage === id, stage, { polling: 100 });
  }

  /** Starts the run as its leader, and skips the intro. */
  async start(): Promise<void> {
    await this.page.getByTestId('start').click();
    const phase = (): Promise<string> => this.read(({ session }) => session.state.phase);
    await expect.poll(phase, { timeout: PATIENCE_MS }).toMatch(/day|running/);
    await this.takeControl();
  }

  /** Gets past the intro and the resume prompt, whichever of them is showing. */
  async takeControl(): Promise<void> {
    const { page } = this;
    await expect(async () => {
      if (await page.getByTestId('intro').isVisible()) await page.keyboard.press('Space');
      if (await page.getByTestId('resume').isVisible()) await page.getByTestId('resume').click({ timeout: 10_000 });
      await expect(page.getByTestId('crosshair')).toBeVisible({ timeout: 3000 });
    }).toPass({ timeout: PATIENCE_MS });
    await page.mouse.move(this.mouse.x, this.mouse.y);
  }

  /** `reading` runs in the page, so it can use nothing from around it but `given`. */
  async read<Result, Given = undefined>(
    reading: (game: Inspection, given: Given) => Result,
    given?: Given,
  ): Promise<Awaited<Result>> {
    return (await this.page.evaluate(
      `(${String(reading)})(window.duskhold, ${JSON.stringify(given)})`,
    )) as Awaited<Result>;
  }

  hero(): Promise<Hero> {
    return this.read(({ session }) => ({ ...session.hero }));
  }

  async position(): Promise<Vec3> {
    const { x, y, z } = await this.hero();
    return { x, y, z };
  }

  send(command: Command): Promise<void> {
    return this.read(({ session }, sent) => session.send(sent), command);
  }

  /** Heals the hero every second, so that they outlive a fight however slowly the test runs. */
  keepAlive(): Promise<void> {
    return this.read(({ session }) => void setInterval(() => session.send({ type: 'grant' }), 1000));
  }

  async teleport(to: Vec3): Promise<void> {
    const { jolts } = await this.hero();
    await this.send({ type: 'teleport', to });
    await expect.poll(async () => (await this.hero()).jolts, { timeout: PATIENCE_MS }).not.toBe(jolts);
  }

  /** Turns the camera at once, without the mouse. */
  face(angles: { yaw: number; pitch: number }): Promise<void> {
    return this.read(({ camera }, to) => void Object.assign(camera, to), angles);
  }

  /** Turns the camera with the mouse. */
  async look(yaw: number, pitch: number): Promise<void> {
    await expect(async () => {
      const now = await this.read(({ camera }) => ({ yaw: camera.yaw, pitch: camera.pitch }));
      const right = Math.round(-angleBetween(now.yaw, yaw) / RADIANS_PER_PIXEL);
      const down = Math.round((now.pitch - pitch) / RADIANS_PER_PIXEL);
      const pixels = Math.hypot(right, down);
      if (pixels <= 2) return;
      this.mouse.x += right;
      this.mouse.y += down;
      await this.page.mouse.move(this.mouse.x, this.mouse.y, { steps: Math.ceil(pixels / MOUSE_STRIDE) });
      await this.frames(2);
      throw new Error(`The camera was ${pixels} pixels off`);
    }).toPass({ intervals: [0], timeout: PATIENCE_MS });
  }

  /** Holds keys down until `done` has finished. */
  async holding(keys: readonly string[], done: () => Promise<unknown>): Promise<void> {
    for (const key of keys) await this.page.keyboard.down(key);
    await done();
    for (const key of keys) await this.page.keyboard.up(key);
  }

  /** Waits until so many more frames have been drawn. */
  async frames(count: number): Promise<void> {
    await this.page.evaluate(async (left) => {
      for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }
}
