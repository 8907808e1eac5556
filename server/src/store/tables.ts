import type { ColumnType, Kysely, Migration } from 'kysely';

/** Times and the figures made from them are doubles, which both databases give back as numbers. */
export interface Tables {
  games: {
    code: string;
    /** Names the room that has the game open, or had it last. No other may write. */
    holder: string;
    /** When there are too many games, the lowest goes. */
    worth: number;
    /** The digest of a resume link's key, and when it runs out. */
    link_key: string | null;
    link_until_ms: number | null;
  };
  /** Who may list and open a game. */
  members: { code: string; identity: string };
  saves: {
    name: string;
    code: string;
    /** Rises with each save of a game. */
    serial: number;
    moment: string;
    /** 1 if the leader was there, and else 0. */
    is_led: number;
    /** A `SaveSummary`, as JSON. */
    summary: string;
    /** Gzipped JSON, so it carries its own checksum. */
    body: ColumnType<Uint8Array | ArrayBuffer, Buffer, Buffer>;
    /** Why it was refused. Such a save never makes way for a newer one. */
    fault: string | null;
  };
  runs: {
    id: string;
    stage: string;
    /** The difficulty and the length. */
    board: string;
    reached: number;
    nexus_health: number;
    ticks: number;
    /** A `RankedRun`, as JSON. */
    entry: string;
  };
}

async function createSaves({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('games')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('holder', 'text', (column) => column.notNull())
    .addColumn('worth', 'double precision', (column) => column.notNull())
    .addColumn('link_key', 'text')
    .addColumn('link_until_ms', 'double precision')
    .execute();
  await schema.createIndex('games_by_worth').on('games').column('worth').execute();
  await schema
    .createTable('members')
    .addColumn('code', 'text', (column) => column.notNull().references('games.code').onDelete('cascade'))
    .addColumn('identity', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('members_key', ['code', 'identity'])
    .execute();
  await schema.createIndex('members_by_identity').on('members').column('identity').execute();
  await schema
    .createTable('saves')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('code', 'text', (column) => column.notNull().references('games.code').onDelete('cascade'))
    .addColumn('serial', 'integer', (column) => column.notNull())
    .addColumn('moment', 'text', (column) => column.notNull())
    .addColumn('is_led', 'integer', (column) => column.notNull())
    .addColumn('summary', 'text', (column) => column.notNull())
    .addColumn('fault', 'text')
    .addColumn('body', 'bytea', (column) => column.notNull())
    .addUniqueConstraint('saves_in_order', ['code', 'serial'])
    .execute();
}

async function createRuns({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('stage', 'text', (column) => column.notNull())
    .addColumn('board', 'text', (column) => column.notNull())
    .addColumn('reached', 'integer', (column) => column.notNull())
    .addColumn('nexus_health', 'integer', (column) => column.notNull())
    .addColumn('ticks', 'integer', (column) => column.notNull())
    .addColumn('entry', 'text', (column) => column.notNull())
    .execute();
}

/** Run in the order of their names. Add to them, and change none. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  '001-saves': { up: createSaves },
  '002-runs': { up: createRuns },
};
