import { expect, test } from 'vitest';
import { STAGES } from '#shared/content/stages.ts';
import { fillsOrder } from '#shared/world/level.ts';
import { DUNGEON_PARTS, MAX_OMITTED, partsWithout } from './parts.ts';

test.each(Array.from({ length: MAX_OMITTED + 1 }, (_, omitted) => omitted))(
  'the dungeon with %i omitted has the parts that the lobby says, and fills no other order',
  (omitted) => {
    const level = STAGES.dungeon.createLevel(5, omitted);
    const { rooms, elevators } = level.dungeon;
    const found = {
      ceilings: rooms.some(({ fittings }) => fittings.some(({ kind }) => kind === 'ceiling')),
      floors: rooms.some(({ floors }) => floors[0] > 0),
      stairs: rooms.some(({ kind }) => kind === 'stairs'),
      elevators: elevators.length > 0,
    };
    expect(DUNGEON_PARTS.filter((part) => found[part])).toEqual(partsWithout(omitted));
    const orders = [
      { seed: 5, omitted },
      { seed: 5, omitted: omitted ^ 1 },
      { seed: 6, omitted },
    ];
    expect(orders.map((order) => fillsOrder(level, order))).toEqual([true, false, false]);
  },
);
