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

/** A commander parser for one of some words. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text: string): Word => {
    const word = words.find((known) => known === text);
    if (word === undefined) throw new InvalidArgumentError(`Allowed choices are ${words.join(', ')}.`);
    return word;
  };
}

/** A commander parser for values with commas between. One that is repeated counts once. */
export function listOf<Value>(parse: (text: string) => Value): (text: string) => Value[] {
  return (text: string): Value[] => [...new Set(text.split(',').map((part) => parse(part.trim())))];
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'the same seed repeats a run').argParser(wholeNumber(0, MAX_SEED)).default(1);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object, and progress on standard error');
}
