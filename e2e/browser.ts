import which from 'which';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** A name for loopback that the browser does not count as secure, so that a page there is as on a LAN. */
export const LAN_HOST = 'duskhold.test';

/** WebGL2 with no GPU, and no traffic but the test's own. */
export const SOFTWARE_WEBGL_FLAGS: readonly string[] = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  // Or the page and its 2D canvases go through the emulated GPU too, which triples the cost of a test.
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
];

/** `DUSKHOLD_BROWSER`, or else a Chromium on the PATH. With neither, Playwright looks for a download of its own. */
export function findBrowser(): string | undefined {
  const onPath = BROWSER_NAMES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
  return process.env.DUSKHOLD_BROWSER || onPath;
}
