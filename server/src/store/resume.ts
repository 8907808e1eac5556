import type { Logger } from 'pino';
import { Refused } from '#server/http/refused.ts';
import type { Directory } from '#server/room/directory.ts';
import type { RoomOrder } from '#server/room/game-room.ts';
import type { Visitor } from '#server/room/visitor.ts';
import { type Database, reasonOf } from './database.ts';
import type { Resumed, Storage } from './keeper.ts';
import { Leaderboards } from './leaderboards.ts';
import { CODE_PATTERN, SaveFault } from './save-format.ts';
import { SaveStore } from './save-store.ts';

/** What a server needs in order to keep saves. */
export interface SaveOptions {
  readonly storage: Storage;
  readonly findClosedRoom: (code: string, visitor: Visitor) => Promise<RoomOrder | undefined>;
  readonly beforeClose: (directory: Directory) => Promise<void>;
}

/** A damaged save gives way to the one before. A newer version's does not: to play on would fork the game. */
async function openNewest({ saves, log }: Storage, code: string): Promise<Resumed | undefined> {
  const refusals: string[] = [];
  for (const name of await saves.namesOf(code)) {
    try {
      const save = await saves.open(code, name);
      return { save, warning: refusals.length > 0 ? `${refusals[0]} This is the last good one.` : '' };
    } catch (error) {
      if (!(error instanceof SaveFault)) throw error;
      log.error({ save: name, fault: error.message }, 'save refused');
      refusals.push(`Save ${name} ${error.message}, and has been kept.`);
      if (error.isNewer) throw new Refused('badSave', refusals.at(-1));
    }
  }
  if (refusals.length > 0) throw new Refused('badSave', refusals[0]);
  return undefined;
}

/** A stranger gets the same answer as for a code that never was. */
async function findSave(storage: Storage, code: string, visitor: Visitor): Promise<RoomOrder | undefined> {
  const { saves } = storage;
  const { identity, resumeKey } = visitor;
  if (!CODE_PATTERN.test(code)) return undefined;
  const isWelcome = (await saves.isMember(code, identity)) || (resumeKey && (await saves.hasLink(code, resumeKey)));
  const resumed = isWelcome ? await openNewest(storage, code) : undefined;
  return resumed && { code, creator: { ...visitor, stage: 'defense' }, resumed };
}

export function saveOptions(db: Database, log: Logger, maxSavedGames?: number): SaveOptions {
  const storage = { saves: new SaveStore(db, maxSavedGames), leaderboards: new Leaderboards(db), log };
  return {
    storage,
    findClosedRoom: (code, visitor) =>
      findSave(storage, code, visitor).catch((error: unknown) => {
        if (error instanceof Refused) throw error;
        log.error({ reason: reasonOf(error) }, 'saves unreadable');
        throw new Refused('unavailable');
      }),
    beforeClose: async (directory) => {
      await Promise.all(directory.rooms().map(([, room]) => room.keeper.close()));
    },
  };
}
