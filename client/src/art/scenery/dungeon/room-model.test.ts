import { Box3, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, it } from 'vitest';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DUNGEON_OPTIONS } from '#shared/content/dungeon/figures.ts';
import { finish } from '#shared/core/work.ts';
import { FURNITURE } from '#shared/world/dungeon-fittings.ts';
import { FURNITURE_MODELS } from './furniture.ts';
import { LabBuilder } from './lab-builder.ts';
import { buildRoom } from './room-model.ts';
import { THEMES } from './themes.ts';

const { dungeon } = createDungeon(1, { ...DUNGEON_OPTIONS, rooms: 120 });
const indexOf = (wanted) => dungeon.rooms.findIndex(({ kind }) => kind === wanted);

describe('a room’s model', () => {
  it.each(Object.keys(THEMES))('of kind %s is lit, keeps to its budget and stays out of other rooms', (kind) => {
    const { layers, lamps } = finish(buildRoom(dungeon, indexOf(kind)));
    const { position, lamplight, color } = mergeGeometries([...layers.values()]).attributes;
    expect([position, lamplight, color].every(({ array }) => array.every(Number.isFinite))).toBe(true);
    expect(position.count / 3).toBeLessThan(kind === 'boss' ? 100_000 : 65_000);
    expect(lamps.length).toBeGreaterThan(4);
    expect(lamplight.array.reduce((sum, level) => sum + level) / lamplight.array.length).toBeGreaterThan(0.1);

    // A neighbour's wall, floor and ceiling hide whatever reaches less far into them than this.
    const boxes = dungeon.rooms[indexOf(kind)].boxes.map(({ min, max }) =>
      new Box3().set(min, max).expandByScalar(0.45),
    );
    const corner = new Vector3();
    const strays = [];
    for (let at = 0; at < position.count; at++) {
      corner.fromBufferAttribute(position, at);
      if (!boxes.some((box) => box.containsPoint(corner))) strays.push(corner.toArray());
    }
    expect(strays.slice(0, 3)).toEqual([]);
  });

  it('is the same each time that it is built', () => {
    const [first, second] = [0, 1].map(
      () => finish(buildRoom(dungeon, indexOf('store'))).layers.get('shell').attributes,
    );
    expect(first.color.array.every((level, at) => level === second.color.array[at])).toBe(true);
  });
});

describe('furniture', () => {
  it.each(Object.entries(FURNITURE).filter(([, { surface }]) => surface))('%s fills its solid', (kind, { size }) => {
    const builder = new LabBuilder(1);
    FURNITURE_MODELS[kind](builder, THEMES.laboratory, 7.2);
    const { min, max } = new Box3().setFromBufferAttribute(builder.toGeometry().getAttribute('position'));
    for (const axis of ['x', 'z']) {
      for (const reach of [max[axis], -min[axis]]) expect(Math.abs(reach - size[axis] / 2)).toBeLessThan(0.4);
    }
    expect(max.y).toBeGreaterThanOrEqual(size.y - 0.01);
  });
});
