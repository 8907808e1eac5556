import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { Action } from '#shared/combat/action.ts';
import { cooldownTicks, energyOf, setCooldown } from '#shared/combat/curse.ts';
import { addItems, countOf } from '#shared/combat/pouch.ts';
import { HERO } from '#shared/content/hero.ts';
import { ITEM_IDS, ITEMS } from '#shared/content/items.ts';
import { ENERGY, SKILL_IDS, SKILLS } from '#shared/content/skills.ts';
import { STAGES } from '#shared/content/stages.ts';
import { Cut, FOCUS, Weapon } from '#shared/content/weapons.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button } from '#shared/net/input.ts';
import { createHero } from '#shared/player/hero.ts';
import { EAST, stand } from '#shared/player/testing.ts';
import { loadPhysics } from '#shared/world/physics.ts';

beforeAll(loadPhysics);

function fighter(abilities) {
  const rig = stand(vec3(-68, 0, 30), undefined, abilities);
  rig.step(5);
  const tap = (button) => {
    rig.input.buttons |= button;
    const events = rig.step();
    rig.input.buttons &= ~button;
    return events;
  };
  const use = (skill) => {
    rig.input.skill = SKILL_IDS.indexOf(skill) + 1;
    const events = rig.step();
    rig.input.skill = 0;
    return events;
  };
  return { ...rig, tap, use };
}

const ofType = (events, type) => events.filter((event) => event.type === type);
const reasons = (events) => ofType(events, 'refused').map(({ reason }) => reason);

describe('the katana', () => {
  /** The strikes that land, for presses so many seconds apart. */
  function chain(gaps, extra = 0) {
    const rig = fighter();
    rig.tap(Button.Swap);
    if (extra) rig.head(EAST, extra);
    const events = rig.tap(Button.Attack);
    for (const gap of gaps) events.push(...rig.step(ticksOf(gap) - 1), ...rig.tap(Button.Attack));
    return ofType([...events, ...rig.step(90)], 'cut').map(({ strike }) => strike);
  }

  it.each([
    ['three presses end in a cleave', [0.3, 0.3], [Cut.Slash, Cut.Backslash, Cut.Cleave]],
    ['a pause before the third makes it a whirlwind', [0.3, 0.6], [Cut.Slash, Cut.Backslash, Cut.Whirlwind]],
    ['a press in the wind-up is lost', [0.05], [Cut.Slash]],
    ['a press after the hit waits for the window', [0.15], [Cut.Slash, Cut.Backslash]],
    ['a press at the end of the window continues', [0.68], [Cut.Slash, Cut.Backslash]],
    ['a press after it starts afresh', [0.7], [Cut.Slash, Cut.Slash]],
  ])('%s', (_, gaps, cuts) => expect(chain(gaps)).toEqual(cuts));

  it('opens with a thrust at a sprint', () => expect(chain([], Button.Sprint)).toEqual([Cut.Thrust]));

  it('follows a held button with an uppercut', () => {
    const rig = fighter();
    rig.tap(Button.Swap);
    rig.input.buttons = Button.Attack;
    expect(ofType(rig.step(180), 'cut').map(({ strike }) => strike)).toEqual([Cut.Slash, Cut.Uppercut]);
  });

  it('cannot be cut short while it is locked, and can be afterwards', () => {
    const rig = fighter();
    rig.tap(Button.Swap);
    rig.tap(Button.Attack);
    expect(rig.tap(Button.Dodge | Button.Guard | Button.Swap)).toEqual([]);
    rig.step(ticksOf(0.28));
    expect(rig.tap(Button.Dodge)).toMatchObject([{ type: 'dodge' }]);
  });
});

it('an unarmed hero neither throws nor draws', () => {
  const rig = fighter();
  rig.hero.weapon = Weapon.None;
  expect([...rig.tap(Button.Swap), ...rig.tap(Button.Attack)]).toEqual([]);
});

it('a stage without them ignores every fighting input', () => {
  const rig = fighter(STAGES.escape.abilities);
  addItems(rig.hero, 'bomb', 1);
  const buttons = Button.Swap | Button.Attack | Button.Guard | Button.Dodge | Button.Bomb;
  expect([...rig.tap(buttons), ...rig.use('fear'), rig.hero.action]).toEqual([Action.None]);
});

it('a guard lasts 1 s, or as long as it is held', () => {
  const rig = fighter();
  rig.tap(Button.Guard);
  rig.step(59);
  expect(rig.hero.action).toBe(Action.Guard);
  rig.step();
  expect(rig.hero.action).toBe(Action.None);
  rig.input.buttons = Button.Guard;
  expect([ofType(rig.step(600), 'guard').length, rig.hero.action]).toEqual([1, Action.Guard]);
});

it('focus slows the hero, who faces the aim and dodges the way that they push', () => {
  const rig = fighter();
  rig.head(EAST, Button.Focus | Button.Sprint);
  rig.input.aimYaw = 0;
  expect(rig.strides(30).at(-1) * 60).toBeCloseTo(HERO.runSpeed * FOCUS.pace, 1);
  expect(rig.tap(Button.Dodge)[0].yaw).toBeCloseTo(EAST);
  expect(Math.min(...rig.strides(10)) * 60).toBeGreaterThan(HERO.sprintSpeed);
  expect(rig.hero.yaw).toBeCloseTo(0);
});

it('an item is aimed while its button is held, thrown as it is let go, and needs one in the pouch', () => {
  const rig = fighter();
  addItems(rig.hero, 'bomb', 1);
  rig.input.buttons = Button.Bomb;
  expect([rig.step(40), rig.hero.action]).toEqual([[], Action.Aim]);
  rig.input.buttons = 0;
  expect(rig.step(40)).toMatchObject([{ type: 'lob', item: 'bomb' }]);
  expect(reasons([...rig.tap(Button.Bomb), ...rig.step(5)])).toEqual(['noneLeft']);
});

describe.each([
  ['curseBlast', 5, 0.5, 0.5, true],
  ['rupture', 15, 1, 1, true],
  ['fear', 15, 3, 0, false],
  ['curseArmour', 10, 15, 0, false],
  ['cursedClaw', 20, 2.5, 0, false],
] as const)('%s', (skill, energy, cooldown, cast, aimed) => {
  function caster(startEnergy = 50) {
    const rig = fighter();
    rig.hero.energy = startEnergy * 60 - ENERGY.perSecond;
    rig.input.target = 7;
    return rig;
  }

  it(`is released after ${cast} s, and only then costs ${energy}`, () => {
    const rig = caster();
    let events = rig.use(skill);
    if (cast > 0) {
      expect(ofType([...events, ...rig.step(ticksOf(cast) - 1)], 'skill')).toEqual([]);
      expect(energyOf(rig.hero)).toBeGreaterThan(50);
      events = rig.step();
    }
    expect(events).toMatchObject([{ type: 'skill', skill }]);
    expect(energyOf(rig.hero)).toBeCloseTo(50 + cast * ENERGY.perSecond - energy);
  });

  it(`is refused until ${cooldown} s after its release`, () => {
    const rig = caster();
    rig.use(skill);
    rig.step(ticksOf(cast + cooldown) - 2);
    expect([reasons(rig.use(skill)), reasons(rig.use(skill))]).toEqual([['coolingDown'], []]);
  });

  it('needs all of its energy', () => {
    expect(reasons(caster(energy - 1 / 60).use(skill))).toEqual(['noEnergy']);
    expect(reasons(caster(energy).use(skill))).toEqual([]);
  });

  it(aimed ? 'needs a target' : 'needs no target', () => {
    expect(reasons(fighter().use(skill))).toEqual(aimed ? ['noTarget'] : []);
  });

  it(aimed ? 'is broken by moving, at no cost' : 'works on the run', () => {
    const rig = caster();
    if (aimed) rig.use(skill);
    rig.head(EAST);
    const events = aimed ? rig.step(90) : rig.use(skill);
    expect(events).toMatchObject([aimed ? { reason: 'interrupted' } : { type: 'skill' }]);
    expect([energyOf(rig.hero) > 50, cooldownTicks(rig.hero, skill) === 0]).toEqual([aimed, aimed]);
  });
});

describe('the dash', () => {
  it('is free, ends with no slide, and is ready 0.1 s after its burst', () => {
    const rig = fighter();
    rig.hero.energy = 0;
    rig.input.aimYaw = EAST;
    rig.use('dash');
    while (rig.hero.action === Action.Dash) rig.step();
    expect(rig.hero.x).toBeGreaterThan(-63);
    expect(rig.strides(4)).toEqual([0, 0, 0, 0]);
    expect([reasons(rig.use('dash')), reasons(rig.use('dash'))]).toEqual([['coolingDown'], []]);
  });

  it('works once in the air', () => {
    const rig = fighter();
    Object.assign(rig.hero, { y: 12, grounded: false });
    rig.use('dash');
    rig.step(20);
    expect(reasons(rig.use('dash'))).toEqual(['airDashed']);
    rig.step(120);
    expect(reasons(rig.use('dash'))).toEqual([]);
  });

  it.each([1, 20, 40, 70, 100])('asked for every %i steps, averages at most 1.3 times a sprint', (every) => {
    const rig = fighter();
    const run = (steps) => {
      for (let step = 0; step < steps; step++) {
        if (step % every === 0) rig.use('dash');
        else rig.step();
      }
    };
    rig.head(EAST);
    run(100);
    const from = { ...rig.hero };
    run(560);
    const pace = flatDistance(from, rig.hero) / (560 / 60) / HERO.sprintSpeed;
    expect(pace).toBeLessThanOrEqual(1.3);
    expect(pace).toBeGreaterThan(1);
  });
});

it('packed counts keep every item and cooldown apart', () => {
  const change = fc.tuple(
    fc.constantFrom(...ITEM_IDS),
    fc.integer({ min: -40, max: 40 }),
    fc.constantFrom(...SKILL_IDS),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const hero = createHero();
      const counts = Object.fromEntries(ITEM_IDS.map((item) => [item, 0]));
      const waits = Object.fromEntries(SKILL_IDS.map((skill) => [skill, 0]));
      for (const [item, count, skill] of changes) {
        addItems(hero, item, count);
        counts[item] = Math.min(ITEMS[item].max, Math.max(0, counts[item] + count));
        waits[skill] = count > 0 ? ticksOf(SKILLS[skill].cooldownSeconds) : 0;
        setCooldown(hero, skill, waits[skill]);
      }
      expect(ITEM_IDS.map((item) => countOf(hero, item))).toEqual(Object.values(counts));
      expect(SKILL_IDS.map((skill) => cooldownTicks(hero, skill))).toEqual(Object.values(waits));
    }),
    { seed: 5 },
  );
});
