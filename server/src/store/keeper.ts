import type { Logger } from 'pino';
import type { Door } from '#server/room/door.ts';
import type { Party } from '#server/room/party.ts';
import { RoomPassword } from '#server/room/room-password.ts';
import { captureRun } from '#server/sim/saving/capture.ts';
import { progressOf } from '#server/sim/saving/progress.ts';
import { restoreRun } from '#server/sim/saving/restore.ts';
import type { World } from '#server/sim/world.ts';
import { chapterAfter } from '#shared/content/campaign.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Work } from '#shared/core/work.ts';
import type { Moment } from '#shared/net/saves.ts';
import { isUnderWay, type Phase } from '#shared/net/state.ts';
import { reasonOf } from './database.ts';
import { Hands } from './hands.ts';
import { type Leaderboards, rankRun } from './leaderboards.ts';
import { type Save, SAVE_VERSION, type SavedRoom, type Snapshot } from './save-format.ts';
import { randomName, type SaveStore } from './save-store.ts';
import { type Draft, Scribe } from './scribe.ts';

/** What every room of a server keeps its saves in. */
export interface Storage {
  readonly saves: SaveStore;
  readonly leaderboards: Leaderboards;
  readonly log: Logger;
}

/** The save that a room is opened from. */
export interface Resumed {
  readonly save: Save;
  /** For the leader, if a later one was refused. */
  readonly warning: string;
}

type Attempt = Pick<SavedRoom, 'runId' | 'retries'>;

/** A ban, a lock or a newcomer is saved within this long. */
const ROOM_CHECK_TICKS = ticksOf(2);

/** All that is worth a save of its own when it changes. How long each member has stayed is not. */
function gistOf(room: Draft['room']): string {
  return JSON.stringify({
    ...room,
    password: room.password?.salt,
    members: room.members.map(([identity]) => identity),
  });
}

/** Saves one room's game as it goes, and brings a save back. A room that never passes a milestone is never saved. */
export class Keeper {
  readonly party: Party;
  readonly door: Door;
  readonly scribe: Scribe;
  readonly hands: Hands;
  readonly code: string;
  readonly storage: Storage;
  /** For the leader: what has gone wrong since the run began or was brought back, other than a save failing. */
  warning = '';
  /** The run has come from a save, and has yet to be unpaused. */
  isFresh = false;
  isClosed = false;
  private attempt: Attempt = { runId: randomName(), retries: 0 };
  /** What resuming would bring back. It is of an earlier run until this one passes a milestone. */
  private latest: (Snapshot & { readonly attempt: Attempt }) | undefined;
  private savedRoom = '';
  private seen: { world: World; phase: Phase; mark?: number; savedTick?: number };
  private ticks = 0;
  private ranking: Promise<void> = Promise.resolve();

  constructor(code: string, party: Party, door: Door, storage: Storage, room?: SavedRoom) {
    this.code = code;
    this.party = party;
    this.door = door;
    this.storage = storage;
    this.scribe = new Scribe(storage.saves, storage.log, code);
    this.hands = new Hands(room);
    this.seen = { world: party.world, phase: 'lobby' };
    if (room) this.recall(room);
  }

  async resume({ save, warning }: Resumed): Promise<void> {
    await Promise.all([this.scribe.takeOver(), this.bringBack(save, save.room.retries)]);
    this.savedRoom = gistOf(this.describeRoom());
    this.warning = warning;
  }

  /** The room stays as it is now, with its bans, and the later dawns are still there to return to. */
  async goBack(save: Save): Promise<void> {
    const { runId, retries } = this.attempt;
    // A defeat has been counted already.
    const tried = save.room.runId === runId ? retries - Number(this.party.world.phase === 'lost') : save.room.retries;
    if (await this.bringBack(save, tried + 1)) this.write({ ...save, moment: 'stop' });
  }

  /** Call after each of the party's steps. */
  tick(): void {
    const { world, paused } = this.party;
    if (world !== this.seen.world) this.noteNewWorld(world);
    const { seen } = this;
    if (world.phase !== seen.phase && (world.phase === 'won' || world.phase === 'lost')) this.noteEnd(world);
    seen.phase = world.phase;
    this.isFresh &&= paused;
    const milestone = progressOf(world)?.milestone(world);
    if (milestone && milestone.mark !== seen.mark) {
      seen.mark = milestone.mark;
      this.capture(milestone.moment);
    } else if (++this.ticks % ROOM_CHECK_TICKS === 0) this.saveRoom();
  }

  /** Saves a room in which nobody is playing. Settles, and never rejects, once the write has succeeded or failed. */
  async stop(): Promise<void> {
    if (this.isClosed) return;
    this.tick();
    const { world, mark, savedTick } = this.seen;
    if (mark !== undefined && world.tick !== savedTick && progressOf(world)?.isAtRest(world)) this.capture('stop');
    else this.saveRoom();
    await Promise.all([this.scribe.flush(), this.ranking]);
  }

  /** The last save. A world that has thrown is not `isSound`, and only what was captured before is written. */
  async close(isSound = true): Promise<void> {
    const stopping = isSound && this.stop();
    this.isClosed = true;
    await Promise.all([stopping, this.scribe.finish()]);
  }

  /** Whether it was done, and not called off by the room closing or by another choice of stage. */
  private async bringBack({ moment, choices, run, room }: Save, retries: number): Promise<boolean> {
    const { party, hands } = this;
    let isDone = false;
    const fill = function* (world: World): Work {
      if (run) yield* restoreRun(world, run, hands.identityOf);
    };
    await party.restore(choices, fill, (world) => {
      const { phase, tick } = world;
      this.seen = { world, phase, mark: progressOf(world)?.milestone(world)?.mark, savedTick: tick };
      this.attempt = { runId: room.runId, retries };
      this.latest = { moment, choices, run, attempt: this.attempt };
      this.warning = '';
      this.isFresh = party.paused;
      isDone = true;
    });
    return isDone;
  }

  private noteNewWorld(world: World): void {
    const wasGivenUp = isUnderWay(this.seen) && this.seen.mark !== undefined;
    this.seen = { world, phase: 'lobby' };
    this.warning = '';
    if (isUnderWay(world)) this.attempt = { runId: randomName(), retries: 0 };
    else if (wasGivenUp) this.write({ moment: 'end', choices: this.choicesOf(world) });
  }

  /** A lost game keeps its last save, to be tried again. */
  private noteEnd(world: World): void {
    const choices = this.choicesOf(world);
    const next = choices.campaign ? chapterAfter(choices.stage) : undefined;
    if (!this.party.settings.dev) this.rank(world);
    if (world.phase === 'lost') this.attempt.retries++;
    else if (next) this.write({ moment: 'chapter', choices: { ...choices, stage: next } });
    else if (this.latest) this.write({ moment: 'end', choices });
  }

  private rank(world: World): void {
    const run = rankRun(world, this.attempt.retries);
    if (!run) return;
    this.ranking = this.storage.leaderboards.record(this.attempt.runId, run).catch((error: unknown) => {
      this.storage.log.error({ reason: reasonOf(error) }, 'ranking failed');
      this.warning = 'The run could not be put on the leaderboard.';
    });
  }

  private choicesOf({ settings }: World): Snapshot['choices'] {
    return { ...settings, campaign: this.party.settings.campaign };
  }

  private capture(moment: Moment): void {
    const { world } = this.party;
    this.seen.savedTick = world.tick;
    this.write({ moment, choices: this.choicesOf(world), run: captureRun(world, this.hands.idOf) });
  }

  private saveRoom(): void {
    const { latest } = this;
    if (!latest || gistOf(this.describeRoom()) === this.savedRoom) return;
    // A dawn is listed once.
    this.write(latest.moment === 'dawn' ? { ...latest, moment: 'stop' } : latest, true);
  }

  private write({ moment, choices, run }: Snapshot, isRepeat = false): void {
    if (this.isClosed) return;
    this.latest = { moment, choices, run, attempt: (isRepeat && this.latest?.attempt) || this.attempt };
    const room = this.describeRoom();
    this.savedRoom = gistOf(room);
    const isLed = this.party.seats.host?.role === 'leader';
    const head = { version: SAVE_VERSION, code: this.code, savedAtMs: Date.now(), isLed } as const;
    this.scribe.add({ ...head, moment, choices, room, run }, !isRepeat && moment !== 'stop' && moment !== 'end');
  }

  private describeRoom(): Draft['room'] {
    const { party, door, hands, latest } = this;
    return {
      leader: party.seats.creatorIdentity,
      members: door.known.stays,
      password: party.password,
      locked: party.door.locked,
      listed: party.settings.listed,
      bans: door.bans,
      bots: party.bots.seats,
      ...hands.remembered,
      ...(latest?.attempt ?? this.attempt),
    };
  }

  private recall(room: SavedRoom): void {
    const { party, door } = this;
    party.seats.crown(room.leader);
    party.setPassword(RoomPassword.fromSeal(room.password));
    party.door.locked = room.locked;
    party.settings.listed = room.listed;
    door.known.recall(room.members);
    door.setBans(room.bans);
    for (const seat of new Set(room.bots)) party.bots.add(seat);
  }
}
