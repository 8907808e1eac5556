import type { InputSource, Member } from '#server/sim/party/player.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';

export interface Newcomer {
  readonly id: string;
  /** The secret that their browser keeps. */
  readonly identity: string;
  readonly name: string;
  readonly inputs: InputSource;
}

/** Every tab of a browser sends the same secret, and each is a player of its own. */
function tabIdentity(identity: string, tab: number): string {
  return `${tab}:${identity}`;
}

function isTabOf(member: Member, identity: string): boolean {
  return member.identity.slice(member.identity.indexOf(':') + 1) === identity;
}

function firstFree(isTaken: (index: number) => boolean): number {
  let index = 0;
  while (isTaken(index)) index++;
  return index;
}

/** Who sits where, and who leads. */
export class Seats {
  /** In the order in which they came. */
  readonly members: Member[] = [];
  private readonly creator: string;

  constructor(creatorIdentity: string) {
    this.creator = tabIdentity(creatorIdentity, 0);
  }

  /** Everyone but the bots. */
  get people(): Member[] {
    return this.members.filter(({ bot }) => !bot);
  }

  get isFull(): boolean {
    return this.members.length >= MAX_PLAYERS;
  }

  /** The seat that the next to come will get. */
  get nextSeat(): number {
    return firstFree((index) => this.members.some((member) => member.seat === index));
  }

  /** Whoever runs the room right now. */
  get host(): Member | undefined {
    return this.members.find(({ role, connected }) => connected && role !== 'guest');
  }

  get(id: string): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  /** The seat that is waiting for this browser, if one of its tabs has dropped. */
  heldFor(identity: string): Member | undefined {
    return this.members.find((member) => !member.connected && isTabOf(member, identity));
  }

  isCreator(identity: string): boolean {
    return tabIdentity(identity, 0) === this.creator;
  }

  add({ id, identity, name, inputs }: Newcomer): Member {
    const { members } = this;
    const tab = firstFree((index) => members.some((member) => member.identity === tabIdentity(identity, index)));
    const member: Member = {
      id,
      identity: tabIdentity(identity, tab),
      seat: this.nextSeat,
      name,
      role: 'guest',
      connected: true,
      loading: false,
      inputs,
    };
    this.seat(member);
    return member;
  }

  /** For a member who was made for `nextSeat`. */
  seat(member: Member): void {
    if (this.isFull) throw new Error('Every seat is taken');
    this.members.push(member);
    this.assignRoles();
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    this.assignRoles();
  }

  setConnected(member: Member, connected: boolean): void {
    member.connected = connected;
    this.assignRoles();
  }

  private assignRoles(): void {
    const present = this.people.filter(({ connected }) => connected);
    const leaderIsHere = present.some(({ identity }) => identity === this.creator);
    const standIn = leaderIsHere ? undefined : present[0];
    for (const member of this.members) {
      member.role = member.identity === this.creator ? 'leader' : member === standIn ? 'standIn' : 'guest';
    }
  }
}
