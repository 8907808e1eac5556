import { Callbacks } from '@colyseus/schema';
import { type Signal, signal } from '@preact/signals';
import { Listeners } from '#client/hud/game/listeners.ts';
import { Marks } from '#client/hud/game/marks.ts';
import type { Slot } from '#shared/build/grid.ts';
import { TOWER_RULES } from '#shared/content/towers.ts';
import type { TowerState } from '#shared/net/tower-state.ts';
import type { Session } from '#shared/session/session.ts';

export type TowerView = Pick<
  TowerState,
  'slot' | 'kind' | 'tier' | 'mode' | 'x' | 'y' | 'z' | 'health' | 'builder' | 'kills'
>;

/** What the HUD shows of a tower and can change. Its target and its shots change far more often, and are left out. */
const SHOWN_FIELDS = ['tier', 'mode', 'health', 'builder', 'kills', 'fate'] as const;
const BAR_AFTER_HIT_MS = 4000;

/** The standing towers and this player's Solar as signals, kept current by schema listeners. */
export class TowerWatch {
  readonly standing: Signal<ReadonlyMap<Slot, TowerView>> = signal(new Map());
  readonly solar: Signal<number> = signal(0);
  /** Those that show a health bar. */
  readonly struck: Marks<Slot, true> = new Marks(TOWER_RULES.limit, BAR_AFTER_HIT_MS);
  /** The panel and its tower, while it is on screen. */
  panel: { readonly element: HTMLElement; readonly slot: Slot } | undefined;
  private readonly listeners = new Listeners();

  constructor(private readonly session: Session) {
    const callbacks = Callbacks.get(session.room);
    this.listeners.follow(session, [
      callbacks.listen(session.me, 'solar', () => (this.solar.value = session.me.solar)),
      callbacks.onAdd('towers', (tower) => {
        const read = (): void => this.read(tower.slot);
        this.listeners.follow(
          tower,
          SHOWN_FIELDS.map((field) => callbacks.listen(tower, field, read, false)),
        );
        read();
      }),
      callbacks.onRemove('towers', (tower) => {
        this.listeners.unfollow(tower);
        this.read(tower.slot);
      }),
    ]);
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private read(slot: Slot): void {
    const standing = new Map(this.standing.peek());
    const tower = this.session.state.towers.get(String(slot));
    if (tower?.fate === 'standing') {
      const { kind, tier, mode, x, y, z, health, builder, kills } = tower;
      if (health < (standing.get(slot)?.health ?? 0)) this.struck.set(slot, true);
      standing.set(slot, { slot, kind, tier, mode, x, y, z, health, builder, kills });
    } else {
      standing.delete(slot);
    }
    this.standing.value = standing;
  }
}
