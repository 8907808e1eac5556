import { createHudModel, type HudModel } from '#client/hud/hud-model.ts';
import { mountHud } from '#client/hud/mount-hud.tsx';
import { Controls } from '#client/input/controls.ts';
import type { App } from './app.ts';
import { FAILURES, probeGraphics } from './failures.ts';

// The HUD comes first and alone, so that there is something to read while the engine downloads, or if it cannot run.
const canvas = document.querySelector('canvas');
const hudRoot = document.getElementById('hud');
if (!canvas || !hudRoot) throw new Error('The page has no canvas or no HUD root');

let app: App | undefined;
const model: HudModel = createHudModel({
  create: (name, password) => void app?.rooms.create(name, password),
  join: (name, code, password) => void app?.rooms.join(name, code, password),
  listRooms: async () => (await app?.rooms.list()) ?? [],
  leave: () => app?.rooms.leave(),
  takeSeat: () => void app?.rooms.takeSeat(),
  sound: (id) => app?.audio.play(id),
});
const controls = new Controls(canvas);
const overlay = mountHud(hudRoot, model, controls);

async function boot(scene: HTMLCanvasElement): Promise<string | undefined> {
  const graphicsCard = probeGraphics();
  if (graphicsCard === undefined) return FAILURES.noWebGl;
  model.loading.value = { progress: 0.1, label: 'Downloading the game' };
  const engine = await import('./app.ts').catch(reportError);
  if (!engine) return FAILURES.download;
  app = await engine.loadApp({ canvas: scene, model, controls, overlay, graphicsCard });
  await app.start();
  return undefined;
}

const message = await boot(canvas).catch((error: unknown) => {
  reportError(error);
  return FAILURES.crash;
});
if (message) model.screen.value = { kind: 'fatal', message };
