import { readFileSync } from 'node:fs';
import { openDatabase } from '#server/store/database.ts';
import type { Save } from '#server/store/save-format.ts';
import { SaveStore } from '#server/store/save-store.ts';

// Saves one game again and again, a day later each time, as a server's room does, until it is killed.
const [file, firstDay, dataDir, databaseUrl] = process.argv.slice(2);
const [save] = (JSON.parse(readFileSync(file, 'utf8')) as { duskholdSaves: Save[] }).duskholdSaves.slice(-1);
const store = new SaveStore(await openDatabase({ dataDir, databaseUrl }));
const LAST_DAY = 9999;
for (let day = Number(firstDay); day <= LAST_DAY && save.run; day++) {
  await store.write({ ...save, moment: 'dawn', run: { ...save.run, day } }, 'saver');
  process.stdout.write(`saved ${day}.\n`);
}
