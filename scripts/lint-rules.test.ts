import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const importing = (source) => `export { thing } from '${source}';`;
const using = (expression) => `export const thing: unknown = ${expression};`;

const FORBIDDEN = [
  ...[
    '#server/sim/world.ts',
    '#client/app/game.ts',
    '../../server/src/x.ts',
    'three',
    'three/addons/x.js',
    'node:fs',
  ].map((source) => ['shared/src', importing(source), 'no-restricted-imports']),
  ['shared/src', importing('fs'), 'prefer-node-protocol'],
  ...['document.body', 'window.innerWidth', 'process.pid', 'Buffer.alloc(1)'].map((code) => [
    'shared/src',
    using(code),
    'no-undef',
  ]),
  ['client/src', importing('#server/sim/world.ts'), 'no-restricted-imports'],
  ['server/src/room', importing('#client/app/game.ts'), 'no-restricted-imports'],
  ...['server/src/sim/horde', 'server/src/nav'].flatMap((folder) => [
    ...['@colyseus/core', 'ws', 'node:net', 'node:timers/promises', '#server/room/party.ts', '#client/app/game.ts'].map(
      (source) => [folder, importing(source), 'no-restricted-imports'],
    ),
    [folder, using('Date.now()'), 'no-restricted-globals'],
    [folder, using('performance.now()'), 'no-restricted-globals'],
    [folder, using('Math.random()'), 'no-restricted-properties'],
  ]),
  ['server/src', 'export const thing: any = 1;', 'no-explicit-any'],
  ['server/src', 'function one() { return 1; }\nexport const thing: number = one();', 'explicit-function-return-type'],
];

let folder;
let findings;

function write(path, code) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), code);
}

function rulesBrokenBy(path) {
  return findings.filter(({ filename }) => filename === path).map(({ code }) => /\((.*)\)/.exec(code)[1]);
}

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'duskhold-lint-'));
  copyFileSync(join(ROOT, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  for (const [index, [place, code]] of FORBIDDEN.entries()) write(`${place}/case-${index}.ts`, code);
  write('shared/src/hen.ts', importing('./egg.ts'));
  write('shared/src/egg.ts', importing('./hen.ts'));
  write('server/src/sim/fine.ts', importing('#shared/core/math.ts'));
  const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: folder, encoding: 'utf8' });
  findings = JSON.parse(stdout).diagnostics;
});

afterAll(() => rmSync(folder, { recursive: true }));

test.each(FORBIDDEN.map((row, index) => [...row, index]))(
  'in %s the linter refuses %s',
  (place, _code, rule, index) => {
    expect(rulesBrokenBy(`${place}/case-${index}.ts`)).toContain(rule);
  },
);

test('the linter refuses an import cycle', () => {
  expect(rulesBrokenBy('shared/src/hen.ts')).toContain('no-cycle');
});

test('the simulation may import shared code', () => {
  expect(rulesBrokenBy('server/src/sim/fine.ts')).toEqual([]);
});
