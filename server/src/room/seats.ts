import type { InputSource, Member } from '#server/sim/party/player.ts';
import { isSpectator, MAX_PLAYERS } from '#shared/content/hero.ts';
import type { Vec3 } from '#shared/core/math.ts';

export interface Newcomer {
  readonly id: string;
  /** The digest of the secret that their browser keeps. */
  readonly identity: string;
  readonly name: string;
  readonly inputs: InputSource;
}

export interface Spectator extends Member {
  /** Where they last said that they are looking. */
  watching?: Vec3;
}

/** Every tab of a browser sends the same secret, and each is a player of its own. */
export function tabIdentity(identity: string, tab: number): string {
  return `${tab}:${identity}`;
}

export function browserIdentity(ofTab: string): string {
  return ofTab.slice(ofTab.indexOf(':') + 1);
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
  /** Those who came when every seat was taken. They are in no world, and never lead. */
  readonly spectators: Spectator[] = [];
  creatorIdentity: string;

  constructor(creatorIdentity: string) {
    this.creatorIdentity = creatorIdentity;
  }

  get everyone(): Member[] {
    return [...this.members, ...this.spectators];
  }

  /** Every member but the bots. */
  get people(): Member[] {
    return this.members.filter(({ bot }) => !bot);
  }

  get isFull(): boolean {
    return this.members.length >= MAX_PLAYERS;
  }

  /** The seat that the next to come will get. */
  get nextSeat(): number {
    return firstFree((index) => this.everyone.some((member) => member.seat === index));
  }

  /** Whoever runs the room right now. */
  get host(): Member | undefined {
    return this.members.find(({ role, connected }) => connected && role !== 'guest');
  }

  get(id: string): Member | undefined {
    return this.everyone.find((member) => member.id === id);
  }

  /** The seat that is waiting for this browser, if one of its tabs has dropped. */
  heldFor(identity: string): Member | undefined {
    return this.everyone.find((member) => !member.connected && browserIdentity(member.identity) === identity);
  }

  isCreator(identity: string): boolean {
    return identity === this.creatorIdentity;
  }

  /** Gives another browser the creator's place. */
  crown(identity: string): void {
    this.creatorIdentity = identity;
    this.assignRoles();
  }

  add({ id, identity, name, inputs }: Newcomer): Member {
    const { everyone } = this;
    const tab = firstFree((index) => everyone.some((member) => member.identity === tabIdentity(identity, index)));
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
    if (isSpectator(member)) this.spectators.push(member);
    else this.seat(member);
    return member;
  }

  /** For a member who was made for `nextSeat`. */
  seat(member: Member): void {
    if (this.isFull) throw new Error('Every seat is taken');
    this.members.push(member);
    this.assignRoles();
  }

  remove(member: Member): void {
    const list = isSpectator(member) ? this.spectators : this.members;
    list.splice(list.indexOf(member), 1);
    this.assignRoles();
  }

  setConnected(member: Member, connected: boolean): void {
    member.connected = connected;
    this.assignRoles();
  }

  private assignRoles(): void {
    const present = this.people.filter(({ connected }) => connected);
    const creator = tabIdentity(this.creatorIdentity, 0);
    const leaderIsHere = present.some(({ identity }) => identity === creator);
    const standIn = leaderIsHere ? undefined : present[0];
    for (const member of this.members) {
      member.role = member.identity === creator ? 'leader' : member === standIn ? 'standIn' : 'guest';
    }
  }
}
