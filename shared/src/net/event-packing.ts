import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { GameEvent } from './events.ts';

const Tag = { Rocket: 10, RocketBurst: 11, Arrow: 20, ArrowEnd: 21, Throw: 0, Hit: 1, Blast: 2, Impact: 3 } as const;
const STEPS_PER_METRE = 100;

type Place = [x: number, y: number, z: number];

/** Throws, hits and blasts are nearly all of a fight's events, so they travel as bare lists, a quarter of the size. */
export type PackedEvent =
  | GameEvent
  | [tag: typeof Tag.Arrow, id: number, from: Place, to: Place, milliseconds: number]
  | [tag: typeof Tag.ArrowEnd, id: number]
  | [tag: typeof Tag.Rocket, id: number, tower: number, target: number]
  | [tag: typeof Tag.RocketBurst, at: Place, id: number, spent: boolean]
  | [tag: typeof Tag.Throw, to: Place, seat: number]
  | [tag: typeof Tag.Hit, at: Place, damage: number, onProp: boolean, killed: boolean]
  | [tag: typeof Tag.Blast, at: Place, radius: number]
  | [tag: typeof Tag.Impact, at: Place, seat: number];

function packPlace({ x, y, z }: Vec3): Place {
  return [
    Math.round(x * STEPS_PER_METRE) | 0,
    Math.round(y * STEPS_PER_METRE) | 0,
    Math.round(z * STEPS_PER_METRE) | 0,
  ];
}

function unpackPlace([x, y, z]: Place): Vec3 {
  return vec3(x / STEPS_PER_METRE, y / STEPS_PER_METRE, z / STEPS_PER_METRE);
}

export function packEvent(event: GameEvent): PackedEvent {
  if (event.type === 'arrow') {
    return [Tag.Arrow, event.id, packPlace(event.from), packPlace(event.to), Math.round(event.seconds * 1000)];
  }
  if (event.type === 'arrowEnd') return [Tag.ArrowEnd, event.id];
  if (event.type === 'throw') return [Tag.Throw, packPlace(event.to), event.seat];
  if (event.type === 'hit') return [Tag.Hit, packPlace(event.at), event.damage, event.target === 'prop', event.killed];
  if (event.type === 'blast') return [Tag.Blast, packPlace(event.at), event.radius];
  if (event.type === 'impact') return [Tag.Impact, packPlace(event.at), event.seat];
  if (event.type === 'rocket') return [Tag.Rocket, event.id, event.tower, event.target];
  if (event.type === 'rocketBurst') return [Tag.RocketBurst, packPlace(event.at), event.id, event.spent];
  return event;
}

export function unpackEvent(packed: PackedEvent): GameEvent {
  if (!Array.isArray(packed)) return packed;
  if (packed[0] === Tag.Arrow) {
    const [, id, from, to, milliseconds] = packed;
    return { type: 'arrow', id, from: unpackPlace(from), to: unpackPlace(to), seconds: milliseconds / 1000 };
  }
  if (packed[0] === Tag.ArrowEnd) return { type: 'arrowEnd', id: packed[1] };
  if (packed[0] === Tag.Rocket) return { type: 'rocket', id: packed[1], tower: packed[2], target: packed[3] };
  if (packed[0] === Tag.RocketBurst) {
    return { type: 'rocketBurst', at: unpackPlace(packed[1]), id: packed[2], spent: packed[3] };
  }
  if (packed[0] === Tag.Throw) return { type: 'throw', seat: packed[2], to: unpackPlace(packed[1]) };
  if (packed[0] === Tag.Blast) return { type: 'blast', at: unpackPlace(packed[1]), radius: packed[2] };
  if (packed[0] === Tag.Impact) return { type: 'impact', at: unpackPlace(packed[1]), seat: packed[2] };
  const [, at, damage, onProp, killed] = packed;
  return { type: 'hit', at: unpackPlace(at), damage, target: onProp ? 'prop' : 'monster', killed };
}
