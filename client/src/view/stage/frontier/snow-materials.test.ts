import { expect, it } from 'vitest';
import { createFrontier } from '#shared/content/frontier/frontier.ts';
import { meadowSoil } from './snow-materials.ts';

it('has the same shader for its soil at any seed, since programs are kept', () => {
  const [first, second] = [1, 2].map((seed) => meadowSoil(createFrontier(seed).terrain));
  expect(first.uniforms).not.toEqual(second.uniforms);
  expect(first.header + first.lookUp).toBe(second.header + second.lookUp);
});
