import { type Client, ClientState, getMessageBytes, Protocol, SchemaSerializer } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import { InputDecoder, InputEncoder } from '@colyseus/schema/input';
import type { Outlet } from '#server/room/broadcast.ts';
import { QueuedInput } from '#server/room/queued-input.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { type Input, InputSchema } from '#shared/net/input.ts';
import { Message } from '#shared/session/protocol.ts';

/** Bytes to the average client. */
export interface Traffic {
  schema: number;
  horde: number;
  events: number;
}

export function totalOf({ schema, horde, events }: Traffic): number {
  return schema + horde + events;
}

function webSocketBytes({ length }: Uint8Array): number {
  return length + (length < 126 ? 2 : length < 2 ** 16 ? 4 : 10);
}

/** A full room's connections, without sockets: Colyseus makes every frame as it would for one, and they are counted. */
export class Wire {
  private traffic: Traffic = { schema: 0, horde: 0, events: 0 };
  private readonly serializer = new SchemaSerializer();
  private readonly clients: Client[];

  constructor(state: Schema) {
    this.serializer.reset(state);
    const raw = (frame: Uint8Array): void => this.count('schema', frame);
    this.clients = Array.from({ length: MAX_PLAYERS }, () => ({ state: ClientState.JOINED, raw }) as Client);
  }

  sendPatch(): void {
    this.serializer.applyPatches(this.clients, undefined, { sNow: 0 });
  }

  sendFullState(): void {
    this.count('schema', this.serializer.getFullState(this.clients[0], { sNow: 0 }));
  }

  /** `deliver` gets each of the client's horde packets. */
  outlet(deliver: (packet: Uint8Array) => void): Outlet {
    return {
      sendHorde: (packet): void => {
        this.count('horde', getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, Message.Horde, undefined, packet));
        deliver(packet);
      },
      sendEvents: (events): void =>
        this.count('events', getMessageBytes.raw(Protocol.ROOM_DATA, Message.Events, events)),
    };
  }

  /** Returns the bytes a second since the last call. */
  takeTraffic(seconds: number): Traffic {
    const { schema, horde, events } = this.traffic;
    this.traffic = { schema: 0, horde: 0, events: 0 };
    return { schema: schema / seconds, horde: horde / seconds, events: events / seconds };
  }

  private count(channel: keyof Traffic, frame: Uint8Array): void {
    this.traffic[channel] += webSocketBytes(frame) / MAX_PLAYERS;
  }
}

/** One client's inputs on their way to the server. */
export class Uplink {
  private readonly encoder = new InputEncoder(new InputSchema());
  private readonly decoder = new InputDecoder(new QueuedInput());
  private waiting: Uint8Array | undefined;

  send(input: Input): void {
    Object.assign(this.encoder.instance, input);
    this.waiting = this.encoder.encode();
  }

  /** The server's half: Colyseus decodes each input, and queues a copy. */
  next(): Input | undefined {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting && this.decoder.decode(waiting).clone();
  }
}
