import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { EventOf, GameEvent } from '#shared/net/events.ts';
import { isUnderWay } from '#shared/net/state.ts';
import type { Session } from '#shared/session/session.ts';
import type { Layer } from '#client/hud/overlay/layer.ts';
import { SaveWatch } from '#client/hud/saves/save-watch.ts';
import { SignReader } from '#client/hud/signs/sign-reader.ts';
import type { Advice } from './advice.ts';
import { TowerWatch } from '#client/hud/towers/tower-watch.ts';
import { DelveWatch } from '#client/hud/dungeon/delve-watch.ts';
import { nextDoor } from '#client/hud/dungeon/progress.ts';
import { roadGoal } from '#client/hud/frontier/road-goal.ts';
import { AreaTracker } from './area-tracker.ts';
import { GameWatch } from './game-watch.ts';
import { describeGladeCleared, huntGoal } from './hunt-advice.ts';
import { Marks } from './marks.ts';
import { Messages } from './messages.ts';
import { type Goal, nextGoal } from './next-goal.ts';
import { PieceBars } from './piece-bars.ts';
import { RULES_MENUS } from './stage-rules.ts';
import { isDown } from './views.ts';

type Hit = EventOf<'hit'>;

export type MapKind = 'mini' | 'large';

/** All that the HUD knows of one session. */
export class Game {
  readonly watch: GameWatch;
  readonly towers: TowerWatch;
  readonly saves: SaveWatch;
  readonly messages: Messages = new Messages();
  readonly delve: DelveWatch = new DelveWatch(this.messages);
  readonly pieceBars: PieceBars = new PieceBars();
  readonly damageNumbers: Marks<number, Hit> = new Marks(24, 850);
  readonly hitMarkers: Marks<'hit' | 'kill', Hit> = new Marks(2, 260);
  /** Where the blows that hurt this player came from. */
  readonly wounds: Marks<number, Vec3> = new Marks(6, 1400);
  /** By seat. */
  readonly pings: Marks<number, Vec3> = new Marks(MAX_PLAYERS, 7000);
  /** The maps that are on screen. */
  readonly maps: Map<MapKind, Layer> = new Map();
  /** Each stage has its own. */
  readonly signs: Signal<SignReader>;
  /** What holds the signs' cards, while they are on screen. */
  signCards: HTMLElement | null = null;

  private readonly areas = new AreaTracker();
  private readonly stops: readonly (() => void)[];
  private eventCount = 0;

  constructor(readonly session: Session) {
    const watch = new GameWatch(session, (slot, after, before) => this.pieceBars.notice(slot, after, before));
    this.watch = watch;
    this.towers = new TowerWatch(session);
    this.saves = new SaveWatch(session, watch, this.messages);
    this.signs = signal(new SignReader(session.site.level.signs));
    this.stops = [
      session.on('stage', () => (this.signs.value = new SignReader(session.site.level.signs))),
      session.on('event', (event) => this.hear(event)),
      onChange(watch.run, (before, after) => this.messages.compareRuns(before, after, watch.room.peek())),
      onChange(watch.run, (before, after) => this.delve.compareRuns(session.site.level, before, after)),
      onChange(watch.players, (before, after) => this.messages.compareParties(before, after)),
    ];
  }

  standAt(place: Vec3): void {
    this.delve.standAt(this.session.site.level, place);
    const area = this.areas.enter(this.session.site.level.areas, place);
    // A checkpoint announces itself.
    if (area && !this.watch.checkpoints.peek().some(({ name }) => name === area.name))
      this.messages.area.add(area.name);
  }

  /** Where this player should head, where a stage has such a place. */
  get goal(): Goal | undefined {
    const { level } = this.session.site;
    const { run, me, checkpoints } = this.watch;
    if (level.road && run.value.phase === 'night') return roadGoal(this.session.monsters, this.session.hero);
    if (run.value.phase !== 'running') return undefined;
    if (level.dungeon) return nextDoor(level.dungeon, run.value.rooms, this.delve.room.value);
    return level.route ? nextGoal(level.route, checkpoints.value, me.value) : huntGoal(level, run.value);
  }

  get advice(): Advice | undefined {
    const { stage, run, me, players, purse } = this.watch;
    if (this.session.isSpectating || isDown(me.value) || !isUnderWay(run.value)) return undefined;
    const { level } = this.session.site;
    const party = { me: me.value, players: players.value, purse: purse.value };
    return RULES_MENUS[stage.value.rules].advise({ level, run: run.value, goal: this.goal, ...party });
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.watch.dispose();
    this.towers.dispose();
    this.saves.dispose();
  }

  private hear(event: GameEvent): void {
    const mySeat = this.watch.me.peek().seat;
    this.eventCount++;
    this.messages.hear(event, this.watch.players.peek(), mySeat, this.watch.checkpoints.peek());
    if (event.type === 'gladeCleared') {
      this.messages.headline.add({ ...describeGladeCleared(this.session.site.level, event.glade), tone: 'good' });
    } else if (event.type === 'ping') this.pings.set(event.seat, event.at);
    else if (event.type === 'playerHurt' && event.seat === mySeat) this.wounds.set(this.eventCount, event.from);
    else if (event.type === 'hit') {
      this.damageNumbers.set(this.eventCount, event);
      this.hitMarkers.set(event.killed ? 'kill' : 'hit', event);
    }
  }
}

function onChange<Value>(source: ReadonlySignal<Value>, listener: (before: Value, after: Value) => void): () => void {
  let before = source.peek();
  return source.subscribe((after) => {
    if (after !== before) listener(before, after);
    before = after;
  });
}
