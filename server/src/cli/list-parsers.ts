import { InvalidArgumentError } from 'commander';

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
