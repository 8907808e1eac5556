import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { networkLinks } from '#server/http/links.ts';
import { reasonOf } from '#server/store/database.ts';
import { CODE_PATTERN, readSave, type Save, SaveFault } from '#server/store/save-format.ts';
import { LINK_DAYS, SaveStore, type Stored } from '#server/store/save-store.ts';
import { readTextFile } from '#server/store/text-file.ts';
import { openSaves, prepareDataFolder } from '#server/cli/data-folder.ts';
import { CommandError, printResult, table } from '#server/cli/output.ts';
import type { Settings } from '#server/cli/settings.ts';

interface Call {
  readonly store: SaveStore;
  readonly settings: Settings;
  readonly words: readonly string[];
  readonly flags: { readonly replace?: boolean; readonly json?: boolean };
}

type Outcome = [result: object, text: string];

const MAX_SAVES_IN_FILE = 50;
const FileSchema = z.object({ duskholdSaves: z.array(z.unknown()).min(1).max(MAX_SAVES_IN_FILE) });

function noSuchGame(code: string): CommandError {
  return new CommandError(`No saved game has the code ${JSON.stringify(code)}. See duskhold saves list.`);
}

function readCode(word: string): string {
  const code = word.trim().toUpperCase();
  if (!CODE_PATTERN.test(code)) throw noSuchGame(word);
  return code;
}

function describe({
  code,
  name,
  stage,
  campaign,
  day,
  moment,
  savedAtMs,
  pieces,
  towers,
  names,
}: Stored): (string | number)[] {
  const saved = new Date(savedAtMs).toISOString().slice(0, 16).replace('T', ' ');
  const where = [campaign ? `${stage} (campaign)` : stage, day, moment];
  return [code, name, saved, ...where, pieces, towers, names.join(', ')];
}

async function list({ store, words: [word] }: Call): Promise<Outcome> {
  const code = word && readCode(word);
  // Opening a save is what finds a fault in it.
  for (const name of code ? await store.namesOf(code) : []) await openOrFault(store, code, name);
  const all = await store.list(code);
  if (code && all.length === 0) throw noSuchGame(code);
  const newest = new Map(all.toReversed().map((save) => [save.code, save]));
  const saves = code ? all : [...newest.values()].toSorted((a, b) => b.savedAtMs - a.savedAtMs);
  const heading = ['CODE', 'SAVE', 'SAVED (UTC)', 'STAGE', 'DAY', 'AT', 'PIECES', 'TOWERS', 'PLAYERS'];
  const refused = all.filter(({ fault }) => fault);
  const faults = refused.map((save) => `Save ${save.name} of ${save.code} ${save.fault}.`);
  const text = saves.length > 0 ? table([heading, ...saves.map(describe)]) : 'No game has been saved.';
  return [{ saves, refused }, [text, ...faults].join('\n')];
}

function openOrFault(store: SaveStore, code: string, name: string): Promise<Save | string> {
  return store.open(code, name).catch((error: unknown) => {
    if (error instanceof SaveFault) return `Save ${name} ${error.message}.`;
    throw error;
  });
}

async function exportGame({ store, words: [word, file], flags }: Call): Promise<Outcome> {
  const code = readCode(word);
  const opened = await Promise.all((await store.namesOf(code)).map((name) => openOrFault(store, code, name)));
  const saves = opened.filter((save) => typeof save !== 'string').toReversed();
  const faults = opened.filter((save) => typeof save === 'string');
  if (saves.length === 0) throw faults.length > 0 ? new CommandError(faults[0]) : noSuchGame(code);
  try {
    writeFileSync(file, `${JSON.stringify({ duskholdSaves: saves })}\n`, {
      mode: 0o600,
      flag: flags.replace ? 'w' : 'wx',
    });
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code;
    throw new CommandError(
      reason === 'EEXIST' ? `${file} exists. Write over it with --replace.` : `Cannot write ${file} (${reason}).`,
    );
  }
  const lines = [`Wrote ${code} to ${file}.`, ...faults.map((fault) => `${fault} It was left out.`)];
  return [{ code, file, saves: saves.length, faults }, lines.join('\n')];
}

/** Gives the file's saves, oldest first, or throws a `CommandError` that names it. */
function readSaveFile(file: string): Save[] {
  let data: unknown;
  try {
    data = JSON.parse(readTextFile(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CommandError(
      code ? `Cannot read ${file} (${code}).` : `${file} is damaged, or is no save: it is not JSON.`,
    );
  }
  const entries = FileSchema.safeParse(data).data?.duskholdSaves;
  if (!entries) throw new CommandError(`${file} is not a file that duskhold saves export wrote.`);
  const saves = entries.map((entry, index) => {
    try {
      return readSave(entry);
    } catch (error) {
      throw new CommandError(`Save ${index + 1} in ${file} ${(error as SaveFault).message}.`);
    }
  });
  if (saves.some(({ code }) => code !== saves[0].code)) throw new CommandError(`${file} holds more than one game.`);
  return saves;
}

async function importGame({ store, words: [file], flags }: Call): Promise<Outcome> {
  const saves = readSaveFile(file);
  const [{ code }] = saves;
  if (!flags.replace && (await store.namesOf(code)).length > 0) {
    throw new CommandError(`A saved game has the code ${code} already. Put this one in its place with --replace.`);
  }
  await store.replace(saves);
  const text = `Imported ${code}. If this server has another address, its leader needs: duskhold saves link ${code}`;
  return [{ code, saves: saves.length }, text];
}

function addressesOf({ publicUrl, host, port }: Settings): string[] {
  if (publicUrl) return [publicUrl];
  const onNetwork = networkLinks({ address: host ?? '::', family: 'IPv4', port });
  const own = !host || ['::', '0.0.0.0'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return [`http://${own}:${port}/`, ...onNetwork];
}

async function link({ store, settings, words: [word] }: Call): Promise<Outcome> {
  const code = readCode(word);
  const key = await store.makeLink(code);
  if (!key) throw noSuchGame(code);
  // In the fragment, which a browser sends to no server or proxy.
  const links = addressesOf(settings).map((address) => `${address}?room=${code}#resume=${key}`);
  const text = `Whoever opens this first, within ${LINK_DAYS} days, leads ${code} and gets its leader's hero:`;
  return [{ code, links }, [text, ...links.map((each) => `  ${each}`)].join('\n')];
}

async function remove({ store, words: [word] }: Call): Promise<Outcome> {
  const code = readCode(word);
  if (!(await store.remove(code))) throw noSuchGame(code);
  return [{ code }, `Deleted ${code} and all its saves.`];
}

const ACTIONS = { list, export: exportGame, import: importGame, link, delete: remove } as const;
export type SavesAction = keyof typeof ACTIONS;

export async function workOnSaves(action: SavesAction, call: Omit<Call, 'store'>): Promise<void> {
  const { settings, flags } = call;
  if (!settings.databaseUrl) prepareDataFolder(settings.dataDir);
  const db = await openSaves(settings);
  const [result, text] = await ACTIONS[action]({ ...call, store: new SaveStore(db) })
    .catch((error: unknown) => {
      throw error instanceof CommandError ? error : new CommandError(`The database failed (${reasonOf(error)}).`);
    })
    .finally(() => db.destroy());
  printResult(flags.json, result, text);
}
