import { angleBetween, DEGREE, flatDistance, type Vec3, yawOf } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';

/** A slice of an upright cylinder about the attacker. */
export interface Hitbox {
  /** From the attacker's middle to its victim's surface. */
  readonly reach: number;
  /** From one edge to the other. */
  readonly arcDegrees: number;
  /** How far its middle lies to the left of where the attacker faces. */
  readonly turnDegrees?: number;
  /** How far above the attacker's feet it reaches. */
  readonly height: number;
}

/** What asks for a strike: a press, a button that stays down, or a press at a sprint. A monster always presses. */
export type Cue = 'press' | 'hold' | 'rush';

export interface Link {
  readonly cue: Cue;
  /** It is taken only this long or longer after the strike before it began. */
  readonly afterSeconds?: number;
  /** An index into the chain's strikes. */
  readonly to: number;
}

/** Its times count from its start, and come in this order. */
export interface Strike {
  readonly name: string;
  /** Times the attacker's own damage. */
  readonly damage: number;
  /** The wind-up ends, and the hitboxes land. */
  readonly hitSeconds: number;
  /** Nothing can cut it short until then, and then the window opens. */
  readonly lockSeconds: number;
  /** Until then a cue continues the chain. */
  readonly windowSeconds: number;
  /** From then a cue starts the chain afresh. */
  readonly resetSeconds: number;
  readonly hitboxes: readonly Hitbox[];
  /** The first that fits is taken. */
  readonly links: readonly Link[];
}

export interface Chain<Kind extends Strike = Strike> {
  readonly openers: readonly Link[];
  readonly strikes: readonly Kind[];
}

export type StrikePhase = 'windUp' | 'locked' | 'window' | 'recovery' | 'reset';

export const NO_STRIKE = -1;

export function phaseOf(strike: Strike, ticks: number): StrikePhase {
  if (ticks < ticksOf(strike.hitSeconds)) return 'windUp';
  if (ticks < ticksOf(strike.lockSeconds)) return 'locked';
  if (ticks < ticksOf(strike.windowSeconds)) return 'window';
  return ticks < ticksOf(strike.resetSeconds) ? 'recovery' : 'reset';
}

/** The strike that a cue starts, so many ticks into the `current` one; `NO_STRIKE` for none, in both places. */
export function nextStrike(chain: Chain, current: number, ticks: number, cue: Cue): number {
  const phase = current === NO_STRIKE ? 'reset' : phaseOf(chain.strikes[current], ticks);
  if (phase !== 'reset' && phase !== 'window') return NO_STRIKE;
  for (const link of phase === 'reset' ? chain.openers : chain.strikes[current].links) {
    if (link.cue === cue && ticks >= ticksOf(link.afterSeconds ?? 0)) return link.to;
  }
  return NO_STRIKE;
}

/** Whether any of the hitboxes touches a body that stands at `feet`, walls aside. */
export function covers(
  hitboxes: readonly Hitbox[],
  attacker: Vec3,
  yaw: number,
  feet: Vec3,
  body: { readonly radius: number; readonly height: number },
): boolean {
  const gap = flatDistance(attacker, feet);
  const rise = feet.y - attacker.y;
  const bearing = angleBetween(yaw, yawOf(feet.x - attacker.x, feet.z - attacker.z));
  const bodyRadians = gap > body.radius ? Math.asin(body.radius / gap) : Math.PI;
  return hitboxes.some(
    ({ reach, arcDegrees, turnDegrees = 0, height }) =>
      gap - body.radius <= reach &&
      rise <= height &&
      rise >= -body.height &&
      Math.abs(angleBetween(turnDegrees * DEGREE, bearing)) <= (arcDegrees * DEGREE) / 2 + bodyRadians,
  );
}
