import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '#server/store/database.ts';
import { SaveStore } from '#server/store/save-store.ts';
import { FIXTURE_FILE, fixtureSaves } from '#server/store/testing.ts';
import { CommandError } from './output.ts';
import { addSavesCommand } from './saves-command.ts';

const CODE = 'FXTR234';

function host() {
  const dataDir = mkdtempSync(join(tmpdir(), 'duskhold-saves-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  /** What the command prints, or its one line of error. */
  const saves = async (...words) => {
    const program = new Command().exitOverride();
    addSavesCommand(program);
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    const printed = () => write.mock.calls.map(([text]) => text).join('');
    return program
      .parseAsync(['saves', ...words, '--data-dir', dataDir], { from: 'user' })
      .then(printed, (error) => (error instanceof CommandError ? `error: ${error.message}` : Promise.reject(error)))
      .finally(() => write.mockRestore());
  };
  return { dataDir, saves, file: join(dataDir, 'game.json') };
}

test('a game is imported, listed, exported as it came, linked to and deleted', async () => {
  const { saves, file, dataDir } = host();
  expect(await saves()).toBe('No game has been saved.\n');
  expect(await saves('import', FIXTURE_FILE)).toContain(`Imported ${CODE}`);
  expect(await saves('import', FIXTURE_FILE)).toMatch(/^error: .* already.*--replace/);
  expect(await saves('import', FIXTURE_FILE, '--replace')).toContain('Imported');
  expect(await saves('list')).toMatch(/^CODE .*\nFXTR234 .* defense +2 +stop +60 +4 +Ada, Bo\n$/);
  expect(JSON.parse(await saves('list', 'fxtr234', '--json')).saves).toHaveLength(3);

  await saves('export', CODE, file);
  expect(JSON.parse(readFileSync(file, 'utf8')).duskholdSaves).toEqual(fixtureSaves().slice(1));
  expect(await saves('export', CODE, file)).toMatch(/^error: .* exists/);

  const link = /\S+\?\S+/.exec(await saves('link', CODE, '--public-url', 'https://games.example/dusk'))[0];
  const [address, key] = link.split('#resume=');
  const db = await openDatabase({ dataDir });
  expect([address, await new SaveStore(db).hasLink(CODE, key)]).toEqual([
    `https://games.example/dusk/?room=${CODE}`,
    true,
  ]);
  await db.destroy();
  await saves('delete', CODE);
  for (const words of [
    ['list', CODE],
    ['link', CODE],
    ['delete', '\x1b[2J'],
    ['export', CODE, file],
  ]) {
    expect(await saves(...words)).toMatch(/^error: No saved game has the code "[ -~]+"/);
  }
});

test('a damaged save is named, and left out of an export', async () => {
  const { saves, file, dataDir } = host();
  await saves('import', FIXTURE_FILE);
  const db = await openDatabase({ dataDir });
  const [name] = await new SaveStore(db).namesOf(CODE);
  await db
    .updateTable('saves')
    .set({ body: Buffer.from('rot') })
    .where('name', '=', name)
    .execute();
  await db.destroy();
  expect(await saves('list', CODE)).toContain(`Save ${name} of ${CODE} is damaged`);
  expect(await saves('export', CODE, file)).toMatch(new RegExp(`Save ${name} is damaged.* left out`));
  expect(await saves('list')).toContain(`Save ${name} of ${CODE} is damaged`);
});

test('a file is read however an editor has saved it, and one that is no save is refused by name', async () => {
  const { saves, file } = host();
  const text = readFileSync(FIXTURE_FILE, 'utf8').replaceAll('\n', '\r\n');
  const importing = (content) => (writeFileSync(file, content), saves('import', file, '--replace'));
  for (const content of [`\ufeff${text}\r\n\r\n`, Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    expect(await importing(content)).toContain('Imported');
  }
  const listed = await saves('list', CODE);
  const [save] = fixtureSaves();
  const holding = (...duskholdSaves) => JSON.stringify({ duskholdSaves });
  for (const [content, complaint] of [
    [text.slice(0, 999), `${file} is damaged`],
    ['[]', `${file} is not a file that`],
    [holding(save, { ...save, version: 99 }), `Save 2 in ${file} is from a newer version`],
    [holding({ ...save, run: { ...save.run, day: -1 } }), `Save 1 in ${file} is damaged (at run.day)`],
    [holding(save, { ...save, code: 'OTHER' }), `${file} holds more than one game`],
  ]) {
    expect(await importing(content)).toContain(`error: ${complaint}`);
  }
  expect(await saves('list', CODE)).toBe(listed);
});
