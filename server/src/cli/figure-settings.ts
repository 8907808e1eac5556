import { Option } from 'commander';
import { FIGURES } from '#shared/content/figures/figure-table.ts';
import type { Range } from '#shared/content/figures/figure.ts';
import type { Overrides } from '#shared/content/figures/overrides.ts';
import { type Entry, readConfigFile } from './config-file.ts';
import { CommandError } from './output.ts';

export const FIGURES_KEY = 'figures';

function describeRange({ min, max, isWhole }: Range): string {
  return `${isWhole ? 'a whole number' : 'a number'} from ${min} to ${max}`;
}

/** The words that can follow a name that ends in a dot, or that can begin one. */
function wordsAfter(start: string): string[] {
  const names = [...FIGURES.keys()].filter((name) => name.startsWith(start));
  return [...new Set(names.map((name) => name.slice(start.length).split('.')[0]))];
}

function explainUnknown(name: string, where: string): CommandError {
  let known = '';
  for (const word of name.split('.')) {
    if (wordsAfter(`${known}${word}.`).length === 0) break;
    known += `${word}.`;
  }
  // A line that has lost its colon runs into the next, and may hold a secret.
  const shown = JSON.stringify(name.split(/[\s=:]/)[0]);
  const hint = `${known ? `After "${known}" comes` : 'A name begins with'} one of ${wordsAfter(known).join(', ')}`;
  return new CommandError(`${where}: no figure is called ${shown}. ${hint}.`);
}

function readEntries(entries: readonly Entry[], start: string, into: Record<string, number>): void {
  for (const entry of entries) {
    const { where, value } = entry;
    const name = start + entry.name;
    const figure = FIGURES.get(name);
    if (!figure) {
      if (wordsAfter(`${name}.`).length === 0 || (typeof value === 'string' && value))
        throw explainUnknown(name, where);
      readEntries(entry.entries(), `${name}.`, into);
      continue;
    }
    if (name in into) throw new CommandError(`${where}: ${name} is set twice.`);
    const pattern = figure.isWhole ? /^\d+$/ : /^\d*\.?\d+$/;
    into[name] = typeof value === 'string' && pattern.test(value) ? Number(value) : NaN;
    if (into[name] >= figure.min && into[name] <= figure.max) continue;
    const given = typeof value === 'string' ? `, not ${JSON.stringify(value.split(/\s/)[0])}` : '';
    throw new CommandError(`${where}: ${name} must be ${describeRange(figure)}${given}.`);
  }
}

function readAll(entries: readonly Entry[]): Overrides {
  const overrides: Record<string, number> = {};
  readEntries(entries, '', overrides);
  return overrides;
}

/** From the settings of a file, under whose `figures` names may be dotted, nested or both. */
export function figuresInFile(settings: readonly Entry[]): Overrides {
  const section = settings.find(({ name }) => name === FIGURES_KEY);
  if (typeof section?.value === 'string' && section.value) {
    throw new CommandError(`${section.where}: write each figure below this line, indented, as "name: value".`);
  }
  return readAll(section?.entries() ?? []);
}

/** From a flag or a variable. `where` begins the error, if there is one. */
export function figuresInText(text: string | undefined, where: string): Overrides {
  const pairs = (text ?? '').split(',').filter((pair) => pair.trim());
  return readAll(
    pairs.map((pair): Entry => {
      const [, name, value] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
      if (!name) throw new CommandError(`${where}: write each figure as name=value, not ${JSON.stringify(pair)}.`);
      return { name: name.trim(), value: value.trim(), where, entries: () => [] };
    }),
  );
}

/** Every figure as it stands, as a section of the file. */
export function listFigures(): string {
  const lines = [...FIGURES].map(([name, figure]) => `  ${name}: ${figure.get()} # ${describeRange(figure)}`);
  return [`${FIGURES_KEY}:`, ...lines].join('\n');
}

export interface FigureFlags {
  readonly figures?: string;
  readonly config?: string;
}

export function figuresOption(note = ''): Option {
  return new Option(
    '--figures <list>',
    `change figures of the game: "monsters.grunt.health=40, nexus.health=500"${note}`,
  );
}

export function configOption(): Option {
  return new Option('--config <file>', "play with the figures in a server's YAML file");
}

/** For a command whose result must depend on its flags alone. */
export function figuresInFlags({ figures, config }: FigureFlags): Overrides {
  return { ...figuresInFile(config ? readConfigFile(config) : []), ...figuresInText(figures, '--figures') };
}
