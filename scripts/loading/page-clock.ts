import { writeFile } from 'node:fs/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';

declare global {
  var shadersLinked: number | undefined;
}

/** Runs in the page. */
function countShaders(): void {
  const context = WebGL2RenderingContext.prototype;
  const link: (program: WebGLProgram) => void = Reflect.get(context, 'linkProgram');
  context.linkProgram = function (program): void {
    globalThis.shadersLinked = (globalThis.shadersLinked ?? 0) + 1;
    link.call(this, program);
  };
}

/** Times are in milliseconds. */
export interface Spent {
  readonly wall: number;
  /** CPU time of the page's main thread, so neither waiting for WebGL nor other programs count. */
  readonly script: number;
  /** CPU time of the process that stands in for a graphics card. */
  readonly webgl: number;
  /** How many programs were compiled. */
  readonly shaders: number;
}

/** Reads what one page spends. It must be the only page that its browser has open. */
export class PageClock {
  private constructor(
    private readonly page: CDPSession,
    private readonly browser: CDPSession,
  ) {}

  static async of(browser: Browser, page: Page): Promise<PageClock> {
    const session = await page.context().newCDPSession(page);
    await page.addInitScript(countShaders);
    await session.send('Performance.enable');
    await session.send('Profiler.enable');
    return new PageClock(session, await browser.newBrowserCDPSession());
  }

  /** Chrome's developer tools can open the profile. Taking one slows the work. */
  async time(work: () => Promise<void>, profilePath?: string): Promise<Spent> {
    if (profilePath) await this.page.send('Profiler.start');
    const before = await this.read();
    await work();
    const after = await this.read();
    if (profilePath) await writeFile(profilePath, JSON.stringify((await this.page.send('Profiler.stop')).profile));
    const rise = (key: keyof Spent): number => Math.round(after[key] - before[key]);
    return { wall: rise('wall'), script: rise('script'), webgl: rise('webgl'), shaders: rise('shaders') };
  }

  private async read(): Promise<Spent> {
    const { metrics } = await this.page.send('Performance.getMetrics');
    const { processInfo } = await this.browser.send('SystemInfo.getProcessInfo');
    const { result } = await this.page.send('Runtime.evaluate', { expression: 'globalThis.shadersLinked' });
    const thread = metrics.find(({ name }) => name === 'ThreadTime');
    const gpu = processInfo.find(({ type }) => type === 'GPU');
    if (!thread || !gpu) throw new Error('The browser did not give its CPU times');
    return {
      wall: performance.now(),
      script: thread.value * 1000,
      webgl: gpu.cpuTime * 1000,
      shaders: Number(result.value ?? 0),
    };
  }
}
