import { batch } from '@preact/signals';
import type { HudModel } from '#client/hud/hud-model.ts';
import type { ServerFacts } from '#shared/net/door.ts';
import { createRoom, JoinError, type JoinRequest, joinRoom, listRooms, resumeRoom } from '#shared/session/connect.ts';
import type { RoomListing } from '#shared/session/protocol.ts';
import type { LevelCache, Session } from '#shared/session/session.ts';
import { heldSeat, invitedCode, loadIdentity, rememberSeat, resumeKey } from './browser-memory.ts';
import { FAILURES } from './failures.ts';

/** The way into a room and out again. The outcome goes to the model's `session` and `screen`. */
export class Rooms {
  private readonly identity = loadIdentity();
  /** Of the room that was last joined. */
  private password = '';

  constructor(
    private readonly model: HudModel,
    private readonly levels: LevelCache,
  ) {}

  /** Takes back the seat that this tab had before a reload, or else shows the title screen. */
  async arrive(): Promise<void> {
    const token = heldSeat();
    void this.askAboutServer();
    this.model.inviteCode.value = invitedCode();
    if (token) await this.enter(() => resumeRoom(location.href, token, this.levels));
    else this.model.screen.value = { kind: 'title' };
  }

  create(name: string, password: string): Promise<void> {
    return this.enter(() => createRoom(location.href, this.request(name, password), this.levels));
  }

  join(name: string, code: string, password: string): Promise<void> {
    this.password = password;
    return this.enter(() => joinRoom(location.href, code, this.request(name, password), this.levels));
  }

  async takeSeat(): Promise<void> {
    const session = this.model.session.peek();
    if (!session) return;
    this.leave();
    // If it is refused, the title screen offers the same room.
    this.model.inviteCode.value = session.room.roomId;
    await session.leave();
    await this.join(session.me.name, session.room.roomId, this.password);
  }

  list(): Promise<RoomListing[]> {
    return listRooms(location.href, this.model.serverPassword.peek());
  }

  leave(): void {
    const { model } = this;
    const session = model.session.peek();
    rememberSeat(undefined);
    batch(() => {
      model.session.value = undefined;
      model.inviteCode.value = undefined;
      model.screen.value = { kind: 'title' };
    });
    void session?.leave();
  }

  private request(name: string, password: string): JoinRequest {
    const serverPassword = this.model.serverPassword.peek();
    return { name, password, serverPassword, identity: this.identity, resumeKey: resumeKey() };
  }

  /** Without an answer the title screen does as well, and a refusal says when a password is needed. */
  private async askAboutServer(): Promise<void> {
    const facts = await fetch(new URL('about', location.href))
      .then((response) => (response.ok ? (response.json() as Promise<ServerFacts>) : undefined))
      .catch(() => undefined);
    if (facts) this.model.server.value = facts;
  }

  private async enter(connect: () => Promise<Session>): Promise<void> {
    const { model } = this;
    if (model.screen.peek().kind === 'connecting') return;
    model.screen.value = { kind: 'connecting' };
    model.joinError.value = undefined;
    try {
      const session = await connect();
      rememberSeat({ code: session.room.roomId, token: session.room.reconnectionToken });
      batch(() => {
        model.needsPassword.value = false;
        model.session.value = session;
        model.screen.value = { kind: 'playing' };
      });
    } catch (error) {
      this.refused(error);
    }
  }

  private refused(error: unknown): void {
    const { model } = this;
    if (!(error instanceof JoinError)) {
      reportError(error);
      model.screen.value = { kind: 'fatal', message: FAILURES.crash };
    } else if (error.reason === 'version') {
      model.screen.value = { kind: 'fatal', message: error.message };
    } else {
      batch(() => {
        model.joinError.value = error.message;
        if (error.reason === 'serverPassword') model.server.value = { ...model.server.peek(), hasPassword: true };
        else model.needsPassword.value = error.reason === 'password';
        model.screen.value = { kind: 'title' };
      });
    }
  }
}
