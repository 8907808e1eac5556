import type { Member, Player } from '#server/sim/party/player.ts';
import type { Standing } from '#server/sim/rules.ts';
import type { World } from '#server/sim/world.ts';
import { packPlan } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { HERO, REVIVAL } from '#shared/content/hero.ts';
import { percent } from '#shared/core/math.ts';
import { ticksOf, wholeSeconds } from '#shared/core/ticks.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { type GameState, HoldState, PieceState, PlayerState } from '#shared/net/state.ts';
import { isPatchOf } from './patch-beat.ts';
import { publishBoss } from './publish-boss.ts';
import { publishFight } from './publish-fight.ts';
import { publishTowers } from './publish-towers.ts';
import { rememberingWriter } from './remembering-writer.ts';

/** What the schema shows that the room knows and the world does not. */
export interface RoomFacts {
  /** What the leader has picked, which in the lobby may differ from the world's own settings. */
  readonly settings: Readonly<RunSettings & { listed: boolean; hasPassword: boolean; dev: boolean }>;
  /** Must change whenever the world is replaced. */
  readonly run: number;
  readonly paused: boolean;
  readonly shelf?: string;
  readonly door?: { readonly locked: boolean; readonly bans: number };
  readonly seats?: { readonly spectators: readonly Member[] };
  /** While a start waits for players who are loading: the ticks until it goes ahead without them. */
  readonly startTicks?: number;
  /** While the level that the leader picked is being made: how far that is, from 0 to 1. */
  readonly making?: number | undefined;
}

/** Of a stage that has none of these. A Nexus that is not there is in no danger. */
function blankStanding(): Standing {
  return {
    day: 1,
    secondsLeft: 0,
    phasePercent: 0,
    wave: 0,
    waveCount: 0,
    threatSides: 0,
    nexusHealth: NEXUS.health,
    runTicks: 0,
    checkpoints: '[]',
    task: 'none',
    glade: 0,
    goalX: 0,
    goalY: 0,
    goalZ: 0,
    rooms: '',
    lives: 0,
  };
}

/** Reading a schema's field is several times quicker than setting it, even to the value that it has. */
function assignChanged<Fields extends object>(shown: NoInfer<Fields>, fields: Fields): void {
  for (const name in fields) if (shown[name] !== fields[name]) shown[name] = fields[name];
}

/** Only the report shows the damage that a player has done. */
const DAMAGE_SECONDS = 1;

const writeHero = rememberingWriter();
const writePlayer = rememberingWriter();
const writePiece = rememberingWriter();
const writeRun = rememberingWriter();
const writeStanding = rememberingWriter();

function publishPlayer(player: Player, shown: PlayerState): void {
  const { member, hero, ledger } = player;
  writeHero(shown.hero, hero);
  writePlayer(shown, {
    wood: ledger.purse.wood,
    stone: ledger.purse.stone,
    iron: ledger.purse.iron,
    seat: member.seat,
    name: member.name,
    role: member.role,
    bot: member.bot === true,
    connected: member.connected,
    loading: member.loading,
    ready: player.ready,
    health: Math.ceil(player.health),
    returnSeconds: wholeSeconds(player.returnTicks),
    revivePercent: percent(player.helpTicks / ticksOf(REVIVAL.holdSeconds)),
    solar: Math.floor(ledger.solar),
    kills: ledger.kills,
    built: ledger.built,
    revives: ledger.revives,
    checkpoint: ledger.checkpoint,
    finishTicks: ledger.finishTicks,
    falls: ledger.falls,
  });
}

function publishPlayers(world: World, state: GameState): void {
  const { players } = world;
  state.players.forEach((_, id) => {
    if (!players.some((player) => player.member.id === id)) state.players.delete(id);
  });
  for (const player of players) {
    const known = state.players.get(player.member.id);
    const shown = known ?? new PlayerState();
    publishPlayer(player, shown);
    if (!known || isPatchOf(world, DAMAGE_SECONDS)) shown.damage = Math.round(player.ledger.damage);
    if (!known) state.players.set(player.member.id, shown);
  }
}

function publishSpectators(members: readonly Member[], { spectators }: GameState): void {
  if (members.length === 0 && spectators.size === 0) return;
  for (const id of Array.from(spectators.keys()))
    if (!members.some((member) => member.id === id)) spectators.delete(id);
  for (const { id, seat, name, connected } of members) {
    const shown = spectators.get(id);
    if (shown) shown.connected = connected;
    else spectators.set(id, new PlayerState({ seat, name, connected, health: HERO.health }));
  }
}

function publishPieces({ pieces, players }: World, state: GameState): void {
  for (const slot of pieces.changed) {
    const key = String(slot);
    const piece = pieces.bySlot.get(slot);
    if (!piece) {
      if (state.pieces.has(key)) state.pieces.delete(key);
      continue;
    }
    const known = state.pieces.get(key);
    const shown = known ?? new PieceState();
    writePiece(shown, {
      plan: packPlan(piece.plan),
      health: Math.max(1, Math.round(piece.health)),
      raisedPercent: percent(piece.raised),
      hits: piece.hits,
      builder: players.find(({ member }) => member.identity === piece.builder)?.member.seat ?? -1,
    });
    if (!known) state.pieces.set(key, shown);
  }
  pieces.changed.clear();
}

function publishHolds(world: World, { holds }: GameState): void {
  const { site } = world;
  if (!world.holds.changed && holds.size === site.holds.size) return;
  world.holds.changed = false;
  holds.forEach((shown, key) => {
    const hold = site.holds.get(Number(key));
    if (!hold) holds.delete(key);
    else if (shown.fromTick !== hold.fromTick || shown.untilTick !== hold.untilTick) Object.assign(shown, hold);
  });
  if (holds.size === site.holds.size) return;
  for (const [id, hold] of site.holds) if (!holds.has(String(id))) holds.set(String(id), new HoldState(hold));
}

function publishProps({ propHealth }: World, { props }: GameState): void {
  while (props.length > propHealth.length) props.pop();
  // The schema's array is a proxy, and reading it plainly for every prop would cost more than all the rest.
  const shown = props.toArray();
  for (let index = 0; index < propHealth.length; index++) {
    if (index >= shown.length) props.push(propHealth[index]);
    else if (shown[index] !== propHealth[index]) props[index] = propHealth[index];
  }
}

function publishSections({ site }: World, { sections }: GameState): void {
  if (sections.length + site.sections.length === 0 || sections.join() === site.sections.join()) return;
  sections.clear();
  sections.push(...site.sections);
}

/** The only code that writes the schema. Call it just before each patch. */
export function publishWorld(world: World, room: RoomFacts, state: GameState): void {
  if (state.run !== room.run) for (const key of state.pieces.keys()) world.pieces.changed.add(Number(key));
  publishFight(world, state, state.run !== room.run);
  assignChanged(state.settings, room.settings);
  if (room.door) assignChanged(state.settings, room.door);
  writeRun(state, {
    run: room.run,
    stage: world.settings.stage,
    seed: world.settings.seed,
    omitted: world.settings.omitted ?? 0,
    makingPercent: room.making === undefined ? 0 : Math.max(1, percent(room.making)),
    paused: room.paused,
    shelf: room.shelf ?? '',
    phase: world.phase,
    startSeconds: wholeSeconds(room.startTicks ?? 0),
    monstersAlive: world.horde.alive,
    trails: world.horde.trails,
    raining: world.raining,
  });
  writeStanding(state, Object.assign(blankStanding(), world.rules.standing(world)));
  if (world.phase !== 'won' && world.phase !== 'lost') state.chronicle = '';
  else state.chronicle ||= JSON.stringify(world.chronicle);
  publishPlayers(world, state);
  publishSpectators(room.seats?.spectators ?? [], state);
  publishPieces(world, state);
  publishTowers(world, state);
  publishHolds(world, state);
  publishBoss(world, state.boss);
  publishProps(world, state);
  publishSections(world, state);
}
