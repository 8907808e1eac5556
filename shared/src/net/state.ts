import { schema, type SchemaType, t } from '@colyseus/schema';
import type { DifficultyId, LengthId } from '#shared/content/defense.ts';
import type { StageId } from '#shared/content/stages.ts';
import { HeroState } from '#shared/player/hero.ts';
import type { HuntTask } from '#shared/world/glade.ts';
import { BossState } from './boss-state.ts';
import { PatchState, PickupState } from './fight-state.ts';
import { TowerState } from './tower-state.ts';

/** `running` is a run that has no days and nights. */
export type Phase = 'lobby' | 'day' | 'night' | 'running' | 'won' | 'lost';

/** Whether the run has begun and has not ended. */
export function isUnderWay({ phase }: { readonly phase: Phase }): boolean {
  return phase === 'day' || phase === 'night' || phase === 'running';
}

/** A stand-in runs the room while its leader is away, but cannot dismantle others' work. */
export type Role = 'leader' | 'standIn' | 'guest';

export const PlayerState = schema(
  {
    /** 0 to 7, and higher for a spectator. Picks the colour, and names the player in events and commands. */
    seat: t.uint8().default(0),
    name: t.string().default(''),
    role: t.string<Role>().default('guest'),
    bot: t.boolean().default(false),
    /** False while a dropped player's seat is held. */
    connected: t.boolean().default(true),
    /** Their client has yet to report that it has the stage. Meanwhile nothing hurts them, and a start waits. */
    loading: t.boolean().default(false),
    ready: t.boolean().default(false),
    hero: t.ref(HeroState),
    health: t.uint16().default(0),
    /** While down: seconds until they return unaided. */
    returnSeconds: t.uint8().default(0),
    /** While down: how far a teammate's help has come, 0 to 100. */
    revivePercent: t.uint8().default(0),
    wood: t.uint16().default(0),
    stone: t.uint16().default(0),
    iron: t.uint16().default(0),
    solar: t.uint32().default(0),
    kills: t.uint32().default(0),
    damage: t.uint32().default(0),
    built: t.uint32().default(0),
    revives: t.uint16().default(0),
    /** The index of the latest checkpoint that they have reached. */
    checkpoint: t.uint8().default(0),
    /** The run's clock as they reached the exit, or 0. */
    finishTicks: t.uint32().default(0),
    falls: t.uint16().default(0),
  },
  'Player',
);
export type PlayerState = SchemaType<typeof PlayerState>;

export const PieceState = schema(
  {
    /** A packed plan. Changes when the piece is upgraded. */
    plan: t.uint32().default(0),
    health: t.uint16().default(0),
    /** How much of it has gone up, 0 to 100. */
    raisedPercent: t.uint8().default(0),
    /** Counts blows, wrapping, so that a listener can tell a hit from building. */
    hits: t.uint8().default(0),
    /** The builder's seat, or -1 once they have left. */
    builder: t.int8().default(-1),
  },
  'Piece',
);
export type PieceState = SchemaType<typeof PieceState>;

/** The fields of a `Hold`. */
export const HoldState = schema(
  {
    x: t.float32().default(0),
    y: t.float32().default(0),
    z: t.float32().default(0),
    outX: t.float32().default(0),
    outZ: t.float32().default(0),
    mover: t.int8().default(-1),
    seat: t.uint8().default(0),
    fromTick: t.uint32().default(0),
    untilTick: t.uint32().default(0),
  },
  'Hold',
);
export type HoldState = SchemaType<typeof HoldState>;

export const SettingsState = schema(
  {
    stage: t.string<StageId>().default('defense'),
    difficulty: t.string<DifficultyId>().default('normal'),
    length: t.string<LengthId>().default('standard'),
    seed: t.uint32().default(0),
    omitted: t.uint8().default(0),
    /** Whether a win leads on to the campaign's next stage. */
    campaign: t.boolean().default(false),
    listed: t.boolean().default(false),
    hasPassword: t.boolean().default(false),
    locked: t.boolean().default(false),
    /** How many players the leader has banned. */
    bans: t.uint16().default(0),
    /** Whether the server grants dev commands. */
    dev: t.boolean().default(false),
  },
  'Settings',
);
export type SettingsState = SchemaType<typeof SettingsState>;

export const GameState = schema(
  {
    settings: t.ref(SettingsState),
    boss: t.ref(BossState),
    /** Counts the worlds that this room has made; each start, return to the lobby and change of stage makes one. */
    run: t.uint16().default(0),
    /** Of the current world; `settings.stage` is the leader's pick. */
    stage: t.string<StageId>().default('defense'),
    /** Of the current world, and so of its level if that is generated. */
    seed: t.uint32().default(0),
    omitted: t.uint8().default(0),
    /** While the server makes the level that the leader picked: how far it is, from 1 to 100. Otherwise 0. */
    makingPercent: t.uint8().default(0),
    /** While a start waits for players who are loading: the seconds until it goes ahead without them. Otherwise 0. */
    startSeconds: t.uint8().default(0),
    paused: t.boolean().default(false),
    phase: t.string<Phase>().default('lobby'),
    /** From 1. Night n follows day n. */
    day: t.uint16().default(1),
    /** Of the day, or of the current wave. */
    secondsLeft: t.uint16().default(0),
    /** How far through its day or night the sky is, 0 to 100. */
    phasePercent: t.uint8().default(0),
    /** From 1, and 0 by day. */
    wave: t.uint8().default(0),
    waveCount: t.uint8().default(0),
    /** A bit for each of `SIDES` that the current wave, or by day the coming night, attacks from. */
    threatSides: t.uint8().default(0),
    /** By day, the ways that the horde will take tonight, for `unpackTrails`. */
    trails: t.string().default(''),
    monstersAlive: t.uint16().default(0),
    raining: t.boolean().default(false),
    nexusHealth: t.uint16().default(0),
    /** A course's clock, from the start until the last player finishes. */
    runTicks: t.uint32().default(0),
    /** The route's checkpoints, as JSON. They come from the server because its editor can change them. */
    checkpoints: t.string().default('[]'),
    /** On a hunt: what the party must do next, the index of the glade that it concerns, and where to go for it. */
    task: t.string<HuntTask>().default('none'),
    glade: t.uint8().default(0),
    goalX: t.float32().default(0),
    goalY: t.float32().default(0),
    goalZ: t.float32().default(0),
    /** In a dungeon: a digit for each room, which is its `RoomState`. */
    rooms: t.string().default(''),
    /** In a dungeon: the party loses one whenever all are down at once, and the run with the last. */
    lives: t.uint8().default(0),
    /** The ids of the route's sections that are loaded. */
    sections: t.array('string'),
    /** The host's `Overrides` of the content's figures, as JSON. */
    figures: t.string().default('{}'),
    /** Once the run is over, its `Chronicle` as JSON. */
    chronicle: t.string().default(''),
    /** The room's `Shelf` of saves and unclaimed heroes, as JSON. */
    shelf: t.string().default(''),
    /** By session id. */
    players: t.map(PlayerState),
    /** By session id. Only their seat, name and connection mean anything. */
    spectators: t.map(PlayerState),
    /** By slot. */
    pieces: t.map(PieceState),
    /** By slot. */
    towers: t.map(TowerState),
    /** By id. */
    holds: t.map(HoldState),
    pickups: t.map(PickupState),
    patches: t.map(PatchState),
    /** The health of each of the level's props, in its order; 0 when broken. */
    props: t.array('uint16'),
  },
  'Game',
);
export type GameState = SchemaType<typeof GameState>;

export function playerInSeat({ players }: GameState, seat: number): PlayerState | undefined {
  return [...players.values()].find((player) => player.seat === seat);
}
