import type { Player } from '#server/sim/party/player.ts';
import type { Slot } from '#shared/build/grid.ts';
import type { Vec3 } from '#shared/core/math.ts';

export type Victim =
  | { readonly type: 'player'; readonly player: Player }
  | { readonly type: 'monster'; readonly slot: number }
  /** Whichever of its seals is open. */
  | { readonly type: 'boss' }
  /** A tower is hurt by its slot too. */
  | { readonly type: 'piece'; readonly slot: Slot }
  | { readonly type: 'prop'; readonly index: number }
  | { readonly type: 'nexus' };

export interface Blow {
  readonly damage: number;
  /** Where it comes from; on a prop, where it lands. */
  readonly from: Vec3;
  /** Metres a second at which it throws a player or a monster back. */
  readonly shove?: number;
  /** Who is credited with it. */
  readonly by?: Player | undefined;
  /** It was not struck by a player's own hand, so a monster neither flinches nor turns on them. */
  readonly unaimed?: boolean;
  /** The id of the monster that a parry staggers. */
  readonly monster?: number;
  /** A player who is further than this from `from` when it resolves has got away. */
  readonly reach?: number;
  /** The tick at which it was struck, if it has waited for its victim. */
  readonly tick?: number;
}
