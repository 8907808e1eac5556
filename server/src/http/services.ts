import type { IncomingMessage } from 'node:http';
import { matchMaker } from '@colyseus/core';
import type { Logger } from 'pino';
import type { BanBook } from '#server/admin/ban-book.ts';
import { History } from '#server/admin/history.ts';
import { Office } from '#server/admin/office.ts';
import type { Card, Cluster, Desk } from '#server/cluster/cluster.ts';
import { Directory } from '#server/room/directory.ts';
import { Reception, type RoomCaps } from '#server/room/reception.ts';
import { Proxies } from './address.ts';
import { Load } from './load.ts';
import { Meters } from './metrics.ts';

export interface ServiceOptions extends RoomCaps {
  readonly cluster: Cluster;
  readonly bans: BanBook;
  readonly log: Logger;
  /** The percentage of a core past which no room is opened. */
  readonly maxLoad: number;
  /** The addresses and ranges whose word for a player's address is taken. */
  readonly trustProxy: readonly string[];
  /** The path at which a cluster's proxy passes sockets to this process. */
  readonly processName?: string;
}

/** The parts of one process that its routes, its rooms and its peers use. */
export interface Services {
  readonly cluster: Cluster;
  readonly bans: BanBook;
  readonly directory: Directory;
  readonly reception: Reception;
  readonly load: Load;
  readonly office: Office;
  readonly meters: Meters;
  readonly history: History;
  readonly proxies: Proxies;
  readonly desk: Desk;
  readonly card: () => Card;
  readonly addressOf: (request: IncomingMessage) => string;
}

/** `port` is asked only once the server listens. */
export function createServices(options: ServiceOptions, port: () => number): Services {
  const { cluster, bans, trustProxy, processName, maxLoad, log } = options;
  const directory = new Directory();
  const load = new Load(directory, maxLoad, log);
  const reception = new Reception(directory, options, load);
  const office = new Office(directory, bans, cluster);
  const meters = new Meters(directory);
  const history = new History(directory, meters);
  const proxies = new Proxies(trustProxy);
  const desk: Desk = {
    create: (creator) => reception.create(creator),
    join: (code, visitor, mayGuess) => reception.join(code, visitor, mayGuess),
    resume: async (code, token) => reception.resume(code, token),
    act: (action) => office.act(action),
    swapBans: async (list) => office.swapBans(list),
    report: async () => ({
      name: processName ?? (cluster.link === 'alone' ? '' : matchMaker.processId),
      isDraining: reception.isDraining,
      memoryBytes: process.memoryUsage.rss(),
      rooms: office.reportRooms(),
      samples: history.samples,
    }),
  };
  const card = (): Card => ({
    name: processName,
    port: port(),
    hasSpace: reception.hasSpace,
    rooms: directory.size,
    listings: directory.listings(),
  });
  const addressOf = (request: IncomingMessage): string => proxies.addressOf(request);
  return { cluster, bans, directory, reception, load, office, meters, history, proxies, desk, card, addressOf };
}
