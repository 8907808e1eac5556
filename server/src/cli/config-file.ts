import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type ParsedNode } from 'yaml';
import { readTextFile } from '#server/store/text-file.ts';
import { CommandError } from './output.ts';

/** One `name: value` of a YAML file. */
export interface Entry {
  readonly name: string;
  /** The file and the line, to begin an error with. */
  readonly where: string;
  /** Text, a list of texts, or undefined for anything deeper. */
  readonly value: string | readonly (string | undefined)[] | undefined;
  /** What is indented under it: a map by its names, or a list by its places from 1. */
  entries(): Entry[];
}

function readText(file: string): string {
  try {
    const text = readTextFile(file);
    // YAML counts a lone carriage return as a line break, and the parser does not. Web pages put in no-break spaces.
    return text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  } catch (error) {
    throw new CommandError(`Cannot read ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

interface Source {
  readonly document: Document.Parsed;
  at(offset: number): string;
}

function resolve(node: ParsedNode | null, { document }: Source): ParsedNode | undefined {
  return ((isAlias(node) ? node.resolve(document) : node) as ParsedNode | null | undefined) ?? undefined;
}

function textOf(node: ParsedNode | undefined): string | undefined {
  return node === undefined ? '' : isScalar(node) ? node.source : undefined;
}

function entryOf(name: string, start: ParsedNode, written: ParsedNode | null, source: Source): Entry {
  const node = resolve(written, source);
  return {
    name,
    where: source.at(start.range[0]),
    value: isSeq(node) ? node.items.map((item) => textOf(resolve(item, source))) : textOf(node),
    entries: () => entriesOf(node, source),
  };
}

function entriesOf(node: ParsedNode | undefined, source: Source): Entry[] {
  if (isSeq(node)) return node.items.map((item, index) => entryOf(String(index + 1), item, item, source));
  return isMap(node) ? node.items.map(({ key, value }) => entryOf(textOf(key) ?? '', key, value, source)) : [];
}

export function readConfigFile(file: string): Entry[] {
  const lineCounter = new LineCounter();
  const at = (offset: number): string => `${file}, line ${lineCounter.linePos(offset).line}`;
  // The failsafe schema leaves every value as text, so that a token of digits stays what it is.
  const document = parseDocument<ParsedNode>(readText(file), { lineCounter, schema: 'failsafe', prettyErrors: false });
  const { contents, errors } = document;
  // The parser's own words may quote the line, which may hold a secret.
  const [fault] = errors.map(({ pos, message }) => `${at(pos[0])}: ${message.split(/: |\n/)[0]}.`);
  if (fault) throw new CommandError(fault);
  if (!contents || textOf(contents) === '') return [];
  if (!isMap(contents)) throw new CommandError(`${at(contents.range[0])}: write each setting as "name: value".`);
  return entriesOf(contents, { document: document as Document.Parsed, at });
}
