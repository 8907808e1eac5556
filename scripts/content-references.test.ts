import { expect, test } from 'vitest';
import { glyphsOf } from '#client/hud/signs/sign-text.ts';
import { ACTIONS } from '#client/input/actions.ts';
import { CAMPAIGN } from '#shared/content/campaign.ts';
import { FRONTIER_WAVES } from '#shared/content/frontier/waves.ts';
import { HUNT_WAVES } from '#shared/content/hunt/waves.ts';
import { ITEMS } from '#shared/content/items.ts';
import { ELITES, MONSTERS, TIERS } from '#shared/content/monsters.ts';
import { NIGHT_TABLE } from '#shared/content/nights.ts';
import { PROPS } from '#shared/content/props.ts';
import { STAGE_IDS, STAGES } from '#shared/content/stages.ts';
import { KATANA_CHAIN } from '#shared/content/weapons.ts';

// The type checker follows the references that are ids. These are the rest: numbers, and names inside text.

function brokenInWaves(waves, fronts) {
  return waves
    .flat()
    .flatMap(({ kind, tier, front, elite }) => [
      ...(MONSTERS[kind] ? [] : [`kind ${kind}`]),
      ...(TIERS[tier] ? [] : [`tier ${tier}`]),
      ...(fronts[front] ? [] : [`front ${front}`]),
      ...(!elite || ELITES[elite]?.kind === kind ? [] : [`elite ${elite}`]),
    ]);
}

/** A key that the stage does not switch on is as broken as one that does not exist. */
function brokenInText(text, { bindings }) {
  const glyphs = glyphsOf(text);
  const off = glyphs.filter(({ action }) => action && !bindings.includes(ACTIONS[action].set));
  return [...(glyphs.includes('{') ? [text] : []), ...off.map(({ action }) => `key ${action}`)];
}

function brokenInChain({ openers, strikes }) {
  const reached = new Set(openers.map(({ to }) => to));
  for (const index of reached) for (const { to } of strikes[index]?.links ?? []) reached.add(to);
  return [
    ...[...reached].filter((index) => !strikes[index]).map((index) => `strike ${Number(index)}`),
    ...strikes.filter((_, index) => !reached.has(index)).map(({ name }) => `nothing leads to ${name}`),
  ];
}

function brokenInLevel(level, stage) {
  const { signs, glades = [], route, props, pickups = [] } = level;
  const sections = new Set(route?.sections.map(({ id }) => id));
  const items = [...props.flatMap(({ holds }) => holds?.item ?? []), ...pickups.map(({ kind }) => kind)];
  return [
    ...signs.flatMap(({ text }) => brokenInText(text, stage)),
    ...glades.flatMap(({ lesson }) => brokenInText(`{${lesson.action}}`, stage)),
    ...glades.flatMap(({ patrol }) => (patrol ? brokenInWaves([patrol.groups], patrol.points) : [])),
    ...(route?.checkpoints ?? []).flatMap((checkpoint) => checkpoint.sections).filter((id) => !sections.has(id)),
    ...props.map(({ kind }) => kind).filter((kind) => !PROPS[kind]),
    ...items.filter((kind) => !stage.abilities.includes('items') || (kind !== 'weapon' && !ITEMS[kind])),
  ];
}

const levels = Object.fromEntries(STAGE_IDS.map((id) => [id, STAGES[id].createLevel(1)]));

test.each(STAGE_IDS)('all that the level of %s names exists', (id) => {
  expect(brokenInLevel(levels[id], STAGES[id])).toEqual([]);
});

test('every wave names a monster, a tier and a spawner that exist', () => {
  const nights = NIGHT_TABLE.flatMap(({ waves }) => waves);
  expect(brokenInWaves(nights, levels.defense.spawners)).toEqual([]);
  expect(brokenInWaves(HUNT_WAVES, levels.hunt.spawners)).toEqual([]);
  expect(brokenInWaves(FRONTIER_WAVES, levels.frontier.spawners)).toEqual([]);
});

test('every link leads to a strike, and some link to every strike', () => {
  expect(brokenInChain(KATANA_CHAIN)).toEqual([]);
});

test('no two signs share an id, and no chapter comes twice', () => {
  const ids = Object.values(levels).flatMap(({ signs }) => signs.map(({ id }) => id));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect([...new Set(CAMPAIGN)]).toEqual(CAMPAIGN);
});

test('each kind of broken reference is found', () => {
  const wave = [{ kind: 'ghost', tier: 6, front: 1, elite: 'ironjaw' }];
  expect(brokenInWaves([wave], [{}])).toEqual(['kind ghost', 'tier 6', 'front 1', 'elite ironjaw']);
  expect(brokenInChain({ openers: [{ to: 1 }], strikes: [{ name: 'Lost' }] })).toEqual([
    'strike 1',
    'nothing leads to Lost',
  ]);
  const level = {
    signs: [{ text: '{jmup}' }, { text: '{jump} {build}' }],
    route: { sections: [{ id: 'cave' }], checkpoints: [{ sections: ['cave', 'cove'] }] },
    props: [{ kind: 'urn', holds: { item: 'bomb' } }],
  };
  expect(brokenInLevel(level, STAGES.escape)).toEqual(['{jmup}', 'key build', 'cove', 'urn', 'bomb']);
});
