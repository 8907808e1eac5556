import { expect, it, vi } from 'vitest';
import { STAGES } from '#shared/content/stages.ts';
import { PlayerState } from '#shared/net/state.ts';
import { RULES_MENUS } from './stage-rules.ts';
import { viewPlayer } from './views.ts';

vi.hoisted(() => vi.stubGlobal('matchMedia', () => ({ matches: false })));

const FIGURES = { kills: 12, damage: 345, built: 6, revives: 7, falls: 8, finishTicks: 3719 };

it.each([
  ['escape', 'Time 1:01.9, Falls 8, Revives 7'],
  ['hunt', 'Kills 12, Damage 345, Revives 7'],
  ['defense', 'Kills 12, Damage 345, Pieces 6, Revives 7'],
  ['frontier', 'Kills 12, Damage 345, Towers 6, Revives 7'],
  ['dungeon', 'Kills 12, Damage 345, Revives 7'],
])('the report of %s gives a player %s', (stage, row) => {
  const player = viewPlayer(new PlayerState(FIGURES));
  const { columns } = RULES_MENUS[STAGES[stage].rules];
  expect(columns.map(({ name, text }) => `${name} ${text(player)}`).join(', ')).toBe(row);
});

it.each(['dungeon', 'frontier'])('the report of %s shows the seed that made the level', (stage) => {
  const room = { difficulty: 'normal', length: 'standard', seed: 4711, omitted: 0 };
  expect(RULES_MENUS[STAGES[stage].rules].describe(room)).toMatch(/seed 4711/i);
});
