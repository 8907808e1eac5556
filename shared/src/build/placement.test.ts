import fc from 'fast-check';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { BUILDING, MATERIALS, PIECE_KINDS } from '#shared/content/pieces.ts';
import { vec3 } from '#shared/core/math.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { Site } from '#shared/world/site.ts';
import { createTerrain } from '#shared/world/terrain.ts';
import { openField } from '#shared/world/testing.ts';
import { footingOf } from './footing.ts';
import { planAt, type Rotation, type Slot, slotCenter } from './grid.ts';
import { refusePlacement, refuseSite } from './placement.ts';
import { findUnsupported } from './support.ts';

beforeAll(loadPhysics);

function createSite() {
  const site = new Site(
    openField({
      terrain: createTerrain(76, 2, (x) => (x < -40 ? 5 : x < -20 ? 2 : 0)),
      solids: [{ shape: 'box', center: vec3(42, 3, 42), half: vec3(5, 3, 5), yaw: 0, surface: 'stone' }],
      props: [{ kind: 'rocks', at: vec3(21, 1.7, -20), yaw: 0 }],
    }),
  );
  onTestFinished(() => site.free());
  return site;
}

describe('placement', () => {
  it.each([
    ['on the ground', planAt(vec3(5, 0, 5), 'wall'), undefined],
    ['in the air', planAt(vec3(5, 1, 5), 'wall'), 'unsupported'],
    ['half sunk in a bank', planAt(vec3(-8, 0, 5), 'wall'), undefined],
    ['swallowed by a hill', planAt(vec3(-14, 0, 5), 'wall'), 'blocked'],
    ['inside a building', planAt(vec3(10, 0, 10), 'ramp'), 'blocked'],
    ['on top of a building', planAt(vec3(10, 2, 10), 'wall'), undefined],
    ['on a prop', planAt(vec3(5, 1, -5), 'wall', 2), undefined],
    ['through the Nexus', planAt(vec3(0, 0, 0), 'wall', 2), 'blocked'],
    ['beside the Nexus', planAt(vec3(0, 0, 0), 'wall', 0), undefined],
    ['past the edge', planAt(vec3(18, 0, 0), 'ramp'), 'outOfBounds'],
    ['too high', planAt(vec3(5, BUILDING.maxStoreys, 5), 'wall'), 'outOfBounds'],
  ])('judges a piece %s', (_, plan, refusal) => {
    expect(refuseSite(createSite(), plan)).toBe(refusal);
  });

  it('reports a taken slot first, from either of the cells that share it', () => {
    const site = createSite();
    site.fort.set(planAt(vec3(10, 0, 10), 'wall', 1));
    expect(refuseSite(site, planAt(vec3(11, 0, 10), 'wall', 3, 'iron'))).toBe('taken');
  });

  it('takes support from a shared edge and not from a shared corner', () => {
    const site = createSite();
    site.fort.set(planAt(vec3(5, 0, 5), 'wall', 1));
    const refusal = (...parts: Parameters<typeof planAt>) => refuseSite(site, planAt(...parts));
    expect(refusal(vec3(5, 1, 5), 'wall', 1)).toBeUndefined();
    expect(refusal(vec3(6, 1, 5), 'floor')).toBeUndefined();
    expect(refusal(vec3(5, 0, 5), 'roof')).toBeUndefined();
    expect(refusal(vec3(6, 1, 5), 'ramp', 1)).toBeUndefined();
    expect(refusal(vec3(6, 1, 5), 'ramp', 3)).toBe('unsupported');
    expect(refusal(vec3(5, 1, 6), 'floor')).toBe('unsupported');
  });

  it('keeps a ramp and a roof out of each other', () => {
    const site = createSite();
    site.fort.set(planAt(vec3(5, 0, 5), 'ramp'));
    site.fort.set(planAt(vec3(7, -1, 5), 'roof'));
    expect(refuseSite(site, planAt(vec3(5, -1, 5), 'roof'))).toBe('blocked');
    expect(refuseSite(site, planAt(vec3(7, 0, 5), 'ramp'))).toBe('blocked');
    expect(refuseSite(site, planAt(vec3(5, 0, 5), 'floor'))).toBeUndefined();
  });

  it('checks reach and cost', () => {
    const site = createSite();
    const plan = planAt(vec3(5, 0, 5), 'wall', 0, 'stone');
    const { x, z } = slotCenter(plan.slot);
    const purse = { wood: 999, stone: MATERIALS.stone.cost, iron: 0 };
    expect(refusePlacement(site, plan, vec3(x, 0, z - BUILDING.placeReach + 0.1), purse)).toBeUndefined();
    expect(refusePlacement(site, plan, vec3(x, 0, z - BUILDING.placeReach - 0.1), purse)).toBe('tooFar');
    expect(refusePlacement(site, plan, vec3(x, 0, z), { ...purse, stone: purse.stone - 1 })).toBe('cannotAfford');
  });
});

describe('support', () => {
  it('drops exactly the pieces that a flood from the ground no longer reaches', () => {
    const site = createSite();
    const { fort } = site;
    const near = fc.integer({ min: 4, max: 6 });
    const plans = fc
      .tuple(near, fc.nat(3), near, fc.constantFrom(...PIECE_KINDS), fc.constantFrom<Rotation>(0, 1, 2, 3))
      .map(([x, y, z, kind, turn]) => planAt(vec3(x, y, z), kind, turn));
    const isGrounded = (slot: Slot) => footingOf(site, fort.get(slot)!) === 'grounded';
    let fell = 0;
    fc.assert(
      fc.property(fc.array(plans, { minLength: 60, maxLength: 90 }), fc.nat(2), (wishes, offset) => {
        for (const plan of wishes) if (!refuseSite(site, plan)) fort.set(plan);
        const gone = fort.plans().filter((_, index) => index % 3 === offset);
        for (const plan of gone) fort.remove(plan.slot);
        const standing = fort.plans().map((plan) => plan.slot);
        const reached = new Set(standing.filter(isGrounded));
        for (const slot of reached) for (const next of fort.neighbours(fort.get(slot)!)) reached.add(next);
        const falling = findUnsupported(
          fort,
          gone.flatMap((plan) => fort.neighbours(plan)),
          isGrounded,
        );
        expect(new Set(falling)).toEqual(new Set(standing.filter((slot) => !reached.has(slot))));
        fell += falling.length;
        for (const slot of standing) fort.remove(slot);
      }),
      { seed: 5, numRuns: 40 },
    );
    expect(fell).toBeGreaterThan(20);
  });
});
