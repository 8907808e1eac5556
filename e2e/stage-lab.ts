import type { Quality } from '#client/view/stage/quality.ts';
import { introFlight } from '#client/view/stage/flights.ts';
import { type StageFrame, StageView } from '#client/view/stage/stage-view.ts';
import { createTown } from '#shared/content/town/town.ts';

const [WIDTH, HEIGHT] = [160, 90];
/** Long enough for any change of weather to finish in one frame. */
const SETTLE_SECONDS = 100;

export type Moment = Pick<StageFrame, 'cycle' | 'raining' | 'nexusInPeril'>;

export interface Picture {
  /** The mean of red, green and blue, from 0 to 255. */
  readonly mean: number[];
  readonly drawCalls: number;
  readonly programs: number;
  readonly glError: number;
}

const town = createTown();
const canvas = document.createElement('canvas');
const stage = new StageView(canvas, 'low');
const gl = stage.renderer.getContext();

function eventOnCanvas(name: string): Promise<void> {
  // A context can be restored only once the event of its loss has been fully dispatched.
  return new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
}

const lab = {
  async prepare(quality: Quality): Promise<number> {
    await stage.setLevel(town, 'defense');
    stage.setQuality(quality);
    stage.resize(WIDTH, HEIGHT, 1);
    await stage.warmUp();
    return stage.renderer.info.programs?.length ?? 0;
  },

  draw(moment: Moment, flightProgress = 1): Picture {
    const { position, target } = introFlight(town, flightProgress);
    stage.camera.position.copy(position);
    stage.camera.lookAt(target.x, target.y, target.z);
    stage.update({ ...moment, seconds: 0, clock: 0, dt: SETTLE_SECONDS, focus: town.starts[0] });
    stage.render();
    const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
    gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const mean = [0, 1, 2].map(
      (channel) => pixels.reduce((sum, value, at) => (at % 4 === channel ? sum + value : sum), 0) / (WIDTH * HEIGHT),
    );
    return {
      mean,
      drawCalls: stage.drawCalls,
      programs: stage.renderer.info.programs?.length ?? 0,
      glError: gl.getError(),
    };
  },

  async loseAndRestoreContext(): Promise<void> {
    const extension = gl.getExtension('WEBGL_lose_context');
    extension?.loseContext();
    await eventOnCanvas('webglcontextlost');
    stage.render();
    extension?.restoreContext();
    await eventOnCanvas('webglcontextrestored');
  },
};

declare global {
  var stageLab: typeof lab;
}
globalThis.stageLab = lab;
