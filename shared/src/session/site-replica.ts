import { Callbacks, type Room } from '@colyseus/sdk';
import { packPlan, type Plan, type Slot, unpackPlan } from '#shared/build/grid.ts';
import { refusePlacement } from '#shared/build/placement.ts';
import { MATERIALS, type Purse } from '#shared/content/pieces.ts';
import type { StageId } from '#shared/content/stages.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { type GameState, isUnderWay, type PlayerState } from '#shared/net/state.ts';
import type { Level } from '#shared/world/level.ts';
import { Site } from '#shared/world/site.ts';

interface Placement {
  readonly plan: Plan;
  /** The number of the input that placed it. */
  readonly input: number;
}

/** A site that follows the schema, with this player's unanswered pieces laid over it. */
export class SiteReplica {
  readonly stage: StageId;
  readonly site: Site;
  pending: readonly Plan[] = [];
  private readonly state: GameState;
  private readonly me: PlayerState;
  private readonly onPending: () => void;
  private readonly stops: readonly (() => void)[];
  private placements: readonly Placement[] = [];
  /** Placements by this input and later ones are out of the fort. */
  private horizon = Infinity;
  private freed = false;

  constructor(room: Room<unknown, GameState>, me: PlayerState, level: Level, onPending: () => void) {
    this.stage = room.state.stage;
    this.site = new Site(level);
    this.state = room.state;
    this.me = me;
    this.onPending = onPending;
    const callbacks = Callbacks.get(room);
    this.stops = [
      callbacks.onAdd('pieces', (piece, key) => {
        this.refresh(Number(key));
        callbacks.listen(piece, 'plan', () => this.refresh(Number(key)), false);
      }),
      callbacks.onRemove('pieces', (_piece, key) => this.refresh(Number(key))),
      callbacks.onAdd('towers', (tower) => {
        this.refreshTower(tower.slot);
        callbacks.listen(tower, 'untilTick', () => this.refreshTower(tower.slot), false);
      }),
      callbacks.onRemove('towers', (tower) => this.refreshTower(tower.slot)),
      callbacks.onAdd('holds', (hold, key) => this.site.holds.set(Number(key), hold)),
      callbacks.onRemove(
        'holds',
        (hold, key) => this.site.holds.get(Number(key)) === hold && this.site.holds.delete(Number(key)),
      ),
    ];
    this.followLevel();
  }

  purse(): Purse {
    const { wood, stone, iron } = this.me;
    const purse = { wood, stone, iron };
    for (const { material } of this.pending) purse[material] = Math.max(0, purse[material] - MATERIALS[material].cost);
    return purse;
  }

  /** Makes a piece solid at once, if the server is going to allow it. */
  predictPlacement(packed: number, feet: Vec3, input: number): void {
    const plan = unpackPlan(packed);
    if (!plan || !isUnderWay(this.state) || refusePlacement(this.site, plan, feet, this.purse())) return;
    this.setPlacements([...this.placements, { plan, input }]);
  }

  /** The schema now holds the outcome of every input up to `acknowledged`, so it alone speaks for their pieces. */
  settle(acknowledged: number): void {
    this.followLevel();
    if (this.placements.some(({ input }) => input <= acknowledged)) {
      this.setPlacements(this.placements.filter(({ input }) => input > acknowledged));
    }
  }

  /** Shows the fort as the server will have it when it runs this input; `Infinity` returns to the present. */
  rewindTo(input: number): void {
    if (input === this.horizon) return;
    this.horizon = input;
    for (const { plan } of this.placements) this.refresh(plan.slot);
  }

  free(): void {
    this.freed = true;
    for (const stop of this.stops) stop();
    this.site.free();
  }

  private setPlacements(placements: readonly Placement[]): void {
    const touched = [...this.placements, ...placements];
    this.placements = placements;
    this.pending = placements.map(({ plan }) => plan);
    for (const { plan } of touched) this.refresh(plan.slot);
    this.onPending();
  }

  private followLevel(): void {
    if (this.freed) return;
    this.state.props.forEach((health, index) => this.site.setPropStanding(index, health > 0));
    this.site.setSections(this.state.sections.toArray());
    if (this.site.boss) this.site.boss.acts = this.state.boss.acts.toArray();
    this.site.setDoors(this.state.rooms);
  }

  private refreshTower(slot: Slot): void {
    if (this.freed) return;
    const tower = this.state.towers.get(String(slot));
    if (tower) this.site.towers.set(tower);
    else this.site.towers.remove(slot);
  }

  private refresh(slot: Slot): void {
    if (this.freed) return;
    const { fort } = this.site;
    const wanted =
      unpackPlan(this.state.pieces.get(String(slot))?.plan ?? 0) ??
      this.placements.find(({ plan, input }) => plan.slot === slot && input < this.horizon)?.plan;
    const standing = fort.get(slot);
    if (!wanted) fort.remove(slot);
    else if (!standing || packPlan(standing) !== packPlan(wanted)) fort.set(wanted);
  }
}
