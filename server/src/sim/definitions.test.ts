import { beforeAll, describe, expect, test } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { cooldownTicks } from '#shared/combat/curse.ts';
import { countOf } from '#shared/combat/pouch.ts';
import { ITEM_IDS, LOB_IDS } from '#shared/content/items.ts';
import { ELITE_IDS, MONSTER_KINDS, TIERS } from '#shared/content/monsters.ts';
import { MATERIAL_IDS, PIECE_KINDS } from '#shared/content/pieces.ts';
import { PROPS } from '#shared/content/props.ts';
import { SKILL_IDS } from '#shared/content/skills.ts';
import { STAGE_IDS, STAGES } from '#shared/content/stages.ts';
import { TOWER_KINDS, TOWER_TIERS, TOWERS } from '#shared/content/towers.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { openField } from '#shared/world/testing.ts';
import { addPiece, removePieces } from './building/pieces.ts';
import { applyPlayCommand } from './commands.ts';
import { cast, dummy, tap } from './combat/testing.ts';
import { hurtProp } from './defense/props.ts';
import { spawn } from './horde/testing.ts';
import { woundMonster } from './horde/wounds.ts';
import { grantAll } from './items/commands.ts';
import { dropItem } from './items/pickups.ts';
import { removePlayer } from './party/player.ts';
import { addPuppet, advance, bakeForTests, quietWorld, runningWorld } from './testing.ts';
import { damageTo, POST, workingTower } from './towers/testing.ts';
import { hurtTower } from './towers/towers.ts';

const SPOT = vec3(40, 0, 2);
const NEAR = vec3(40, 0, 5);
const PROP_KINDS = Object.keys(PROPS);
const pairs = (ones, others) => ones.flatMap((one) => others.map((other) => [one, other]));
const isSolid = ({ site }, { x, z }) => site.physics.castRay(vec3(x, 9, z), vec3(0, -1, 0), 8.9) !== undefined;

let field;
beforeAll(async () => {
  const props = PROP_KINDS.map((kind, index) => ({ kind, at: vec3(-40, 0, index * 5), yaw: 0 }));
  field = await bakeForTests({ ...openField(), props });
});

describe('every definition is spawned, stepped and removed', () => {
  const breeds = [...MONSTER_KINDS.map((kind) => ({ kind })), ...ELITE_IDS.map((elite) => ({ elite }))];
  test.each(breeds)('monster %j, in every tier', (breed) => {
    const world = quietWorld(field);
    const { horde } = world;
    const slots = TIERS.map((_, tier) => spawn(world, vec3(50, 0, tier * 4), { ...breed, tier }));
    advance(world, 3);
    for (const slot of slots) expect(horde.x[slot]).toBeLessThan(47);
    for (const slot of slots) woundMonster(world, slot, horde.health[slot], -1);
    advance(world, 5);
    expect([horde.alive, ...new Set(slots.map((slot) => horde.state[slot]))]).toEqual([0, MonsterState.Free]);
  });

  test.each(pairs(TOWER_KINDS, [...TOWER_TIERS.keys()]))('tower %s of tier %i', (kind, tier) => {
    const world = quietWorld(field);
    const tower = workingTower(world, kind, tier);
    const target = dummy(world, vec3(POST.x, 0, POST.z + 10));
    advance(world, 3);
    expect([isSolid(world, POST), damageTo(world, target) > 0]).toEqual([true, TOWERS[kind].weapon !== undefined]);
    hurtTower(world, tower.slot, tower.health);
    advance(world, 5);
    expect([isSolid(world, POST), world.towers.bySlot.size, world.towers.rockets.size]).toEqual([false, 0, 0]);
  });

  test.each(pairs(PIECE_KINDS, MATERIAL_IDS))('%s of %s', (kind, material) => {
    const world = quietWorld(field);
    const plan = planAt(vec3(10, 0, 0), kind, 1, material);
    const piece = addPiece(world, plan, '');
    advance(world, 15, () => piece.raised === 1);
    expect([piece.raised, world.site.fort.plans()]).toEqual([1, [plan]]);
    removePieces(world, [plan.slot], 'broken');
    advance(world, 0.5);
    expect([world.pieces.bySlot.size, world.site.fort.plans()]).toEqual([0, []]);
  });

  test.each(PROP_KINDS)('prop %s', (kind) => {
    const world = quietWorld(field);
    const index = PROP_KINDS.indexOf(kind);
    const { at } = field.level.props[index];
    advance(world, 0.2);
    expect(isSolid(world, at)).toBe(true);
    hurtProp(world, index, PROPS[kind].health);
    advance(world, 0.2);
    expect(isSolid(world, at)).toBe(false);
  });

  test.each(ITEM_IDS)('item %s', (item) => {
    const world = quietWorld(field);
    const player = addPuppet(world, SPOT);
    dropItem(world, item, SPOT, 1);
    applyPlayCommand(world, player, { type: 'pickUp', id: world.pickups.lastId });
    expect([countOf(player.hero, item), world.pickups.lying.size]).toEqual([1, 0]);
    player.health = 1;
    player.hero.energy = 0;
    if (LOB_IDS.includes(item)) tap(world, player, item === 'bomb' ? Button.Bomb : Button.Caltrops);
    else applyPlayCommand(world, player, { type: 'useItem', item });
    advance(world, 20);
    expect([countOf(player.hero, item), world.fight.lobbed, world.fight.patches.size]).toEqual([0, [], 0]);
  });

  test.each(SKILL_IDS)('skill %s', (skill) => {
    const world = quietWorld(field);
    const player = addPuppet(world, SPOT);
    const target = dummy(world, NEAR);
    grantAll(world, player);
    advance(world, 0.2);
    cast(world, player, skill, target);
    expect(cooldownTicks(player.hero, skill)).toBeGreaterThan(0);
    advance(world, 16);
    const left = [cooldownTicks(player.hero, skill), player.hero.armourTicks, world.horde.afflictions[target]];
    expect([left, world.fight.bolts]).toEqual([[0, 0, 0], []]);
  });

  test.each(STAGE_IDS)('stage %s', async (stage) => {
    const world = runningWorld(await bakeForTests(STAGES[stage].createLevel(1)), { stage });
    const { hero, member } = addPuppet(world);
    const start = { ...hero };
    advance(world, 3);
    expect([isUnderWay(world), hero.grounded, distance(hero, start) < 1]).toEqual([true, true, true]);
    removePlayer(world, member);
    advance(world, 1);
    expect(world.players).toEqual([]);
  });
});
