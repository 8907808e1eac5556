import type { Vec3 } from '#shared/core/math.ts';

/** Words that appear as a player comes near. */
export interface Sign {
  /** Unique across stages: a browser counts showings by it. */
  readonly id: string;
  /** The foot of its post. */
  readonly at: Vec3;
  readonly yaw: number;
  readonly radius: number;
  /** An action's name in braces, such as `{jump}`, stands for the key that the player has bound to it. */
  readonly text: string;
  /** How many times it shows. Without a number, always. */
  readonly showings?: number;
}
