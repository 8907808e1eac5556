import { Client, type Room } from '@colyseus/sdk';
import { Message, ROOM_NAME } from '#shared/session/protocol.ts';

/** Opens a room whose players, Ninja 1 and on, only stand about, and starts its run. */
export async function startWithExtras(url: string, count: number): Promise<Room[]> {
  const { version } = (await (await fetch(new URL('healthz', url))).json()) as { version: string };
  const client = new Client(url);
  const rooms: Room[] = [];
  while (rooms.length < count) {
    const options = { name: `Ninja ${rooms.length + 1}`, version };
    const room = await (rooms[0] ? client.joinById(rooms[0].roomId, options) : client.create(ROOM_NAME, options));
    room.reconnection.enabled = false;
    room.onMessage('*', () => undefined);
    room.send(Message.Command, { type: 'loaded', stage: 'defense' });
    rooms.push(room);
  }
  rooms[0].send(Message.Command, { type: 'start' });
  return rooms;
}
