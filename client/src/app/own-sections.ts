import type { Session } from '#shared/session/session.ts';

const NONE: readonly string[] = [];

/** The sections of the route that this player sees. The server holds those of the whole party. */
export function ownSections({ checkpoints, me }: Session): readonly string[] {
  return checkpoints.at(me.checkpoint)?.sections ?? NONE;
}
