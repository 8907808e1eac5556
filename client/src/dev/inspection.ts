import type { Play } from '#client/app/play/play.ts';
import type { Scene } from '#client/app/scene.ts';
import type { GameAudio } from '#client/audio/game-audio.ts';

/** `window.duskhold`: the running game, for the console, browser tests and screenshots. */
export interface Inspection {
  readonly session: Play['session'];
  readonly camera: Play['camera'];
  readonly scene: Scene;
  readonly audio: GameAudio;
}

declare global {
  interface Window {
    duskhold?: Inspection;
  }
}

/** Only in a room of a server in dev mode. */
export function exposeForInspection(play: Play | undefined, scene: Scene, audio: GameAudio): void {
  const dev = play?.session.state.settings.dev;
  window.duskhold = dev ? { session: play.session, camera: play.camera, scene, audio } : undefined;
}
