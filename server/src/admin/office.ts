import type { Cluster, Desk } from '#server/cluster/cluster.ts';
import type { Directory, OpenRoom } from '#server/room/directory.ts';
import type { AdminAction, RoomReport } from '#shared/net/admin.ts';
import { Closed } from '#shared/session/protocol.ts';
import type { BanBook, BanList } from './ban-book.ts';

function reportRoom(code: string, { party, door, tickMs }: OpenRoom): RoomReport {
  const { world, seats } = party;
  return {
    code,
    stage: world.settings.stage,
    phase: world.phase,
    locked: party.door.locked,
    monsters: world.horde.alive,
    pieces: world.site.fort.size,
    tickMs,
    players: [...seats.people, ...seats.spectators].map(({ id, seat, name, role, connected }) => {
      return { id, seat, name, role, connected, address: door.inside.get(id)?.address ?? '' };
    }),
  };
}

/** Every answer that came. A process that is slow or has just died must not blank out the rest. */
export async function askEach<Result>(desks: readonly Desk[], ask: (desk: Desk) => Promise<Result>): Promise<Result[]> {
  const outcomes = await Promise.allSettled(desks.map(ask));
  return outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
}

/** Does the administrator's bidding in this process's own rooms. */
export class Office {
  private readonly directory: Directory;
  private readonly bans: BanBook;
  private readonly cluster: Cluster;

  constructor(directory: Directory, bans: BanBook, cluster: Cluster) {
    this.directory = directory;
    this.bans = bans;
    this.cluster = cluster;
  }

  reportRooms(): RoomReport[] {
    return this.directory.rooms().map(([code, room]) => reportRoom(code, room));
  }

  /** Whether this process has what the action names. */
  async act(action: AdminAction): Promise<boolean> {
    if (action.type === 'unban') return this.bans.lift(action.browser) && this.shareBans();
    if (action.room === undefined) return action.type === 'announce' && this.announce(action.text);
    const room = this.directory.get(action.room);
    if (!room) return false;
    switch (action.type) {
      case 'announce':
        room.announce(action.text);
        return true;
      case 'close':
        room.close(Closed.ByHost);
        return true;
      case 'kick':
        return room.door.kick(action.player);
      case 'ban': {
        const ban = room.door.banFor(action.player);
        if (!ban) return false;
        this.bans.add(ban);
        return this.shareBans();
      }
    }
  }

  announce(text: string): true {
    for (const [, room] of this.directory.rooms()) room.announce(text);
    return true;
  }

  swapBans(list: BanList): BanList {
    this.bans.adopt(list);
    for (const [, room] of this.directory.rooms()) room.door.enforce(this.bans.list.bans);
    return this.bans.list;
  }

  /** Leaves this process and all that it can reach with the newest list, and with nobody inside who is on it. */
  async shareBans(): Promise<true> {
    const own = this.swapBans(this.bans.list);
    const desks = (await this.cluster.peers()).map(({ desk }) => desk);
    for (const list of await askEach(desks, (desk) => desk.swapBans(own))) this.swapBans(list);
    return true;
  }
}
