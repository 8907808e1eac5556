import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { FIGURES } from '#shared/content/figures/figure-table.ts';
import { figuresInFlags, listFigures } from './figure-settings.ts';
import { CommandError } from './output.ts';
import { resolveSettings } from './settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'duskhold-figures-'));
const config = join(folder, 'duskhold.yaml');
afterAll(() => rmSync(folder, { recursive: true }));

function fromFile(content, flags = {}, env = {}) {
  writeFileSync(config, content);
  return resolveSettings({ config, ...flags }, env).figures;
}

test('names may be dotted or nested, and a list counts from 1', () => {
  const file = 'figures:\n  nexus.health: 9\n  towers:\n    laser.costs: [5, 6]\n    cannon: { range: 7.5 }\n  hunt:\n';
  expect(fromFile(file)).toEqual({
    'nexus.health': 9,
    'towers.laser.costs.1': 5,
    'towers.laser.costs.2': 6,
    'towers.cannon.range': 7.5,
  });
  expect(figuresInFlags({ config, figures: 'nexus.health=8' })).toMatchObject({
    'nexus.health': 8,
    'towers.cannon.range': 7.5,
  });
});

test('figure by figure, a flag beats a variable, and a variable beats the file', () => {
  const env = { DUSKHOLD_FIGURES: 'dawnIncome.wood = 2, dawnIncome.stone=2,' };
  const file = 'figures:\n  dawnIncome: { wood: 3, stone: 3, iron: 3 }';
  expect(Object.values(fromFile(file, { figures: 'dawnIncome.wood=1' }, env))).toEqual([1, 2, 3]);
});

test('the printed list is a file that sets every figure to what it is, so each lies in its own range', () => {
  expect(fromFile(listFigures())).toEqual(
    Object.fromEntries([...FIGURES].map(([name, figure]) => [name, figure.get()])),
  );
});

test.each([
  [
    'monsters:\n    grunt:\n      helth: 1',
    /line 4: no figure is called "monsters.grunt.helth".* one of health, speed/,
  ],
  ['orcs.health: 1', /line 2: .* A name begins with one of monsters, /],
  ['monsters.grunt: 1', /line 2: .* After "monsters.grunt." comes one of health/],
  ['nexus.health: 65536', /line 2: nexus.health must be a whole number from 1 to 65535, not "65536"/],
  ['nexus.health: 1.000', /must be a whole number/],
  ['solar.perSecond: 1,5', /must be a number from 0 to 100, not "1,5"/],
  ['solar.start:', /line 2: solar.start must be/],
  ['nexus.health: 1\n  nexus: { health: 2 }', /line 3: nexus.health is set twice/],
  ['towers.laser.costs: [1, 1, 1, 1, 1, 1, 1]', /no figure is called "towers.laser.costs.7"/],
  ['__proto__: 1', /no figure is called "__proto__"/],
  ['nexus.health=1', /line 1: write each figure below this line/],
])('%j is refused with its line and its reason', (lines, message) => {
  expect(() => fromFile(`figures:\n  ${lines}`)).toThrow(message);
});

test('a bad flag or variable is named', () => {
  expect(() => resolveSettings({ figures: 'nexus.health' }, {})).toThrow(/^--figures: write each figure as name=value/);
  expect(() => resolveSettings({}, { DUSKHOLD_FIGURES: 'nexus.health=0' })).toThrow(
    /^DUSKHOLD_FIGURES: nexus.health must/,
  );
});

test('any text gives figures that are in range, or a plain error', () => {
  const words = [
    'nexus',
    'health',
    'nexus.health',
    'towers.laser.costs',
    '.',
    ': ',
    '=',
    '\n  ',
    '  ',
    '- ',
    '&a ',
    '*a',
  ];
  const unit = fc.constantFrom(...words, '7', '-1', '1e9', 'NaN', ...'[]{},'.split(''));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 9 }), fc.boolean(), (text, isFlag) => {
      try {
        const figures = isFlag ? figuresInFlags({ figures: text }) : fromFile(`figures:\n  ${text}`);
        return Object.entries(figures).every(
          ([name, value]) => value >= FIGURES.get(name).min && value <= FIGURES.get(name).max,
        );
      } catch (error) {
        return error instanceof CommandError;
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});
