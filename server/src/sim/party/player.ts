import type { Blow } from '#server/sim/combat/blow.ts';
import type { World } from '#server/sim/world.ts';
import { STARTING_PURSE } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { MATERIAL_IDS, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import { SOLAR } from '#shared/content/towers.ts';
import { Weapon } from '#shared/content/weapons.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Input } from '#shared/net/input.ts';
import type { Role } from '#shared/net/state.ts';
import { Mode } from '#shared/player/body.ts';
import { createHero, type Hero } from '#shared/player/hero.ts';
import { roundHero } from '#shared/player/step.ts';

/** Where a player's inputs come from: a socket's queue, or a bot. */
export interface InputSource {
  /** Takes the oldest waiting input. */
  next(): Input | undefined;
}

/** Someone in the party. It outlasts any one world, and whoever owns it may change it at any time. */
export interface Member {
  /** Their key in the schema: the session id, for someone on a socket. */
  readonly id: string;
  /** Stays the same when the same person leaves and joins again. Never sent to clients. */
  readonly identity: string;
  readonly seat: number;
  readonly name: string;
  /** Played by the server. It never leads, and gives up its seat to a person. */
  readonly bot?: boolean;
  role: Role;
  connected: boolean;
  /** Their client has yet to report that it has the stage, so its inputs are not meant for this world. */
  loading: boolean;
  inputs: InputSource;
}

/** What a player has earned in this run. */
export interface Ledger {
  readonly purse: Purse;
  solar: number;
  kills: number;
  damage: number;
  built: number;
  revives: number;
  /** The index of the latest checkpoint that they have reached. */
  checkpoint: number;
  /** The course's clock as they reached the exit, or 0. */
  finishTicks: number;
  falls: number;
  /** How they stood when they left, so that leaving and joining again neither heals nor loses anything. */
  kept?: Kept;
}

const KEPT_FIELDS = ['items', 'energy', 'cooldownsA', 'cooldownsB', 'cooldownsC', 'down'] as const;

export interface Kept {
  readonly name: string;
  readonly hero: Partial<Pick<Hero, (typeof KEPT_FIELDS)[number]>>;
  readonly health: number;
  readonly returnTicks: number;
}

/** A moment is a tick of the world as far as a player's inputs have answered it. */
interface Defence {
  moment: number;
  /** At which their action began. */
  actionMoment: number;
  armourUntilMoment: number;
  /** Blows that they have yet to answer, oldest first. */
  readonly waiting: (Blow & { readonly tick: number })[];
}

export interface Player {
  readonly member: Member;
  readonly hero: Hero;
  readonly ledger: Ledger;
  readonly defence: Defence;
  /** The ticks of the kills that returned energy in the last second. */
  readonly fedTicks: number[];
  health: number;
  ready: boolean;
  /** Steps that they may still take; see `stepPlayers`. */
  stepCredit: number;
  silentTicks: number;
  /** The age of what their latest input answered, by their own word. Their prediction is about this far ahead. */
  lagTicks: number;
  /** Before this tick, inputs that the budget cannot pay for are dropped and not kept waiting. */
  dropUntilTick: number;
  /** Nothing hurts them before this tick. */
  safeUntilTick: number;
  nextWorkTick: number;
  /** While down: ticks until they return unaided, and ticks of help so far. */
  returnTicks: number;
  helpTicks: number;
}

export function playerAt(world: World, seat: number): Player | undefined {
  return world.players.find((player) => player.member.seat === seat);
}

/** Whether monsters notice them. Someone who has dropped, is loading or has finished is left alone. */
export function isInPlay({ member, hero, ledger }: Player): boolean {
  return member.connected && !member.loading && !hero.down && ledger.finishTicks === 0;
}

/** Call after changing a hero outside its own step. It lets go of whatever it held. */
export function jolt(hero: Hero): void {
  hero.mode = Mode.Free;
  hero.ride = -1;
  hero.jolts = (hero.jolts + 1) & 255;
  roundHero(hero);
}

export function teleport(hero: Hero, to: Vec3): void {
  Object.assign(hero, { x: to.x, y: to.y, z: to.z, vx: 0, vy: 0, vz: 0, grounded: false });
  jolt(hero);
}

function newLedger(world: World): Ledger {
  const granted = world.grantsLeft > 0;
  if (granted && world.phase !== 'lobby') world.grantsLeft--;
  const purse = granted ? { ...STARTING_PURSE } : { wood: 0, stone: 0, iron: 0 };
  const solar = granted ? SOLAR.start : 0;
  return { purse, solar, kills: 0, damage: 0, built: 0, revives: 0, checkpoint: 0, finishTicks: 0, falls: 0 };
}

/** Their pieces name a seat in the schema, which changes as they come and go. */
function republishPiecesOf({ pieces }: World, { identity }: Member): void {
  for (const [slot, piece] of pieces.bySlot) if (piece.builder === identity) pieces.changed.add(slot);
}

export function addPlayer(world: World, member: Member): Player {
  const { kept, ...ledger } = world.departed.get(member.identity) ?? newLedger(world);
  const weapon = world.pickups.armed ? Weapon.Shuriken : Weapon.None;
  const player: Player = {
    member,
    hero: { ...createHero(), clock: world.tick, weapon, ...kept?.hero },
    ledger,
    defence: { moment: 0, actionMoment: 0, armourUntilMoment: 0, waiting: [] },
    fedTicks: [],
    health: kept?.health ?? HERO.health,
    ready: false,
    stepCredit: 0,
    silentTicks: 0,
    lagTicks: 0,
    dropUntilTick: 0,
    safeUntilTick: 0,
    nextWorkTick: 0,
    returnTicks: kept?.returnTicks ?? 0,
    helpTicks: 0,
  };
  world.departed.delete(member.identity);
  world.rules.start(world, player);
  world.players.push(player);
  world.players.sort((a, b) => a.member.seat - b.member.seat);
  republishPiecesOf(world, member);
  return player;
}

/** All that a player would come back with. */
export function ledgerToKeep({ member, ledger, hero, health, returnTicks }: Player): Ledger {
  const fields = Object.fromEntries(KEPT_FIELDS.map((field) => [field, hero[field]]));
  return { ...ledger, kept: { name: member.name, hero: fields, health, returnTicks } };
}

/** More than any real party has come and go; past it, whoever has least to lose is forgotten, the longest gone first. */
export const MAX_DEPARTED = 256;

/** How much a hero has done in this run, to tell a player's from a passer-by's. */
export function deedsOf({ kills, built, checkpoint }: Ledger): number {
  return kills + built + checkpoint;
}

/** Deeds, and the pieces that their purse would pay for. Passers-by soon get no purse. */
function stakeOf(ledger: Ledger): number {
  return MATERIAL_IDS.reduce((stake, id) => stake + ledger.purse[id] / MATERIALS[id].cost, deedsOf(ledger));
}

export function removePlayer(world: World, member: Member): void {
  const at = world.players.findIndex((player) => player.member === member);
  if (at < 0) return;
  world.departed.set(member.identity, ledgerToKeep(world.players[at]));
  if (world.departed.size > MAX_DEPARTED) {
    const [[idlest]] = [...world.departed].toSorted(([, a], [, b]) => stakeOf(a) - stakeOf(b));
    world.departed.delete(idlest);
  }
  world.players.splice(at, 1);
  republishPiecesOf(world, member);
}
