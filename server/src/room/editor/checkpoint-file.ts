import { resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { readTextFile } from '#server/store/text-file.ts';
import { type StageId, STAGES } from '#shared/content/stages.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import { CheckpointError, findProblem, parseCheckpoints } from './checks.ts';

/** The formatter's. */
const LINE_WIDTH = 120;
const SECTION_LIST = /^( +"sections": )\[([^\]]+)\]/gm;

/** As the formatter would leave it: a list of ids goes on one line if it fits. */
export function formatCheckpoints(checkpoints: readonly Checkpoint[]): string {
  const text = JSON.stringify(checkpoints, undefined, 2).replace(SECTION_LIST, (tall, key: string, ids: string) => {
    const line = `${key}[${ids.trim().replace(/\s+/g, ' ')}]`;
    return line.length <= LINE_WIDTH ? line : tall;
  });
  return `${text}\n`;
}

function explain(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'it is not JSON';
}

/**
 * The data file of one stage's checkpoints. The host alone chooses it. A build holds a copy from when it was made, so
 * rooms take their checkpoints from here, and pass them on to their clients.
 */
export class CheckpointFile {
  readonly stage: StageId;
  checkpoints: readonly Checkpoint[];
  private readonly path: string;

  constructor(stage: StageId, path: string) {
    this.stage = stage;
    this.path = resolve(path);
    let raw: unknown;
    try {
      raw = JSON.parse(readTextFile(this.path));
    } catch (error) {
      throw new CheckpointError(`The file cannot be read (${explain(error)}).`);
    }
    this.checkpoints = parseCheckpoints(raw);
  }

  /** Needs physics loaded. A file that has one is still served, so that the editor can mend it. */
  findProblem(): string | undefined {
    return findProblem(STAGES[this.stage].createLevel(), this.checkpoints);
  }

  /** Whatever happens meanwhile, the file holds either all of the old list or all of the new. */
  save(checkpoints: readonly Checkpoint[]): void {
    try {
      writeFileAtomic.sync(this.path, formatCheckpoints(checkpoints));
    } catch (error) {
      throw new CheckpointError(`The level's data file cannot be written (${explain(error)}).`);
    }
    this.checkpoints = checkpoints;
  }
}
