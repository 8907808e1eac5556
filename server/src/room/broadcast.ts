import { Encoder } from '@colyseus/schema';
import { type Member, playerAt } from '#server/sim/party/player.ts';
import type { Notice, World } from '#server/sim/world.ts';
import { overridesJson } from '#shared/content/figures/overrides.ts';
import { type PackedEvent, packEvent } from '#shared/net/event-packing.ts';
import { HordeEncoder, type HordeViewer } from '#shared/net/horde-stream/encoder.ts';
import { GameState, SettingsState } from '#shared/net/state.ts';
import { publishWorld, type RoomFacts } from './publish.ts';
import type { Spectator } from './seats.ts';

/** Holds the largest fort several times over. A state that outgrows the buffer can reach a late joiner cut short. */
const STATE_BUFFER_BYTES = 256 * 1024;

/** The way to one client. */
export interface Outlet {
  sendHorde(packet: Uint8Array): void;
  sendEvents(events: PackedEvent[]): void;
}

/** Call before any encoder is made for it. */
export function createGameState(): GameState {
  Encoder.BUFFER_SIZE = STATE_BUFFER_BYTES;
  return new GameState({ settings: new SettingsState(), figures: overridesJson() });
}

function isFor({ to, except }: Notice, seat: number): boolean {
  return (to ?? seat) === seat && except !== seat;
}

/** All that a room does for its clients on each patch, with no socket in it, so that the benchmark runs it too. */
export class Broadcaster {
  private readonly state: GameState;
  private readonly sendPatch: () => void;
  private readonly horde = new HordeEncoder();
  private readonly audience = new Map<Spectator, { outlet: Outlet; viewer: HordeViewer }>();

  /** `sendPatch` encodes what has changed in `state` and sends it to everyone. */
  constructor(state: GameState, sendPatch: () => void) {
    this.state = state;
    this.sendPatch = sendPatch;
  }

  /** Their next packet is the whole horde. */
  add(member: Member, outlet: Outlet): void {
    this.remove(member);
    this.audience.set(member, { outlet, viewer: this.horde.addViewer() });
  }

  remove(member: Member): void {
    const watching = this.audience.get(member);
    if (watching) this.horde.removeViewer(watching.viewer);
    this.audience.delete(member);
  }

  /** Sends the schema, the horde and the events, in that order, and empties the world's notices. */
  broadcast(world: World, room: RoomFacts): void {
    publishWorld(world, room, this.state);
    this.sendPatch();
    this.horde.update(world.horde, world.tick);
    const { notices } = world;
    const packed = notices.map(({ event }) => packEvent(event));
    for (const [{ seat, watching }, { outlet, viewer }] of this.audience) {
      const eye = playerAt(world, seat)?.hero ?? watching ?? world.site.level.starts[0];
      outlet.sendHorde(this.horde.encode(viewer, eye));
      const events = packed.filter((_, index) => isFor(notices[index], seat));
      if (events.length > 0) outlet.sendEvents(events);
    }
    notices.length = 0;
  }
}
