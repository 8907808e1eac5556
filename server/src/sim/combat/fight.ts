import type { Player } from '#server/sim/party/player.ts';
import type { LobId } from '#shared/content/items.ts';
import type { Vec3 } from '#shared/core/math.ts';

/** A player's projectile, on its way to a monster. */
export interface Bolt {
  readonly by: Player;
  readonly target: number;
  readonly damage: number;
  readonly speed: number;
  at: Vec3;
}

/** A thrown item, which takes effect at the end of its flight. */
export interface Lobbed {
  readonly by: Player;
  readonly item: LobId;
  readonly at: Vec3;
  readonly dueTick: number;
}

export interface Patch extends Vec3 {
  readonly by: Player;
  readonly radius: number;
  readonly damagePerSecond: number;
  readonly untilTick: number;
}

/** What players have set going that has yet to end. */
export interface Fight {
  bolts: Bolt[];
  lobbed: Lobbed[];
  /** By id. */
  readonly patches: Map<number, Patch>;
  lastPatchId: number;
}

export function createFight(): Fight {
  return { bolts: [], lobbed: [], patches: new Map(), lastPatchId: 0 };
}
