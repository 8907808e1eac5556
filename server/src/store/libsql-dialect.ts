import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import Database from 'libsql/promise';

/** How long a write waits for another process's. */
const BUSY_MS = 5000;

/** The package declares these as `any`. */
interface Statement {
  readonly reader: boolean;
  all(parameters: readonly unknown[]): Promise<unknown[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

/**
 * Kysely's own SQLite driver would wait for the disk, and for another process's lock, on the thread that runs every
 * room. Both waits happen as a transaction begins or commits, and this driver leaves those to libsql's threads. So make
 * every write in a transaction.
 */
class LibsqlDriver implements Driver, DatabaseConnection {
  private readonly file: string;
  private database!: Database;
  /** There is one connection, which its users take in turn. */
  private queue: Promise<void> = Promise.resolve();
  private release: (() => void) | undefined;

  constructor(file: string) {
    this.file = file;
  }

  async init(): Promise<void> {
    this.database = new Database(this.file, { timeout: BUSY_MS });
    await this.database.exec('pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on');
  }

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((granted) => {
      const hold = (release: () => void): void => {
        this.release = release;
        granted(this);
      };
      this.queue = this.queue.then(() => new Promise(hold));
    });
  }

  async releaseConnection(): Promise<void> {
    this.release?.();
  }

  async beginTransaction(): Promise<void> {
    await this.database.exec('begin immediate');
  }

  async commitTransaction(): Promise<void> {
    await this.database.exec('commit');
  }

  /** SQLite has already rolled back after some errors, a full disk among them. */
  async rollbackTransaction(): Promise<void> {
    if ((this.database as Database & { inTransaction: boolean }).inTransaction) await this.database.exec('rollback');
  }

  async destroy(): Promise<void> {
    await this.queue;
    this.database.close();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = (await this.database.prepare(sql)) as Statement;
    if (statement.reader) return { rows: (await statement.all(parameters)) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  streamQuery(): never {
    throw new Error('Nothing is streamed from SQLite');
  }
}

/** So that a migration is all or nothing, and holds the lock against another process that is starting. */
class TransactingAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function libsqlDialect(file: string): Dialect {
  return {
    createDriver: () => new LibsqlDriver(file),
    createAdapter: () => new TransactingAdapter(),
    createIntrospector: (database) => new SqliteIntrospector(database),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}
