import type { Input } from '#shared/net/input.ts';

/** Something that a bot does with its hands for a few steps, in place of its usual attack. */
export interface Move {
  readonly steps: number;
  /** Adds to, or overrules, what the legs have put in a step's input. `step` counts from 0. */
  readonly press: (input: Input, step: number) => void;
}

export function tapOf(button: number): Move {
  return { steps: 1, press: (input): void => void (input.buttons |= button) };
}
