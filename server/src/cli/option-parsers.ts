import { InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '#shared/net/commands.ts';

/** A commander parser for a whole number from `min` to `max`. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text: string): number => {
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (!(value >= min && value <= max)) throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    return value;
  };
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed repeats a run').argParser(wholeNumber(0, MAX_SEED)).default(1);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object, and progress on standard error');
}
