import { PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { MONSTER_KINDS, MONSTERS } from '#shared/content/monsters.ts';
import { GUARD } from '#shared/content/weapons.ts';
import { Affliction, MONSTER_SLOTS, MonsterState, Mood } from '#shared/net/monster-columns.ts';
import { MONSTER_LOOKS } from '#client/art/monsters/looks.ts';
import { Detail, MonsterBuilder } from '#client/art/monsters/monster-builder.ts';
import { MOTIONS } from '#client/art/monsters/monster-look.ts';
import { Mark } from '#client/art/monsters/monster-marks.ts';
import { SLICE_VERTICES } from '#client/art/monsters/monster-material.ts';
import { packBuild, packShowing } from '#client/art/monsters/monster-packing.ts';
import { createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { QUALITY } from '#client/view/stage/quality.ts';
import { HordeMotion } from './horde-motion.ts';
import { HordeView } from './horde-view.ts';
import { ROLES } from './roles.ts';
import { stageHorde } from './staged-horde.ts';

const view = new HordeView(createAtmosphere());
const camera = new PerspectiveCamera(54, 16 / 9);
const geometryOf = (name) => view.root.getObjectByName(name).geometry;

function trianglesOf(kind, detail) {
  const builder = new MonsterBuilder(detail, 0);
  MONSTER_LOOKS[kind].draw(builder);
  return builder.triangleCount;
}

/** How far ahead of the camera each grunt with this model is drawn. A close one is found by its first slice. */
function rangesOf(detail) {
  const { attributes, instanceCount } = geometryOf(detail === Detail.Far ? 'far grunt' : 'close monsters');
  const { placing, acting } = attributes;
  const all = Array.from({ length: instanceCount }, (_, index) => index);
  const slicesOf = (kind) => Math.ceil((trianglesOf(kind, Detail.Near) * 3) / SLICE_VERTICES);
  const first = detail * MONSTER_KINDS.reduce((sum, kind) => sum + slicesOf(kind), 0);
  const whole = all.filter((at) => detail === Detail.Far || acting.getW(at) % packBuild(0, 1) === first + 1);
  return whole.map((index) => -placing.getZ(index));
}

/** Each mark, after the range of the monster that it is over. */
function marksOver(monsters) {
  view.update(monsters, camera, 0);
  const { attributes, instanceCount } = geometryOf('monster marks');
  return Array.from({ length: instanceCount }, (_, at) => [
    Math.round(-attributes.perch.getZ(at)),
    attributes.feeling.getX(at),
  ]);
}

describe('the horde view', () => {
  it.each(['low', 'medium', 'high'])('draws a full pool once each, finest nearest, on %s', (quality) => {
    const monsters = stageHorde(MONSTER_SLOTS);
    for (let slot = 0; slot < MONSTER_SLOTS; slot++) monsters.z[slot] = -2 - ((slot * 37) % 200);
    view.setQuality(quality);
    view.update(monsters, camera, 0);
    const [near, middle, far] = [Detail.Near, Detail.Middle, Detail.Far].map(rangesOf);
    expect(near).toHaveLength(QUALITY[quality].nearMonsters);
    expect(near.length + middle.length + far.length).toBe(MONSTER_SLOTS);
    expect(Math.max(...near)).toBeLessThanOrEqual(Math.min(...middle));
    expect(Math.max(...middle)).toBeLessThanOrEqual(Math.min(...far));
  });

  it('skips free slots and what is out of sight, and spends no detail on the distance', () => {
    const monsters = stageHorde(6);
    monsters.z.set([-10, -40, -150, 20, -10, -11]);
    monsters.x[4] = 30;
    monsters.state[5] = MonsterState.Free;
    view.setQuality('high');
    view.update(monsters, camera, 0);
    expect([Detail.Near, Detail.Middle, Detail.Far].map(rangesOf)).toEqual([[10], [40], [150]]);
  });

  it('marks the wary and the alarmed, and does not draw the dormant', () => {
    const monsters = stageHorde(6);
    monsters.z.set([-5, -6, -7, -8, -9, -10]);
    monsters.mood.set([Mood.None, Mood.Calm, Mood.Wary, Mood.Alarmed, Mood.Dormant, Mood.Alarmed]);
    monsters.state[5] = MonsterState.Dying;
    view.update(monsters, camera, 0);
    expect(rangesOf(Detail.Near)).toEqual([5, 6, 7, 8, 10]);
    expect(marksOver(monsters)).toEqual([
      [7, Mark.Question],
      [8, Mark.Alarm],
    ]);
  });

  it('marks each affliction and an elite, until their bearer dies', () => {
    const monsters = stageHorde(3);
    monsters.z.set([-5, -6, -7]);
    monsters.afflictions.set([Affliction.rupture | Affliction.slow, Affliction.fear]);
    monsters.elite[2] = 1;
    expect(marksOver(monsters)).toEqual([
      [5, Mark.Rupture],
      [5, Mark.Slow],
      [6, Mark.Fear],
      [7, Mark.Elite],
    ]);
    monsters.state.fill(MonsterState.Dying, 0, 3);
    expect(marksOver(monsters)).toEqual([]);
  });

  it.each(MONSTER_KINDS)('glints on the %s only while a guard would parry the blow', (kind) => {
    const monsters = stageHorde(1);
    monsters.z[0] = -8;
    monsters.kind[0] = MONSTER_KINDS.indexOf(kind);
    monsters.state[0] = MonsterState.WindUp;
    for (const [strike, { windUpSeconds }] of MONSTERS[kind].strikes.entries()) {
      monsters.strike[0] = strike;
      const glintsWithin = (seconds) => {
        monsters.stateAge[0] = windUpSeconds - seconds;
        return marksOver(monsters).some(([, mark]) => mark === Mark.Glint);
      };
      expect([GUARD.parrySeconds, 0.3, 0.01].map(glintsWithin)).toEqual([false, true, true]);
    }
  });

  it('draws every kind at every range in six batches, with room for the largest to fill the view', () => {
    const monsters = stageHorde(2000);
    const draws = () => view.root.children.filter(({ geometry }) => geometry.instanceCount > 0).length;
    for (let slot = 0; slot < 2000; slot++) {
      monsters.z[slot] = -2 - slot / 10;
      monsters.kind[slot] = slot % MONSTER_KINDS.length;
    }
    view.setQuality('high');
    view.update(monsters, camera, 0);
    // One more is their shadows.
    expect(draws()).toBe(7);
    monsters.kind.fill(MONSTER_KINDS.indexOf('brute'));
    view.update(monsters, camera, 0);
    const { attributes, instanceCount } = geometryOf('close monsters');
    expect(instanceCount).toBeLessThanOrEqual(attributes.placing.count);
  });

  it.each([
    ['grunt', [1200, 480, 160]],
    ['brute', [2100, 900, 400]],
    ['runner', [1000, 450, 160]],
    ['archer', [1100, 520, 160]],
    ['bat', [400, 260, 110]],
  ])('keeps the %s to its triangle budgets', (kind, budgets) => {
    for (const [detail, budget] of budgets.entries())
      expect.soft(trianglesOf(kind, detail)).toBeLessThanOrEqual(budget);
  });
});

describe('a large horde, of which a frame reviews only a share', () => {
  const COUNT = 1200;
  const FRAME_SECONDS = 1 / 60;

  /** Each frame answers with what the shader is told of every monster. They are all far, and drawn in slot order. */
  function watchMany() {
    const [monsters, ownView] = [stageHorde(COUNT), new HordeView(createAtmosphere())];
    const { acting } = ownView.root.getObjectByName('far grunt').geometry.attributes;
    let seconds = 0;
    const frame = () => {
      for (let slot = 0; slot < COUNT; slot++) monsters.stateAge[slot] += FRAME_SECONDS;
      ownView.update(monsters, camera, (seconds += FRAME_SECONDS));
      return Array.from({ length: COUNT }, (_, at) => ({
        progress: acting.getX(at),
        clip: MOTIONS[acting.getY(at) & 31],
        flash: acting.getZ(at) & packShowing(1, 0, 0, 0),
        marks: Math.floor(acting.getZ(at) / packShowing(0, 0, 0, 1)),
      }));
    };
    monsters.z.fill(-100);
    monsters.speed.fill(3);
    frame();
    return { monsters, frame };
  }

  it('moves every stride on by the same amount on every frame', () => {
    const { frame } = watchMany();
    const frames = Array.from({ length: 20 }, frame);
    const steps = frames
      .slice(1)
      .flatMap((all, before) => all.map(({ progress }, at) => progress - frames[before][at].progress));
    const stride = (3 * FRAME_SECONDS) / MONSTER_LOOKS.grunt.strides.run;
    expect(steps.filter((step) => Math.abs(((step + 2) % 1) - stride) > 0.001)).toEqual([]);
  });

  it('shows a hit and a change of state on the next frame, and ends the flash as promptly', () => {
    const { monsters, frame } = watchMany();
    monsters.hitAge.fill(0);
    expect(frame().every(({ flash }) => flash > 0)).toBe(true);
    monsters.hitAge.fill(1);
    expect(frame().every(({ flash }) => flash === 0)).toBe(true);
    monsters.state.fill(MonsterState.Stagger, 0, COUNT);
    expect(frame().every(({ clip }) => clip === 'stagger')).toBe(true);
  });

  it('shows a new gait and an affliction within a tenth of a second', () => {
    const { monsters, frame } = watchMany();
    monsters.speed.fill(1);
    monsters.afflictions.fill(Affliction.slow);
    const last = Array.from({ length: 6 }, frame).at(-1);
    expect(last.every(({ clip, marks }) => clip === 'walk' && marks === Affliction.slow)).toBe(true);
  });
});

describe('a monster’s motion', () => {
  function watchOne() {
    const [monsters, motion] = [stageHorde(1), new HordeMotion()];
    let seconds = 0;
    const after = (dt, changes = {}) => {
      monsters.stateAge[0] = 'state' in changes ? 0 : monsters.stateAge[0] + dt;
      for (const [column, value] of Object.entries(changes)) monsters[column][0] = value;
      motion.review(monsters, 0, ROLES[0], (seconds += dt));
      const { clip, progress, fade } = motion;
      return { clip: [...MOTIONS, 'windUp', 'strike', 'second windUp'][clip], progress, fade };
    };
    return after;
  }

  it('chooses its gait by speed, without flickering at the boundary', () => {
    const after = watchOne();
    const gaits = [0, 1, 1.85, 1.95, 1.85, 1, 0.35, 0.1].map((speed) => after(0.1, { speed }).clip);
    expect(gaits).toEqual(['idle', 'walk', 'walk', 'run', 'run', 'walk', 'walk', 'idle']);
  });

  it('stands as its mood has it', () => {
    const after = watchOne();
    const clips = [Mood.Calm, Mood.Wary, Mood.Alarmed].map((mood) => after(0.1, { mood }).clip);
    expect(clips).toEqual(['watch', 'peer', 'idle']);
  });

  it('takes one stride for each stride’s length of ground', () => {
    const after = watchOne();
    const start = after(0, { speed: 3 }).progress;
    expect((after(0.1).progress - start + 1) % 1).toBeCloseTo(0.3 / MONSTER_LOOKS.grunt.strides.run);
  });

  it('lands its blow as the wind-up ends, having faded in from its run', () => {
    const after = watchOne();
    after(0, { speed: 3 });
    expect(after(0.01, { state: MonsterState.WindUp }).fade).toBeGreaterThan(0.8);
    const blow = after(0.2, { stateAge: MONSTERS.grunt.strikes[0].windUpSeconds });
    expect(blow).toEqual({ clip: 'windUp', progress: expect.closeTo(1), fade: 0 });
  });

  it('has a clip for each strike of its chain, for a stagger and for fear', () => {
    const after = watchOne();
    const second = after(0.1, {
      state: MonsterState.WindUp,
      strike: 1,
      stateAge: MONSTERS.grunt.strikes[1].windUpSeconds / 2,
    });
    expect(second).toMatchObject({ clip: 'second windUp', progress: expect.closeTo(0.5) });
    expect(after(0.1, { state: MonsterState.Stagger, strike: 0 }).clip).toBe('stagger');
    expect(after(0.1, { state: MonsterState.Walk, afflictions: Affliction.fear }).clip).toBe('fear');
  });

  it('inherits no pose from the last holder of its slot', () => {
    const after = watchOne();
    expect(after(0, { state: MonsterState.Dying, stateAge: 5 })).toMatchObject({ clip: 'die', progress: 1 });
    expect(after(0.01, { state: MonsterState.Walk, generation: 1, age: 0 })).toEqual({
      clip: 'emerge',
      progress: 0,
      fade: 0,
    });
  });
});
