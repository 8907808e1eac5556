import { Callbacks } from '@colyseus/schema';
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Slot, unpackPlan } from '#shared/build/grid.ts';
import type { Purse } from '#shared/content/pieces.ts';
import { type StageDefinition, STAGES } from '#shared/content/stages.ts';
import type { GameState, PieceState, PlayerState } from '#shared/net/state.ts';
import type { LinkQuality } from '#shared/session/link-meter.ts';
import type { LinkStatus, Session } from '#shared/session/session.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import { Listeners } from './listeners.ts';
import {
  type PieceView,
  type PlayerView,
  type RoomView,
  type RunView,
  viewPlayer,
  viewRoom,
  viewRun,
} from './views.ts';

/** `after` is undefined for a piece that went, and `before` for a new one. */
export type PieceListener = (slot: Slot, after: PieceView | undefined, before: PieceView | undefined) => void;

/** The room's state as signals, kept current by schema listeners. Nothing else in the HUD reads the schema. */
export class GameWatch {
  readonly run: Signal<RunView>;
  readonly room: Signal<RoomView>;
  /** The one whose site the session has. */
  readonly stage: Signal<StageDefinition>;
  /** Empty on a stage with no route. */
  readonly checkpoints: Signal<readonly Checkpoint[]>;
  /** By seat. */
  readonly players: Signal<readonly PlayerView[]> = signal([]);
  readonly spectators: Signal<readonly PlayerView[]> = signal([]);
  readonly link: Signal<LinkQuality> = signal('good');
  readonly me: ReadonlySignal<PlayerView>;
  readonly purse: Signal<Purse>;
  readonly status: Signal<LinkStatus>;
  readonly propHealths: Signal<readonly number[]>;
  readonly pieces: Map<Slot, PieceView> = new Map();
  /** Changes with any piece: copying a map of thousands for each blow would not do. */
  private readonly fortVersion = signal(0);
  private readonly callbacks: ReturnType<typeof Callbacks.get<GameState>>;
  private readonly listeners = new Listeners();

  constructor(
    private readonly session: Session,
    private readonly onPiece: PieceListener,
  ) {
    const { state } = session;
    const callbacks = Callbacks.get(session.room);
    this.callbacks = callbacks;
    this.run = signal(viewRun(state));
    this.room = signal(viewRoom(state.settings));
    this.stage = signal(STAGES[session.stage]);
    this.checkpoints = signal(session.checkpoints);
    this.purse = signal(session.purse());
    this.status = signal(session.status);
    this.propHealths = signal([...state.props]);
    this.me = computed(() => this.players.value.find(({ source }) => source === session.me) ?? viewPlayer(session.me));

    const readProps = (): void => void (this.propHealths.value = [...state.props]);
    const readSpectators = (): void => void (this.spectators.value = [...state.spectators.values()].map(viewPlayer));
    this.listeners.follow(state, [
      callbacks.onChange(state, () => (this.run.value = viewRun(state))),
      callbacks.onChange(state.settings, () => (this.room.value = viewRoom(state.settings))),
      callbacks.onChange('props', readProps),
      callbacks.onAdd('players', (player) => this.follow(player, () => this.readPlayers())),
      callbacks.onRemove('players', (player) => this.dropPlayer(player)),
      callbacks.onAdd('spectators', readSpectators),
      callbacks.onRemove('spectators', readSpectators),
      callbacks.onAdd('pieces', (piece) => this.follow(piece, () => this.readPiece(piece))),
      callbacks.onRemove('pieces', (piece, key) => this.dropPiece(piece, Number(key))),
      session.on('stage', () => this.readStage()),
      session.on('checkpoints', () => this.readStage()),
      session.on('pending', () => (this.purse.value = session.purse())),
      session.on('link', (quality) => (this.link.value = quality)),
      session.on('status', (status) => (this.status.value = status)),
    ]);
  }

  /** A component that calls this is drawn again when the fort changes. */
  pieceAt(slot: Slot): PieceView | undefined {
    return this.fortVersion.value > 0 ? this.pieces.get(slot) : undefined;
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private follow(instance: PlayerState | PieceState, read: () => void): void {
    this.listeners.follow(instance, [this.callbacks.onChange(instance, read)]);
    read();
  }

  private readStage(): void {
    this.stage.value = STAGES[this.session.stage];
    this.checkpoints.value = this.session.checkpoints;
  }

  private readPlayers(): void {
    this.players.value = [...this.session.state.players.values()].map(viewPlayer).toSorted((a, b) => a.seat - b.seat);
    this.purse.value = this.session.purse();
  }

  private dropPlayer(player: PlayerState): void {
    this.listeners.unfollow(player);
    this.readPlayers();
  }

  private readPiece({ plan: packed, health, raisedPercent, hits }: PieceState): void {
    const plan = unpackPlan(packed);
    if (plan) this.setPiece(plan.slot, { plan, health, raisedPercent, hits });
  }

  private dropPiece(piece: PieceState, slot: Slot): void {
    this.listeners.unfollow(piece);
    this.setPiece(slot, undefined);
  }

  private setPiece(slot: Slot, after: PieceView | undefined): void {
    const before = this.pieces.get(slot);
    if (after) this.pieces.set(slot, after);
    else this.pieces.delete(slot);
    this.fortVersion.value = this.fortVersion.peek() + 1;
    this.onPiece(slot, after, before);
  }
}
