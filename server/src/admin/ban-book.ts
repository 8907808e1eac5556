import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { isBanned } from '#server/room/ban.ts';
import type { Visitor } from '#server/room/visitor.ts';
import { readTextFile } from '#server/store/text-file.ts';
import type { Ban } from '#shared/net/admin.ts';

export interface BanList {
  /** Where processes differ, the newest list wins. */
  readonly changedAtMs: number;
  readonly bans: readonly Ban[];
}

const BanListSchema: z.ZodType<BanList> = z.object({
  changedAtMs: z.number(),
  bans: z.array(z.object({ browser: z.string(), address: z.string().optional(), name: z.string() })),
});

/** The bans that hold for the whole server. */
export class BanBook {
  list: BanList = { changedAtMs: 0, bans: [] };
  private readonly log: Logger;
  private readonly file: string | undefined;

  /** Throws if the file is there and is no list of bans. Without a file, bans last as long as the process. */
  constructor(log: Logger, file?: string) {
    this.log = log;
    this.file = file;
    if (file && existsSync(file)) this.list = BanListSchema.parse(JSON.parse(readTextFile(file)));
  }

  bars(visitor: Visitor): boolean {
    return isBanned(visitor, this.list.bans);
  }

  add(ban: Ban): void {
    this.change([...this.without(ban.browser), ban]);
  }

  /** Whether there was such a ban. */
  lift(browser: string): boolean {
    const rest = this.without(browser);
    if (rest.length === this.list.bans.length) return false;
    this.change(rest);
    return true;
  }

  adopt(list: BanList): void {
    if (list.changedAtMs <= this.list.changedAtMs) return;
    this.list = list;
    try {
      if (this.file) writeFileAtomic.sync(this.file, `${JSON.stringify(list, undefined, 2)}\n`, { mode: 0o600 });
    } catch (error) {
      this.log.error({ err: error }, 'bans could not be written, and hold only until a restart');
    }
  }

  private without(browser: string): Ban[] {
    return this.list.bans.filter((ban) => ban.browser !== browser);
  }

  private change(bans: readonly Ban[]): void {
    this.adopt({ changedAtMs: Math.max(Date.now(), this.list.changedAtMs + 1), bans });
  }
}
