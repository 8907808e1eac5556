import { expect, it } from 'vitest';
import { AutoQuality } from './auto-quality.ts';

it('starts from the name of the card', () => {
  const cards = ['ANGLE (Google, SwiftShader Device)', 'ANGLE (Intel, UHD Graphics 620)', 'NVIDIA GeForce RTX 3060'];
  expect(cards.map((card) => new AutoQuality(card).quality)).toEqual(['low', 'medium', 'high']);
});

it('steps down for lasting slowness, and not for a hitch or a 30 Hz screen', () => {
  const auto = new AutoQuality('Any');
  for (let frame = 0; frame < 3000; frame++) auto.noteFrame(frame % 100 === 0 ? 60 : 1 / 30);
  expect(auto.quality).toBe('high');
  for (let frame = 0; frame < 50; frame++) auto.noteFrame(0.1);
  expect(auto.quality).toBe('medium');
});
