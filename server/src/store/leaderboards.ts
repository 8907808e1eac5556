import type { SelectQueryBuilder } from 'kysely';
import type { World } from '#server/sim/world.ts';
import type { StageId } from '#shared/content/stages.ts';
import { BOARD_PLACES, type RankedRun } from '#shared/net/saves.ts';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

/** Of a run that has just ended. Undefined if it achieved nothing. */
export function rankRun(world: World, retries: number): RankedRun | undefined {
  const { settings, phase, day, players, kills, chronicle } = world;
  const isWon = phase === 'won';
  const reached = isWon ? day : day - 1;
  if (reached === 0) return undefined;
  const names = players.flatMap(({ member }) => (member.bot ? [] : member.name));
  const party = { names, bots: players.length - names.length };
  const nexusHealth = isWon ? Math.ceil(world.nexusHealth) : 0;
  const { ticks } = chronicle;
  return { ...settings, ...party, isWon, reached, nexusHealth, ticks, kills, retries, endedAtMs: Date.now() };
}

function bestFirst(db: Database, stage: StageId): SelectQueryBuilder<Tables, 'runs', object> {
  const runs = db.selectFrom('runs').where('stage', '=', stage);
  return runs.orderBy('reached', 'desc').orderBy('nexus_health', 'desc').orderBy('ticks').orderBy('id');
}

/** The best finished runs. */
export class Leaderboards {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** A run that goes back to a save and ends again has one place, for the furthest that it came. */
  async record(id: string, run: RankedRun): Promise<void> {
    const { stage, reached, ticks } = run;
    const board = `${run.difficulty} ${run.length}`;
    const row = { stage, board, reached, ticks, nexus_health: run.nexusHealth, entry: JSON.stringify(run) };
    await this.db.transaction().execute(async (trx) => {
      await trx
        .insertInto('runs')
        .values({ id, ...row })
        .onConflict((clash) => clash.column('id').doUpdateSet(row).where('runs.reached', '<', reached))
        .execute();
      const placed = bestFirst(trx, stage).select('id').where('board', '=', board).limit(BOARD_PLACES);
      const onBoard = trx.deleteFrom('runs').where('stage', '=', stage).where('board', '=', board);
      await onBoard.where('id', 'not in', placed).execute();
    });
  }

  /** Of every difficulty and length, the best first. */
  async read(stage: StageId): Promise<RankedRun[]> {
    const rows = await bestFirst(this.db, stage).select('entry').execute();
    return rows.map(({ entry }) => JSON.parse(entry) as RankedRun);
  }
}
