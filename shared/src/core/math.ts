/** Metres. Y is up, north is -Z and east is +X. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A place on the map, seen from above. */
export interface Vec2 {
  x: number;
  z: number;
}

export const TAU: number = Math.PI * 2;
export const DEGREE: number = Math.PI / 180;

export function vec3(x = 0, y = 0, z = 0): Vec3 {
  return { x, y, z };
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** A share from 0 to 1, as a whole number from 0 to 100. */
export function percent(share: number): number {
  return Math.floor(clamp(share, 0, 1) * 100);
}

export function lerp(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

/** The share of the way to its goal that a thing covers in `dt`, easing at `rate` a second at any frame rate. */
export function easeShare(rate: number, dt: number): number {
  return 1 - Math.exp(-rate * dt);
}

/** `Math.hypot` is slow and may differ between engines; a square root is neither. */
export function length2(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function distance(a: Vec3, b: Vec3): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

export function flatDistance(a: Vec2, b: Vec2): number {
  return length2(a.x - b.x, a.z - b.z);
}

/** The point `reach` metres from `origin` along a unit direction. */
export function pointAlong(origin: Vec3, direction: Vec3, reach: number): Vec3 {
  return vec3(origin.x + direction.x * reach, origin.y + direction.y * reach, origin.z + direction.z * reach);
}

/** The way from one point to another. */
export function offsetTo(from: Vec3, to: Vec3): Vec3 {
  return vec3(to.x - from.x, to.y - from.y, to.z - from.z);
}

/** The unit direction from one point to another; zero if they are the same. */
export function directionTo(from: Vec3, to: Vec3): Vec3 {
  return pointAlong(vec3(), offsetTo(from, to), 1 / (distance(from, to) || 1));
}

/** A direction as seen from above, as a unit; zero if it is straight up or down. */
export function levelled({ x, z }: Vec2): Vec3 {
  return directionTo(vec3(), vec3(x, 0, z));
}

/** The unit direction from one point to another, as seen from above. */
export function levelWay(from: Vec3, to: Vec3): Vec3 {
  return directionTo(from, vec3(to.x, from.y, to.z));
}

export function pointBetween(from: Vec3, to: Vec3, share: number): Vec3 {
  return pointAlong(from, offsetTo(from, to), share);
}

export function raised({ x, y, z }: Vec3, height: number): Vec3 {
  return vec3(x, y + height, z);
}

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** 0 to 1, starting and ending at rest. */
export function easeInOut(share: number): number {
  return share * share * (3 - 2 * share);
}

/** The shortest signed turn from one angle to another, within half a circle. */
export function angleBetween(from: number, to: number): number {
  const turn = (to - from) % TAU;
  return turn > Math.PI ? turn - TAU : turn < -Math.PI ? turn + TAU : turn;
}

export function turnTowards(from: number, to: number, maxTurn: number): number {
  return from + clamp(angleBetween(from, to), -maxTurn, maxTurn);
}

/** Yaw 0 faces +Z and a quarter turn faces +X, as Three.js's `rotation.y` turns a model that faces +Z. */
export function yawOf(x: number, z: number): number {
  return Math.atan2(x, z);
}

/** The unit direction of a yaw and a pitch (positive is up). */
export function directionOf(yaw: number, pitch: number): Vec3 {
  const level = Math.cos(pitch);
  return vec3(Math.sin(yaw) * level, Math.sin(pitch), Math.cos(yaw) * level);
}

/** The yaw and pitch that look from one point at another. */
export function anglesTo(from: Vec3, to: Vec3): { yaw: number; pitch: number } {
  return { yaw: yawOf(to.x - from.x, to.z - from.z), pitch: Math.atan2(to.y - from.y, flatDistance(from, to)) };
}
