import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { EventOf, GameEvent } from './events.ts';

/** How one field travels. */
interface Codec<Value, Packed = unknown> {
  pack(value: Value): Packed;
  unpack(packed: Packed): Value;
}

/** Suits a field of any type. */
const AS_IS = { pack: <Value>(value: Value): Value => value, unpack: (packed: unknown): never => packed as never };

function inSteps(perUnit: number): Codec<number, number> {
  return { pack: (value) => Math.round(value * perUnit) | 0, unpack: (steps) => steps / perUnit };
}

function vectorOf(axis: Codec<number, number>): Codec<Vec3, [number, number, number]> {
  return {
    pack: ({ x, y, z }) => [axis.pack(x), axis.pack(y), axis.pack(z)],
    unpack: ([x, y, z]) => vec3(axis.unpack(x), axis.unpack(y), axis.unpack(z)),
  };
}

const PLACE = vectorOf(inSteps(100));
/** For a flight that clients trace themselves, where a bounce would magnify any rounding. */
const EXACT = vectorOf(AS_IS);
const TARGET: Codec<'monster' | 'prop', boolean> = {
  pack: (target) => target === 'prop',
  unpack: (isProp) => (isProp ? 'prop' : 'monster'),
};

type Layout<Event> = { readonly [Field in Exclude<keyof Event, 'type'>]: Codec<Event[Field]> };

/** These are nearly all of a fight's events, so they travel as bare lists, a quarter of the size. */
const LAYOUTS: { readonly [Type in GameEvent['type']]?: Layout<EventOf<Type>> } = {
  throw: { seat: AS_IS, to: PLACE },
  hit: { at: PLACE, damage: AS_IS, target: TARGET, killed: AS_IS },
  lob: { seat: AS_IS, item: AS_IS, from: EXACT, direction: EXACT },
  blast: { at: PLACE, radius: AS_IS },
  skill: { seat: AS_IS, skill: AS_IS, target: AS_IS },
  impact: { seat: AS_IS, at: PLACE },
  warded: { seat: AS_IS, by: AS_IS, from: PLACE },
  playerHurt: { seat: AS_IS, damage: AS_IS, from: PLACE },
  piecesGone: { fate: AS_IS, plans: AS_IS },
  rocket: { id: AS_IS, tower: AS_IS, target: AS_IS },
  rocketBurst: { id: AS_IS, at: PLACE, spent: AS_IS },
  arrow: { id: AS_IS, from: PLACE, to: PLACE, seconds: inSteps(1000) },
  arrowEnd: { id: AS_IS },
};

/** By tag. */
const TYPES = Object.keys(LAYOUTS);
const FIELDS = Object.values(LAYOUTS).map((layout) => Object.entries<Codec<unknown>>(layout));

export type PackedEvent = GameEvent | [tag: number, ...fields: unknown[]];

export function packEvent(event: GameEvent): PackedEvent {
  const tag = TYPES.indexOf(event.type);
  return tag < 0 ? event : [tag, ...FIELDS[tag].map(([name, codec]) => codec.pack(Reflect.get(event, name)))];
}

export function unpackEvent(packed: PackedEvent): GameEvent {
  if (!Array.isArray(packed)) return packed;
  const [tag, ...values] = packed;
  const fields = FIELDS[tag].map(([name, codec], index) => [name, codec.unpack(values[index])]);
  return { type: TYPES[tag], ...Object.fromEntries(fields) } as GameEvent;
}
