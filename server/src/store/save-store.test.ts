import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, SQLITE_FILE } from './database.ts';
import { SaveStore } from './save-store.ts';
import { expectQueriesToWork } from './store-checks.ts';
import { fixtureSaves } from './testing.ts';

function folder() {
  const dataDir = mkdtempSync(join(tmpdir(), 'duskhold-saves-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  return dataDir;
}

async function open(dataDir) {
  const db = await openDatabase({ dataDir });
  onTestFinished(() => db.destroy());
  return db;
}

test('every query works on SQLite', async () => {
  await expectQueriesToWork(await open(folder()));
});

test('a write that waits for another process’s lock leaves the thread to the rooms', async () => {
  const dataDir = folder();
  const [db, other] = [await open(dataDir), await open(dataDir)];
  const locking = await other.startTransaction().execute();
  const writing = new SaveStore(db).write(fixtureSaves()[0], 'room');
  expect(await Promise.race([writing, sleep(200, 'still waiting')])).toBe('still waiting');
  await locking.commit().execute();
  await writing;
  expect(await new SaveStore(other).list()).toHaveLength(1);
});

test('a database that is damaged or from a newer version is refused by name, and left as it is', async () => {
  const dataDir = folder();
  const file = join(dataDir, SQLITE_FILE);
  const rubbish = 'not a database '.repeat(99);
  writeFileSync(file, rubbish);
  await expect(openDatabase({ dataDir })).rejects.toThrow(`Cannot keep saves in ${file} (file is not a database).`);
  expect(readFileSync(file, 'utf8')).toBe(rubbish);

  const newer = folder();
  await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(await open(newer));
  await expect(openDatabase({ dataDir: newer })).rejects.toThrow('a newer version of the game made it');
});
