import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import type { Directory } from '#server/room/directory.ts';
import type { Party } from '#server/room/party.ts';

const GAUGES: readonly { name: string; help: string; count: (party: Party) => number }[] = [
  { name: 'duskhold_rooms', help: 'Open rooms', count: () => 1 },
  {
    name: 'duskhold_players',
    help: 'Connected players',
    count: ({ seats }) => seats.people.filter(({ connected }) => connected).length,
  },
  { name: 'duskhold_monsters', help: 'Living monsters', count: ({ world }) => world.horde.alive },
  { name: 'duskhold_pieces', help: 'Built pieces', count: ({ world }) => world.site.fort.size },
];

export function createMetrics(directory: Directory): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const { name, help, count } of GAUGES) {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [registry],
      collect: () => gauge.set(directory.parties().reduce((sum, party) => sum + count(party), 0)),
    });
  }
  return registry;
}
