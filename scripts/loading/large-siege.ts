import { setTimeout as sleep } from 'node:timers/promises';
import { Client, type Room } from '@colyseus/sdk';
import { pino } from 'pino';
import { bakeStages } from '#server/room/bake-stages.ts';
import { Door } from '#server/room/door.ts';
import { digestOf } from '#server/room/secrets.ts';
import { planSiegeFort } from '#server/sim/defense/siege-fort.ts';
import { openDatabase } from '#server/store/database.ts';
import { Keeper } from '#server/store/keeper.ts';
import { saveOptions } from '#server/store/resume.ts';
import { type Plan, planAt, slotCell } from '#shared/build/grid.ts';
import { GameState } from '#shared/net/state.ts';
import { Message } from '#shared/session/protocol.ts';
import { BareRoom, planDecks } from '../moments/bare-room.ts';

export const LARGE_SIEGE = { code: 'TEST', monsters: 5000, pieces: 2000 } as const;
const LEADER = 'Leader';
/** Long enough for the horde to emerge. */
const MUSTER_MS = 5000;

/** On a pillar of walls, since whatever does not reach the ground falls when a save is loaded. */
function planHeldDecks(pieces: number): Plan[] {
  const decks = planDecks(pieces);
  const corner = slotCell(decks[0].slot);
  const pillar = Array.from({ length: corner.y }, (_, y) => planAt({ ...corner, y }, 'wall', 0, 'iron'));
  return [...pillar, ...decks].slice(0, pieces);
}

/** No command builds so many pieces, so they reach the server in a save. The siege brings the rest. */
export async function saveLargeFort(dataDir: string): Promise<void> {
  const identity = digestOf(LEADER);
  const room = new BareRoom(await bakeStages(), 'defense', 1, identity);
  const door = new Door(room.party, () => undefined);
  door.known.recall([[identity, 0]]);
  const db = await openDatabase({ dataDir });
  const { storage } = saveOptions(db, pino({ level: 'error' }));
  room.start();
  room.build(planHeldDecks(LARGE_SIEGE.pieces - planSiegeFort().length));
  room.play();
  await new Keeper(LARGE_SIEGE.code, room.party, door, storage).close();
  room.party.free();
  await db.destroy();
}

/** Resumes that save as its leader, who then only stands there. */
export async function startLargeSiege(url: string): Promise<Room> {
  const { version } = (await (await fetch(new URL('healthz', url))).json()) as { version: string };
  const leader = { name: LEADER, identity: LEADER, version };
  const room = await new Client(url).joinById(LARGE_SIEGE.code, leader, GameState);
  room.onMessage('*', () => undefined);
  room.send(Message.Command, { type: 'loaded', stage: 'defense' });
  room.send(Message.Command, { type: 'pause', paused: false });
  room.send(Message.Command, { type: 'siege', monsters: LARGE_SIEGE.monsters });
  await sleep(MUSTER_MS);
  return room;
}
