import type { PlayerState } from '#shared/net/state.ts';
import type { Session } from '#shared/session/session.ts';

const NONE: readonly string[] = [];

/** The sections of the route that a player sees. The server holds those of the whole party. */
export function ownSections({ checkpoints, me }: Session, player: PlayerState = me): readonly string[] {
  return checkpoints.at(player.checkpoint)?.sections ?? NONE;
}
