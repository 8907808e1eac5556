import { join, resolve } from 'node:path';
import { type Dialect, Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import { libsqlDialect } from './libsql-dialect.ts';
import { MIGRATIONS, type Tables } from './tables.ts';

export type Database = Kysely<Tables>;

export interface DatabasePlace {
  readonly dataDir: string;
  /** Of PostgreSQL. Without one, the database is a file in the data folder. */
  readonly databaseUrl?: string;
}

export const SQLITE_FILE = 'saves.sqlite';
const ANSWER_MS = 5000;
const CONNECTIONS = 4;

/** Its message is fit to show to the host. */
export class DatabaseError extends Error {}

/** Why the database failed, for a log or a terminal. The whole error may quote a row or a password. */
export function reasonOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return message || String(code);
}

function postgresDialect(connectionString: string): Dialect {
  const timeouts = { connectionTimeoutMillis: ANSWER_MS, query_timeout: ANSWER_MS, keepAlive: true };
  const pool = new pg.Pool({
    connectionString,
    max: CONNECTIONS,
    ...timeouts,
    // Only so is a connection closed when its query times out. Otherwise it is used again, and a late `begin` stays open.
    pipeline: true,
    // A process that hangs, or is cut off, would keep its game's row locked against the one that takes the game over.
    // oxlint-disable-next-line no-misused-promises -- the pool awaits this, though its types say otherwise
    onConnect: (client) => client.query(`set idle_in_transaction_session_timeout = ${ANSWER_MS}`),
  });
  // Unheard, a connection that breaks would end the process. Whichever query needs it next fails, and is reported.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}

export async function migrated(dialect: Dialect): Promise<Database> {
  const db = new Kysely<Tables>({ dialect });
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return db;
  await db.destroy();
  throw reasonOf(error).startsWith('corrupted migrations') ? new Error('a newer version of the game made it') : error;
}

/** Makes the tables if they are missing. Any number of processes may do so at once. */
export async function openDatabase({ dataDir, databaseUrl }: DatabasePlace): Promise<Database> {
  const file = resolve(join(dataDir, SQLITE_FILE));
  return migrated(databaseUrl ? postgresDialect(databaseUrl) : libsqlDialect(file)).catch((error: unknown) => {
    const place = databaseUrl ? `PostgreSQL at ${new URL(databaseUrl).host}` : file;
    throw new DatabaseError(`Cannot keep saves in ${place} (${reasonOf(error)}).`);
  });
}
