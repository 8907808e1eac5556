import type { Logger } from 'pino';
import type { RoomPassword } from '#server/room/room-password.ts';
import type { Dawn } from '#shared/net/saves.ts';
import { reasonOf } from './database.ts';
import type { Save, SavedRoom } from './save-format.ts';
import { keptDawns, randomName, type SaveStore, Superseded } from './save-store.ts';

const RETRY_MS = 5000;
/** How often a room that has closed tries again: for ten minutes. */
const LAST_TRIES = 120;
const FAILING = 'The game could not be saved. Play goes on, and the server keeps trying.';
const SUPERSEDED = 'This game has been opened somewhere else, so this room is no longer saved.';

/** A save whose password has yet to be sealed, which is slow and so is left until it is written. */
export interface Draft extends Omit<Save, 'room'> {
  readonly room: Omit<SavedRoom, 'password'> & { readonly password: RoomPassword | undefined };
}

async function sealed({ room, ...save }: Draft): Promise<Save> {
  return { ...save, room: { ...room, password: (await room.password?.seal()) ?? '' } };
}

/** Writes one room's saves in their order, away from its ticks, and keeps those that fail to try them again. */
export class Scribe {
  /** Of the last attempt, for the leader. Empty if it succeeded. */
  trouble = '';
  /** Counts the saves made at milestones. */
  written = 0;
  /** Newest first. */
  dawns: readonly Dawn[] = [];
  private readonly store: SaveStore;
  private readonly log: Logger;
  private readonly code: string;
  private readonly holder = randomName();
  private waiting: Draft[] = [];
  private writing: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private triesLeft = Infinity;
  private isAnothers = false;
  private hasNews = false;

  constructor(store: SaveStore, log: Logger, code: string) {
    this.store = store;
    this.log = log;
    this.code = code;
  }

  /** Makes a saved game this room's, so that a room which still has it open cannot write over this one's saves. */
  takeOver(): Promise<void> {
    this.isAnothers = true;
    return this.flush();
  }

  /** The players are told of a save that `isNews`, once it is written. */
  add(save: Draft, isNews: boolean): void {
    if (this.trouble === SUPERSEDED) return;
    this.hasNews ||= isNews;
    // Of those still waiting, only the dawns would be of any use beside this one.
    this.waiting = [...keptDawns(this.waiting.toReversed()).toReversed(), save];
    void this.flush();
  }

  /** Settles once all that has been added is written, or has failed once more. It never rejects. */
  flush(): Promise<void> {
    return (this.writing = this.writing.then(() => this.writeWaiting()));
  }

  /** For a room that is closing. */
  finish(): Promise<void> {
    this.triesLeft = Math.min(this.triesLeft, LAST_TRIES);
    return this.flush();
  }

  private async writeWaiting(): Promise<void> {
    clearTimeout(this.timer);
    try {
      if (this.isAnothers) {
        await this.readDawns();
        await this.store.hold(this.code, this.holder);
        this.isAnothers = false;
        this.trouble = '';
      }
      for (let [save] = this.waiting; save; [save] = this.waiting) {
        await this.store.write(await sealed(save), this.holder);
        const done = save;
        this.waiting = this.waiting.filter((each) => each !== done);
        if (this.trouble) this.log.info('saving works again');
        this.trouble = '';
        if (save.moment === 'dawn') await this.readDawns();
      }
      this.written += Number(this.hasNews);
      this.hasNews = false;
    } catch (error) {
      this.fail(error);
    }
  }

  private async readDawns(): Promise<void> {
    const sound = (await this.store.list(this.code)).filter(({ moment, fault }) => moment === 'dawn' && !fault);
    this.dawns = sound.map(({ code: _code, fault: _fault, ...dawn }) => dawn);
  }

  private giveUp(): void {
    this.waiting = [];
    this.hasNews = false;
  }

  private fail(error: unknown): void {
    const trouble = error instanceof Superseded ? SUPERSEDED : FAILING;
    if (trouble !== this.trouble) this.log.error({ reason: reasonOf(error) }, 'save failed');
    this.trouble = trouble;
    if (trouble === SUPERSEDED || this.triesLeft-- <= 0) this.giveUp();
    else this.timer = setTimeout(() => void this.flush(), RETRY_MS).unref();
  }
}
