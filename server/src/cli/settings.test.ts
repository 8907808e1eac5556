import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { CommandError } from './output.ts';
import { resolveSettings } from './settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'duskhold-settings-'));
const config = join(folder, 'duskhold.yaml');
afterAll(() => rmSync(folder, { recursive: true }));

function fromFile(content, flags = {}, env = {}) {
  writeFileSync(config, content);
  return resolveSettings({ config, ...flags }, env);
}

test('the defaults are the usual port, with dev mode off', () => {
  expect(resolveSettings({}, {})).toMatchObject({ port: 2567, dev: false, dataDir: 'data' });
  expect(fromFile('# Nothing yet\n')).toEqual(resolveSettings({}, {}));
});

test('a flag beats a variable, and a variable beats the file', () => {
  const env = { DUSKHOLD_PORT: '2', DUSKHOLD_MAX_ROOMS: '2', DUSKHOLD_DEV: 'false', DUSKHOLD_HOST: '' };
  const settings = fromFile('port: 3\nmaxRooms: 3\ndev: true\nhost: localhost\n', { port: '1' }, env);
  expect(settings).toMatchObject({ port: 1, maxRooms: 2, dev: false, host: 'localhost' });
  expect(resolveSettings({}, { DUSKHOLD_CONFIG: config }).port).toBe(3);
});

test('a file’s keys may be spelled like the flags, its folders are its own, and digits stay as written', () => {
  const settings = fromFile('data-dir: saves\nadminToken: 000123456789\ndev: yes\nport: "80"');
  expect(settings).toMatchObject({ dataDir: join(folder, 'saves'), adminToken: '000123456789', dev: true, port: 80 });
});

test.each(['utf8', 'utf16le'])('a file as Windows saves it is read: %s', (encoding) => {
  expect(fromFile(Buffer.from('\ufeffport: 81\r\ndataDir: Zoë\r\n', encoding))).toMatchObject({
    port: 81,
    dataDir: join(folder, 'Zoë'),
  });
});

test('a comment ends at a lone carriage return, and a no-break space is a space', () => {
  expect(fromFile('# Mine\rport:\u00a081\r').port).toBe(81);
});

test.each([
  ['port: 1\nprot: 2', /line 2: no setting is called "prot"/],
  ['\nport: 70000', /line 2: port must be a whole number from 0 to 65535, not "70000"/],
  ['dev: maybe', /line 1: dev must be true or false/],
  ['host:', /line 1: host must be an address/],
  ['maxRooms: 1\nmax-rooms: 2', /line 2: maxRooms is set twice/],
  ['port=1', /line 1: write each setting as/],
  ['port: [', /line 1: /],
  ['adminToken: hush', /^(?!.*hush).*8 or more/],
  [Buffer.from('dataDir: Zoë', 'latin1'), /UTF-8/],
])('%j is refused with its line and its reason', (content, message) => {
  expect(() => fromFile(content)).toThrow(message);
});

test('a bad flag, variable or path is named', () => {
  expect(() => resolveSettings({ port: '1.5' }, {})).toThrow(/^--port must be/);
  expect(() => resolveSettings({}, { DUSKHOLD_LOG_LEVEL: 'loud' })).toThrow(/^DUSKHOLD_LOG_LEVEL must be one of/);
  expect(() => resolveSettings({ config: join(folder, 'missing.yaml') }, {})).toThrow(/missing\.yaml/);
});

test('any file gives settings or a plain error', () => {
  const unit = fc.constantFrom(
    'port',
    'dev',
    'host',
    ': ',
    '\n',
    '  ',
    '- ',
    '? ',
    '&a ',
    '*a',
    '!!int ',
    '---',
    '1',
    ...'[]{}"#|,\t'.split(''),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (content) => {
      let outcome;
      try {
        outcome = fromFile(content);
      } catch (error) {
        outcome = error;
      }
      expect(outcome instanceof CommandError || Number.isInteger(outcome.port), String(outcome)).toBe(true);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
