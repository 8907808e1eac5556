import { Color } from 'three';
import { expect, it } from 'vitest';
import { MONSTER_KINDS, TIERS } from '#shared/content/monsters.ts';
import { MONSTER_LOOKS } from './looks.ts';
import { Detail, MonsterBuilder } from './monster-builder.ts';
import { TIER_COLOURS } from './monster-look.ts';

it('paints the tiers green, blue, purple, red, yellow and black', () => {
  const HUES = { Green: 130, Blue: 225, Purple: 275, Red: 355, Yellow: 50 };
  const names = TIER_COLOURS.map((hex) => {
    const { h, l } = new Color(hex).getHSL({}, 'srgb');
    return l < 0.15 ? 'Black' : Object.keys(HUES).find((name) => Math.abs(HUES[name] - h * 360) < 20);
  });
  expect(names).toEqual(['Green', 'Blue', 'Purple', 'Red', 'Yellow', 'Black']);
  expect(TIERS.map(({ name }) => name)).toEqual(names);
});

it.each(MONSTER_KINDS)('gives a %s armour to paint, and more to its outline with each tier, near and far', (kind) => {
  for (const detail of Object.values(Detail)) {
    const builder = new MonsterBuilder(detail, 0);
    MONSTER_LOOKS[kind].draw(builder);
    const { part } = builder.toGeometry().attributes;
    const armour = Array.from({ length: part.count }, (_, vertex) => vertex).filter((vertex) => part.getY(vertex));
    const shown = TIERS.map((_, tier) => armour.filter((vertex) => !((part.getZ(vertex) >> tier) & 1)).length);
    expect(shown.filter((count, tier) => count <= (shown[tier - 1] ?? 0))).toEqual([]);
  }
});
