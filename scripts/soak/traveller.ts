import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SocketBot } from '#server/bots/socket-bot.ts';
import type { StreetMaps } from '#server/bots/street-maps.ts';
import { POOR_LINK, type Relay, startRelay } from '#server/http/relay.ts';
import type { StageId } from '#shared/content/stages.ts';
import type { Random } from '#shared/core/random.ts';
import { createRoom, joinRoom, resumeRoom } from '#shared/session/connect.ts';
import type { LevelCache, Session } from '#shared/session/session.ts';

export const MISHAPS = ['cut', 'stall', 'reload', 'rejoin'] as const;
export type Mishap = (typeof MISHAPS)[number];

const CUT_SECONDS = [1, 15] as const;
const RETURN_SECONDS = 60;

export interface Grounds {
  readonly port: number;
  readonly levels: LevelCache;
  readonly streets: StreetMaps;
  readonly random: Random;
}

/** A room to join, or one to make. */
export type Destination = { readonly code: string } | { readonly stage: StageId; readonly siege: number };

async function waitUntil(isSo: () => boolean, what: string): Promise<void> {
  const endMs = performance.now() + RETURN_SECONDS * 1000;
  while (!isSo()) {
    if (performance.now() > endMs) throw new Error(what);
    await sleep(100);
  }
}

/** A bot on a poor link of its own, to which things happen. Whatever loses it its hero is thrown. */
export class Traveller {
  bot: SocketBot | undefined;
  private readonly request = { name: 'Soak', identity: randomUUID() };
  private relay!: Relay;
  private siege = 0;

  constructor(private readonly grounds: Grounds) {}

  get session(): Session {
    if (!this.bot) throw new Error('This bot is in no room');
    return this.bot.session;
  }

  async arrive(to: Destination): Promise<void> {
    const { port, levels, random } = this.grounds;
    this.relay = await startRelay(port, POOR_LINK, random.int(0, 2 ** 30));
    if ('code' in to) return this.sit(joinRoom(this.relay.url, to.code, this.request, levels));
    this.siege = to.siege;
    return this.sit(createRoom(this.relay.url, { ...this.request, stage: to.stage }, levels));
  }

  async suffer(mishap: Mishap): Promise<void> {
    const { session, relay, grounds } = this;
    const { room, state } = session;
    const before = { run: state.run, kills: session.me.kills, id: room.sessionId };
    if (mishap === 'cut') {
      relay.cut();
      await sleep(grounds.random.range(...CUT_SECONDS) * 1000);
      relay.restore();
    } else if (mishap === 'stall') {
      relay.stall();
      await waitUntil(() => session.status.kind !== 'connected', 'A dead link went unnoticed');
    } else {
      await this.comeAgain(mishap);
    }
    await waitUntil(() => this.session.status.kind === 'connected', `A player did not return after a ${mishap}`);
    const isSameSeat = mishap === 'rejoin' || this.session.room.sessionId === before.id;
    const hasTally = this.session.state.run !== before.run || this.session.me.kills >= before.kills;
    if (!isSameSeat || !hasTally) throw new Error(`A player lost their hero after a ${mishap}`);
  }

  async depart(): Promise<void> {
    const { session } = this;
    if (session.status.kind === 'closed') throw new Error(`A player was lost: ${session.status.message}`);
    this.bot = undefined;
    await session.leave();
    await this.relay.close();
  }

  private async comeAgain(how: 'reload' | 'rejoin'): Promise<void> {
    const { session, relay, grounds } = this;
    const { room } = session;
    this.bot = undefined;
    if (how === 'reload') {
      room.reconnection.enabled = false;
      room.connection.close();
    }
    await session.leave();
    await this.sit(
      how === 'reload'
        ? resumeRoom(relay.url, room.reconnectionToken, grounds.levels)
        : joinRoom(relay.url, room.roomId, this.request, grounds.levels),
    );
  }

  private async sit(joining: Promise<Session>): Promise<void> {
    const { streets, random } = this.grounds;
    const options = { seed: random.int(0, 2 ** 30), siege: this.siege };
    this.bot = new SocketBot(await joining, { ...options, pathsOf: (own) => streets.pathsOf(own) });
  }
}
