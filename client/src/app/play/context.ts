import type { Scene } from '#client/app/scene.ts';
import type { GameAudio } from '#client/audio/game-audio.ts';
import type { HudModel } from '#client/hud/hud-model.ts';
import type { Controls } from '#client/input/controls.ts';
import { type AbilityId, STAGES } from '#shared/content/stages.ts';
import type { Session } from '#shared/session/session.ts';
import { fillsOrder } from '#shared/world/level.ts';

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

export function offers({ stage }: Session, ability: AbilityId): boolean {
  return STAGES[stage].abilities.includes(ability);
}

/** A patch's listeners hear of the next level's things just before the session moves there. */
export function isLeavingLevel({ state, stage, site }: Session): boolean {
  return state.stage !== stage || !fillsOrder(site.level, state);
}
