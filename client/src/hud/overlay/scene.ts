import type { Vec3 } from '#shared/core/math.ts';
import type { Pose } from '#shared/session/session.ts';
import type { FightModel } from '#client/hud/fight/fight-model.ts';
import type { Game } from '#client/hud/game/game.ts';
import type { PlayerView } from '#client/hud/game/views.ts';

/** What every painter is told about the frame. */
export interface Scene {
  readonly game: Game;
  readonly nowMs: number;
  readonly cameraYaw: number;
  readonly hero: Pose;
  readonly teammates: readonly { readonly player: PlayerView; readonly pose: Pose }[];
  /** Where the wire would take hold. */
  readonly anchor: Vec3 | undefined;
  /** The boss's weak point, while it needs pointing out. */
  readonly seal: Vec3 | undefined;
  readonly fight: FightModel;
  readonly reducedMotion: boolean;
}

const PULSE_MS = 900;

/** Runs from 0 to 1 over and over, for ripples and throbs. It holds still under reduced motion. */
export function pulseOf({ nowMs, reducedMotion }: Scene): number {
  return reducedMotion ? 0.4 : (nowMs % PULSE_MS) / PULSE_MS;
}
