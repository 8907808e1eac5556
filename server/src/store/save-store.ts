import { randomBytes } from 'node:crypto';
import type { SelectQueryBuilder, Transaction } from 'kysely';
import { digestOf } from '#server/room/secrets.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import type { Dawn, GameListing, SaveSummary } from '#shared/net/saves.ts';
import type { Database } from './database.ts';
import { packSave, type Save, SaveFault, summarise, unpackSave } from './save-format.ts';
import type { Tables } from './tables.ts';

export const KEPT = {
  /** Of each game: this many of the last, and as many of the last that its leader was there for. */
  dawns: 5,
  /** Of each game, of any moment. */
  newest: 3,
} as const;

const DAY_MS = 86_400_000;
export const LINK_DAYS = 7;
/** Each minute of play counts as if the game had been saved this much later, so a flood of new rooms displaces its own. */
const WORTH_MS_A_MINUTE = 3 * DAY_MS;
const MAX_WORTH_MINUTES = 120;
const MAX_DROPPED = 4;

/** One of a game's saves, unopened. */
export interface Stored extends Dawn {
  readonly code: string;
  readonly fault: string | null;
}

/** Another room has opened the game since, or the host has replaced it. */
export class Superseded extends Error {}

/** For a save or a room. A save's name is no secret, as a room's code is, so a log may hold it. */
export function randomName(): string {
  return randomBytes(5).toString('hex');
}

/** Of saves that are given newest first. However long a stand-in plays, the leader can go back to their own dawns. */
export function keptDawns<Each extends { moment: string; isLed: boolean }>(saves: readonly Each[]): Each[] {
  const dawns = saves.filter(({ moment }) => moment === 'dawn');
  const led = dawns.filter(({ isLed }) => isLed).slice(0, KEPT.dawns);
  return dawns.filter((dawn, age) => age < KEPT.dawns || led.includes(dawn));
}

function worthOf({ savedAtMs, run }: Save): number {
  const minutes = (run?.chronicle.ticks ?? 0) / TICK_RATE / 60;
  return savedAtMs + Math.min(minutes, MAX_WORTH_MINUTES) * WORTH_MS_A_MINUTE;
}

/** A summary that cannot be read hides its save from lists, and the save itself may still be sound. */
function readRow({ summary, ...row }: Pick<Tables['saves'], 'name' | 'code' | 'fault' | 'summary'>): Stored[] {
  try {
    return [{ ...(JSON.parse(summary) as SaveSummary), ...row }];
  } catch {
    return [];
  }
}

async function addSave(trx: Transaction<Tables>, save: Save, body: Buffer): Promise<void> {
  const { code, moment, isLed } = save;
  const rows = await trx
    .selectFrom('saves')
    .select(['name', 'serial', 'moment', 'is_led', 'fault'])
    .where('code', '=', code)
    .orderBy('serial', 'desc')
    .execute();
  const row = { name: randomName(), serial: (rows[0]?.serial ?? 0) + 1, moment, is_led: Number(isLed) };
  await trx
    .insertInto('saves')
    .values({ ...row, code, summary: JSON.stringify(summarise(save)), body })
    .execute();
  const sound = [row, ...rows.filter(({ fault }) => fault === null)].map((each) => ({
    name: each.name,
    moment: each.moment,
    isLed: each.is_led === 1,
  }));
  const dawns = keptDawns(sound);
  const stale = sound.slice(KEPT.newest).flatMap((each) => (dawns.includes(each) ? [] : each.name));
  if (stale.length > 0) await trx.deleteFrom('saves').where('name', 'in', stale).execute();
}

async function setMembers(trx: Transaction<Tables>, { code, room }: Save): Promise<void> {
  const identities = new Set([room.leader, ...room.members.map(([identity]) => identity)]);
  const members = Array.from(identities, (identity) => ({ code, identity }));
  await trx.deleteFrom('members').where('code', '=', code).execute();
  await trx.insertInto('members').values(members).execute();
}

/** Every query about saves. Each change is one transaction, so a crash leaves it whole or undone. */
export class SaveStore {
  private readonly db: Database;
  private readonly maxGames: number;

  constructor(db: Database, maxGames: number = Infinity) {
    this.db = db;
    this.maxGames = maxGames;
  }

  /** Adds a game's newest save. Rejects with `Superseded` if the game is another holder's. */
  async write(save: Save, holder: string): Promise<void> {
    const { code } = save;
    const body = await packSave(save);
    await this.db.transaction().execute(async (trx) => {
      const game = await trx.selectFrom('games').select('worth').where('code', '=', code).executeTakeFirst();
      if (!game) await this.makeSpace(trx);
      const worth = Math.max(worthOf(save), game?.worth ?? 0);
      const { numInsertedOrUpdatedRows } = await trx
        .insertInto('games')
        .values({ code, holder, worth })
        .onConflict((clash) => clash.column('code').doUpdateSet({ worth }).where('games.holder', '=', holder))
        .executeTakeFirst();
      if (!numInsertedOrUpdatedRows) throw new Superseded('the game has been opened somewhere else');
      await addSave(trx, save, body);
      await setMembers(trx, save);
    });
  }

  /** Puts in a game from its saves, oldest first, in place of any that has its code. */
  async replace(saves: readonly Save[]): Promise<void> {
    const newest = saves[saves.length - 1];
    const bodies = await Promise.all(saves.map(packSave));
    await this.db.transaction().execute(async (trx) => {
      const game = { holder: randomName(), worth: worthOf({ ...newest, savedAtMs: Date.now() }) };
      await trx
        .insertInto('games')
        .values({ code: newest.code, ...game })
        .onConflict((clash) => clash.column('code').doUpdateSet(game))
        .execute();
      await trx.deleteFrom('saves').where('code', '=', newest.code).where('fault', 'is', null).execute();
      for (const [index, save] of saves.entries()) await addSave(trx, save, bodies[index]);
      await setMembers(trx, newest);
    });
  }

  /** From now on, only this holder can write the game. */
  async hold(code: string, holder: string): Promise<void> {
    await this.change((trx) => trx.updateTable('games').set({ holder }).where('code', '=', code).execute());
  }

  /** Whether there was such a game. */
  async remove(code: string): Promise<boolean> {
    const done = await this.change((trx) => trx.deleteFrom('games').where('code', '=', code).executeTakeFirst());
    return done.numDeletedRows > 0;
  }

  /** Newest first. */
  async namesOf(code: string): Promise<string[]> {
    const rows = await this.savesOf(code).select('name').execute();
    return rows.map(({ name }) => name);
  }

  /** Rejects with a `SaveFault` if the save cannot be used, which it then keeps for good. */
  async open(code: string, name: string): Promise<Save> {
    const row = await this.savesOf(code).select(['body', 'fault']).where('name', '=', name).executeTakeFirst();
    if (!row) throw new SaveFault('is no longer kept');
    const outcome = await unpackSave(row.body).catch((fault: SaveFault) => fault);
    const fault = outcome instanceof SaveFault ? outcome.message : null;
    if (fault !== row.fault) {
      await this.change((trx) => trx.updateTable('saves').set({ fault }).where('name', '=', name).execute());
    }
    if (outcome instanceof SaveFault) throw outcome;
    return outcome;
  }

  /** Of one game, or else of all. Each game's newest comes first. */
  async list(code?: string): Promise<Stored[]> {
    const saves = code ? this.savesOf(code) : this.db.selectFrom('saves').orderBy('serial', 'desc');
    return (await saves.select(['name', 'code', 'fault', 'summary']).execute()).flatMap(readRow);
  }

  /** The games that this player can go on with, the latest first. */
  async listFor(identity: string, limit: number): Promise<GameListing[]> {
    const rows = await this.db
      .selectFrom('members')
      .innerJoin('saves', 'saves.code', 'members.code')
      .select(['saves.name', 'saves.code', 'saves.fault', 'saves.summary'])
      .where('members.identity', '=', identity)
      .where('saves.moment', '!=', 'end')
      .where('saves.serial', '=', (query) =>
        query
          .selectFrom('saves as other')
          .select(({ fn }) => fn.max('other.serial').as('newest'))
          .whereRef('other.code', '=', 'members.code'),
      )
      .execute();
    const latest = rows.flatMap(readRow).toSorted((a, b) => b.savedAtMs - a.savedAtMs);
    return latest.slice(0, limit).map(({ name: _name, fault: _fault, ...listing }) => listing);
  }

  async isMember(code: string, identity: string): Promise<boolean> {
    const member = this.db.selectFrom('members').select('code').where('code', '=', code);
    return (await member.where('identity', '=', identity).executeTakeFirst()) !== undefined;
  }

  async hasAnyGame(identity: string): Promise<boolean> {
    const games = this.db.selectFrom('members').select('code').where('identity', '=', identity);
    return (await games.limit(1).executeTakeFirst()) !== undefined;
  }

  /** The key of a new resume link, in place of any earlier one. Undefined if there is no such game. */
  async makeLink(code: string): Promise<string | undefined> {
    const key = randomBytes(16).toString('base64url');
    const link = { link_key: digestOf(key), link_until_ms: Date.now() + LINK_DAYS * DAY_MS };
    const done = await this.change((trx) =>
      trx.updateTable('games').set(link).where('code', '=', code).executeTakeFirst(),
    );
    return done.numUpdatedRows > 0 ? key : undefined;
  }

  async hasLink(code: string, key: string): Promise<boolean> {
    const game = this.db.selectFrom('games').select('code').where('code', '=', code);
    const link = game.where('link_key', '=', digestOf(key)).where('link_until_ms', '>', Date.now());
    return (await link.executeTakeFirst()) !== undefined;
  }

  /** Whether the key was good, which it then is no more. */
  async spendLink(code: string, key: string): Promise<boolean> {
    if (!(await this.hasLink(code, key))) return false;
    const done = await this.change((trx) =>
      trx.updateTable('games').set({ link_key: null }).where('link_key', '=', digestOf(key)).executeTakeFirst(),
    );
    return done.numUpdatedRows > 0;
  }

  private savesOf(code: string): SelectQueryBuilder<Tables, 'saves', object> {
    return this.db.selectFrom('saves').where('code', '=', code).orderBy('serial', 'desc');
  }

  private change<Result>(work: (trx: Transaction<Tables>) => Promise<Result>): Promise<Result> {
    return this.db.transaction().execute(work);
  }

  /** A few at a time, since a host who lowers the limit may leave thousands over it. */
  private async makeSpace(trx: Transaction<Tables>): Promise<void> {
    const { games } = await trx
      .selectFrom('games')
      .select(({ fn }) => fn.countAll().as('games'))
      .executeTakeFirstOrThrow();
    const over = Math.min(Number(games) + 1 - this.maxGames, MAX_DROPPED);
    if (over <= 0) return;
    const least = trx.selectFrom('games').select('code').orderBy('worth').limit(over);
    await trx.deleteFrom('games').where('code', 'in', least).execute();
  }
}
