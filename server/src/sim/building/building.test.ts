import { beforeAll, describe, expect, it } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { blast } from '#server/sim/combat/blast.ts';
import { hurtPiece } from '#server/sim/combat/damage.ts';
import { applyPlayCommand } from '#server/sim/commands.ts';
import { hurtProp } from '#server/sim/defense/props.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { addPuppet, advance, bakeForTests, eventsOf, type Puppet, quietWorld } from '#server/sim/testing.ts';
import type { World } from '#server/sim/world.ts';
import { packPlan, type Plan, planAt, type Rotation, type Slot } from '#shared/build/grid.ts';
import { refuseSite } from '#shared/build/placement.ts';
import type { Work } from '#shared/build/upkeep.ts';
import { STARTING_PURSE } from '#shared/content/defense.ts';
import { BUILDING, MATERIAL_IDS, MATERIALS, PIECE_KINDS } from '#shared/content/pieces.ts';
import { vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { openField } from '#shared/world/testing.ts';
import { addPiece, removePieces } from './pieces.ts';

let baked: BakedLevel;
beforeAll(async () => {
  baked = await bakeForTests(openField({ props: [{ kind: 'rocks', at: vec3(-22, 1.7, -20), yaw: 0 }] }));
});

const HERE = vec3(22, 0, 22);
const CELL = vec3(5, 0, 5);

function place(world: World, builder: Puppet, plan: Plan | number) {
  builder.input.place = typeof plan === 'number' ? plan : packPlan(plan);
  advance(world, 1 / 60);
  builder.input.place = 0;
  advance(world, BUILDING.placeSeconds);
}

function work(world: World, worker: Puppet, type: Work, slot: Slot) {
  advance(world, BUILDING.workSeconds);
  return applyPlayCommand(world, worker, { type, slot });
}

describe('placing', () => {
  it.each(MATERIAL_IDS)('charges for a piece of %s, which gains health as it goes up', (material) => {
    const world = quietWorld(baked);
    const builder = addPuppet(world, HERE);
    const plan = planAt(CELL, 'wall', 0, material);
    const { cost, health, raiseSeconds } = MATERIALS[material];
    place(world, builder, plan);
    const piece = world.pieces.bySlot.get(plan.slot)!;
    expect(builder.ledger.purse[material]).toBe(STARTING_PURSE[material] - cost);
    expect(piece.health).toBeLessThan(health * 0.35);
    hurtPiece(world, plan.slot, 10);
    const seconds = advance(world, 20, () => piece.raised === 1) + BUILDING.placeSeconds;
    expect(seconds).toBeCloseTo(raiseSeconds, 1);
    expect(piece.health).toBeCloseTo(health - 10);
  });

  it('refuses forged placements, says why, and charges nothing', () => {
    const world = quietWorld(baked);
    const builder = addPuppet(world, HERE);
    builder.ledger.purse.iron = 0;
    place(world, builder, planAt(vec3(10, 0, 10), 'wall'));
    place(world, builder, planAt(vec3(5, 1, 5), 'wall'));
    place(world, builder, planAt(CELL, 'wall', 0, 'iron'));
    place(world, builder, 0xffffffff);
    world.phase = 'lobby';
    place(world, builder, planAt(CELL, 'wall'));
    const reasons = eventsOf(world, 'placeRefused').map((event) => event.reason);
    expect(reasons).toEqual(['tooFar', 'unsupported', 'cannotAfford', 'wrongPhase']);
    expect(eventsOf(world, 'refused')).toEqual([{ type: 'refused', reason: 'malformed' }]);
    expect(world.site.fort.size).toBe(0);
    expect(builder.ledger.purse).toEqual({ ...STARTING_PURSE, iron: 0 });
  });

  it('holds a builder to the cooldown', () => {
    const world = quietWorld(baked);
    const builder = addPuppet(world, HERE);
    for (const turn of [0, 1, 2, 3] as const) {
      builder.input.place = packPlan(planAt(CELL, 'wall', turn));
      advance(world, 1 / 60);
    }
    expect(world.site.fort.size).toBe(1);
  });

  it('gives a slot to one of two who ask at once', () => {
    const world = quietWorld(baked);
    const both = [addPuppet(world, HERE), addPuppet(world, HERE)];
    for (const builder of both) builder.input.place = packPlan(planAt(CELL, 'wall'));
    advance(world, 1 / 60);
    expect(both.map(({ ledger }) => STARTING_PURSE.wood - ledger.purse.wood)).toEqual([MATERIALS.wood.cost, 0]);
  });
});

describe('working on a piece', () => {
  const built = () => {
    const world = quietWorld(baked);
    const builder = addPuppet(world, HERE);
    const plan = planAt(CELL, 'wall');
    place(world, builder, plan);
    advance(world, MATERIALS.wood.raiseSeconds);
    return { world, builder, slot: plan.slot, piece: world.pieces.bySlot.get(plan.slot)!, purse: builder.ledger.purse };
  };

  it('repairs for a price in proportion to the damage', () => {
    const { world, builder, slot, piece, purse } = built();
    expect(work(world, builder, 'repair', slot)).toBe('undamaged');
    hurtPiece(world, slot, MATERIALS.wood.health * 0.45);
    const before = purse.wood;
    expect(work(world, builder, 'repair', slot)).toBeUndefined();
    expect([piece.health, before - purse.wood]).toEqual([MATERIALS.wood.health, Math.ceil(MATERIALS.wood.cost * 0.45)]);
    hurtPiece(world, slot, 50);
    expect(applyPlayCommand(world, builder, { type: 'repair', slot })).toBe('tooSoon');
    purse.wood = 0;
    expect(work(world, builder, 'repair', slot)).toBe('cannotAfford');
  });

  it('upgrades to stone and then iron, never losing health on the way', () => {
    const { world, builder, slot, piece, purse } = built();
    for (const material of ['stone', 'iron'] as const) {
      const before = piece.health;
      expect(work(world, builder, 'upgrade', slot)).toBeUndefined();
      expect(piece.health).toBeGreaterThan(before - 1e-6);
      expect(piece.health).toBeLessThan(MATERIALS[material].health * 0.7);
      advance(world, MATERIALS[material].raiseSeconds);
      expect(piece.health).toBeCloseTo(MATERIALS[material].health);
      expect(world.site.fort.get(slot)?.material).toBe(material);
      expect(purse[material]).toBe(STARTING_PURSE[material] - MATERIALS[material].cost);
    }
    expect(work(world, builder, 'upgrade', slot)).toBe('bestMaterial');
  });

  it.each([
    ['guest', 'notYours'],
    ['standIn', 'notYours'],
    ['leader', undefined],
  ] as const)("answers a %s who dismantles another's piece with %s", (role, refusal) => {
    const { world, slot } = built();
    expect(work(world, addPuppet(world, HERE, role), 'dismantle', slot)).toBe(refusal);
    expect(world.site.fort.size).toBe(refusal ? 1 : 0);
  });

  it('refunds its builder part of the price', () => {
    const { world, builder, slot, purse } = built();
    expect(work(world, builder, 'dismantle', slot)).toBeUndefined();
    expect(STARTING_PURSE.wood - purse.wood).toBe(MATERIALS.wood.cost * (1 - BUILDING.refund));
    expect(work(world, builder, 'dismantle', slot)).toBe('noPiece');
  });

  it('refuses work from afar, while down, and in a stage without building', () => {
    const { world, builder, slot } = built();
    expect(work(world, addPuppet(world, vec3(40, 0, 40)), 'upgrade', slot)).toBe('tooFar');
    Object.assign(world, { stage: { ...world.stage, abilities: [] } });
    expect(work(world, builder, 'upgrade', slot)).toBe('abilityOff');
    builder.hero.down = true;
    expect(applyPlayCommand(world, builder, { type: 'upgrade', slot })).toBe('down');
  });
});

describe('collapse', () => {
  it('keeps a bridge up until its last pier goes, and reuses the records', () => {
    const world = quietWorld(baked);
    const piers = [planAt(vec3(5, 0, 5), 'wall', 3), planAt(vec3(8, 0, 5), 'wall', 1)];
    const deck = [5, 6, 7, 8].map((x) => planAt(vec3(x, 1, 5), 'floor'));
    const records = [...piers, ...deck].map((plan) => addPiece(world, plan, ''));
    const rider = addPuppet(world, vec3(26, 3.2, 22));
    hurtPiece(world, piers[0].slot, 1e4);
    advance(world, 1);
    expect([world.site.fort.size, Math.round(rider.hero.y)]).toEqual([5, 3]);
    hurtPiece(world, piers[1].slot, 1e4);
    advance(world, 1);
    expect([world.site.fort.size, rider.hero.y]).toEqual([0, 0]);
    const collapse = eventsOf(world, 'piecesGone').find((event) => event.fate === 'collapsed');
    expect(new Set(collapse?.plans)).toEqual(new Set(deck.map(packPlan)));
    const reused = addPiece(world, piers[0], 'someone');
    expect(records).toContain(reused);
    expect(reused).toMatchObject({ plan: piers[0], hits: 0, raised: 0, builder: 'someone' });
  });

  it('drops what stood on a prop when the prop breaks', () => {
    const world = quietWorld(baked);
    addPiece(world, planAt(vec3(-6, 1, -5), 'wall', 2), '');
    addPiece(world, planAt(vec3(-6, 2, -5), 'floor'), '');
    hurtProp(world, 0, 1);
    advance(world, 0.1);
    expect(world.site.fort.size).toBe(2);
    hurtProp(world, 0, 1e4);
    advance(world, 0.1);
    expect(world.site.fort.size).toBe(0);
  });
});

describe('physics under stress', () => {
  const grunt = { kind: 'grunt', brain: 'besieger', tier: 0, healthScale: 1, speedScale: 1 } as const;

  it('survives 500 pieces a second coming and going among players and monsters', () => {
    const world = quietWorld(baked);
    const { random, site } = world;
    const runner = addPuppet(world, HERE);
    for (let count = 0; count < 50; count++)
      spawnMonster(world, { ...grunt, at: vec3(30 + (count % 7), 0, 30 + count / 7) });
    let changes = 0;
    for (let tick = 0; tick < 240; tick++) {
      const cell = () => vec3(random.int(3, 8), random.int(0, 1), random.int(3, 8));
      for (let tries = 0; changes < (tick * 1000) / 60 && tries < 200; tries++) {
        const plan = planAt(cell(), random.pick(PIECE_KINDS), random.int(0, 3) as Rotation);
        if (site.fort.get(plan.slot)) removePieces(world, [plan.slot], 'broken');
        else if (refuseSite(site, plan)) continue;
        else addPiece(world, plan, '');
        changes++;
      }
      Object.assign(runner.input, { moveX: tick % 60 < 30 ? 127 : -127, buttons: Button.Attack, aimYaw: tick });
      advance(world, 1 / 60);
    }
    expect(changes).toBeGreaterThan(3900);
    const colliders = site.physics.near(vec3(), vec3(99, 99, 99)).filter(({ owner }) => owner.type === 'piece');
    expect([colliders.length, site.fort.size]).toEqual([world.pieces.bySlot.size, world.pieces.bySlot.size]);
    expect(runner.hero.y).toBeGreaterThanOrEqual(0);
  });

  it('lets one blast hit 100 monsters and 20 walls', () => {
    const world = quietWorld(baked);
    const bomber = addPuppet(world);
    const spared = addPiece(world, planAt(vec3(14, 0, 14), 'wall'), '').plan;
    for (let count = 0; count < 20; count++)
      addPiece(world, planAt(vec3(6 + (count % 4), 0, 5 + (count >> 2)), 'wall'), '');
    for (let count = 0; count < 100; count++)
      spawnMonster(world, { ...grunt, at: vec3(27 + (count % 10), 0, 27 + count / 10) });
    advance(world, 0.1);
    blast(world, bomber, vec3(32, 1, 32), 14, 5000);
    advance(world, 0.1);
    expect([world.horde.alive, bomber.ledger.kills, world.site.fort.plans()]).toEqual([0, 100, [spared]]);
  });
});
