import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { Door } from '#server/room/door.ts';
import { type BakedLevels, Party } from '#server/room/party.ts';
import type { Member } from '#server/sim/party/player.ts';
import type { Shelf } from '#shared/net/saves.ts';
import { type Database, migrated } from './database.ts';
import { Keeper } from './keeper.ts';
import { libsqlDialect } from './libsql-dialect.ts';
import { saveOptions } from './resume.ts';
import type { Save } from './save-format.ts';
import { Steward } from './steward.ts';

/** A game of the first format, as `duskhold saves export` wrote it. Its leader is Ada. Never change it. */
export const FIXTURE_FILE: string = join(import.meta.dirname, 'fixtures/version-1.json');

export function fixtureSaves(): Save[] {
  return (JSON.parse(readFileSync(FIXTURE_FILE, 'utf8')) as { duskholdSaves: Save[] }).duskholdSaves;
}

export function memoryDatabase(): Promise<Database> {
  return migrated(libsqlDialect(':memory:'));
}

/** A room with no sockets and no clock. */
export interface BareRoom {
  readonly party: Party;
  readonly keeper: Keeper;
  readonly steward: Steward;
  readonly logged: string[];
  /** A player's identity is their name. */
  readonly join: (name: string) => Member;
  /** Steps, and waits for what that saves. */
  readonly step: (ticks?: number) => Promise<void>;
  readonly shelf: () => Shelf;
  /** Done anyway as the test ends. */
  readonly free: () => void;
}

/** Opens the game `TEST` as its leader, Ada, does: from `save`, or from its newest save, or else afresh. */
export async function openBareRoom(db: Database, levels: BakedLevels, save?: Save): Promise<BareRoom> {
  const logged: string[] = [];
  const { storage, findClosedRoom } = saveOptions(db, pino({}, { write: (line) => void logged.push(line) }));
  const visitor = { name: 'Ada', identity: 'Ada', password: '', stage: 'defense', address: '' } as const;
  const resumed = save ? { save, warning: '' } : (await findClosedRoom('TEST', visitor))?.resumed;
  const party = new Party({ levels, dev: false, creatorIdentity: 'Ada', password: '', stage: 'defense', seed: 1 });
  let isFreed = false;
  const free = (): void => {
    if (!isFreed) party.free();
    isFreed = true;
  };
  onTestFinished(free);
  const door = new Door(party, () => undefined);
  const keeper = new Keeper('TEST', party, door, storage, resumed?.save.room);
  const steward = new Steward(keeper);
  if (resumed) await keeper.resume(resumed);
  return {
    party,
    keeper,
    steward,
    logged,
    free,
    join: (name) => {
      door.enter(name, { ...visitor, name, identity: name });
      return party.join({ id: name, identity: name, name, inputs: { next: () => undefined } });
    },
    step: async (ticks = 1) => {
      for (let tick = 0; tick < ticks; tick++) {
        party.step();
        steward.tick();
      }
      await keeper.scribe.flush();
    },
    shelf: () => {
      steward.show();
      return JSON.parse(party.shelf) as Shelf;
    },
  };
}
