import type { Scene } from '#client/app/scene.ts';
import type { GameAudio } from '#client/audio/game-audio.ts';
import type { HudModel } from '#client/hud/hud-model.ts';
import type { Controls } from '#client/input/controls.ts';
import type { Session } from '#shared/session/session.ts';

/** What the parts of play work with. */
export interface PlayContext {
  readonly session: Session;
  readonly scene: Scene;
  readonly audio: GameAudio;
  readonly controls: Controls;
  readonly model: HudModel;
}

/** Undoes a subscription. */
export type Stop = () => void;
