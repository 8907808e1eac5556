import type { Plan } from '#shared/build/grid.ts';
import type { GameState, PlayerState, SettingsState } from '#shared/net/state.ts';

const RUN_FIELDS = [
  'run',
  'paused',
  'phase',
  'day',
  'secondsLeft',
  'wave',
  'waveCount',
  'threatSides',
  'monstersAlive',
  'nexusHealth',
  'runTicks',
  'startSeconds',
  'task',
  'glade',
  'rooms',
  'lives',
  'goalX',
  'goalY',
  'goalZ',
  'chronicle',
  'shelf',
] as const;
const ROOM_FIELDS = [
  'stage',
  'difficulty',
  'length',
  'seed',
  'omitted',
  'campaign',
  'listed',
  'hasPassword',
  'locked',
  'bans',
  'dev',
] as const;
const PLAYER_FIELDS = [
  'seat',
  'name',
  'role',
  'bot',
  'connected',
  'loading',
  'ready',
  'health',
  'returnSeconds',
  'revivePercent',
  'kills',
  'damage',
  'built',
  'revives',
  'checkpoint',
  'finishTicks',
  'falls',
] as const;

/** The schema changes in place; these are copies of it, so that a new one tells a signal's readers to look again. */
export type RunView = Readonly<Pick<GameState, (typeof RUN_FIELDS)[number]>>;
export type RoomView = Readonly<Pick<SettingsState, (typeof ROOM_FIELDS)[number]>>;
export type PlayerView = Readonly<Pick<PlayerState, (typeof PLAYER_FIELDS)[number]>> & {
  /** Only to ask the session where to draw them. */
  readonly source: PlayerState;
};

export interface PieceView {
  readonly plan: Plan;
  readonly health: number;
  readonly raisedPercent: number;
  readonly hits: number;
}

function pick<Source, Key extends keyof Source>(source: Source, keys: readonly Key[]): Pick<Source, Key> {
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<Source, Key>;
}

export function viewRun(state: GameState): RunView {
  return pick(state, RUN_FIELDS);
}

export function viewRoom(settings: SettingsState): RoomView {
  return pick(settings, ROOM_FIELDS);
}

export function viewPlayer(player: PlayerState): PlayerView {
  return { ...pick(player, PLAYER_FIELDS), source: player };
}

export function isDown(player: PlayerView): boolean {
  return player.health === 0;
}

export function canLead(player: PlayerView): boolean {
  return player.role !== 'guest';
}

/** Whoever can start and pause at this moment. */
export function actingLeader(players: readonly PlayerView[]): PlayerView | undefined {
  return players.find((player) => canLead(player) && player.connected);
}
