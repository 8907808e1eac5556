import { signal } from '@preact/signals';
import { beforeAll, expect, it, vi } from 'vitest';
import { slotCenter, unpackPlan } from '#shared/build/grid.ts';
import { towerRange } from '#shared/build/tower-figures.ts';
import { STARTING_PURSE } from '#shared/content/defense.ts';
import { PIECE_KINDS } from '#shared/content/pieces.ts';
import { raised, vec3 } from '#shared/core/math.ts';
import { GameState } from '#shared/net/state.ts';
import { EAST, stand } from '#shared/player/testing.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { BuildMode } from './build-mode.ts';

beforeAll(loadPhysics);

/** A player in build mode who looks east. `shown` gives what the HUD and the scene are told. */
function builder(stage = 'defense') {
  const rig = stand(vec3(21, 0, 22));
  const { site, hero } = rig;
  const purse = { ...STARTING_PURSE };
  const state = new GameState({ phase: 'day' });
  const session = { stage, site, hero, state, me: { solar: 1000 }, purse: () => purse, send: vi.fn() };
  const camera = {
    yaw: EAST,
    pitch: -0.2,
    get shoulder() {
      return raised(hero, 2);
    },
  };
  const mode = new BuildMode(session, camera);
  mode.toggle();
  const shown = () => {
    const [model, piece, tower] = [{ build: signal() }, vi.fn(), vi.fn()];
    const scene = { fort: { showGhost: piece, highlight() {} }, towers: { ghost: { show: tower }, highlight() {} } };
    mode.show({ scene, model }, {});
    const [plan, isGreen] = piece.mock.lastCall;
    return { reason: model.build.value?.refusal, plan, isGreen, tower: tower.mock.lastCall[0] };
  };
  return { ...rig, session, purse, mode, shown };
}

it('shows a green ghost where the piece will go, and a red one with the reason where it cannot', () => {
  const { site, purse, mode, shown } = builder();
  const { plan, isGreen, reason } = shown();
  expect([isGreen, reason, unpackPlan(mode.placement())]).toEqual([true, undefined, plan]);
  purse.wood = 0;
  expect([shown(), mode.placement()]).toMatchObject([{ isGreen: false, reason: 'cannotAfford' }, 0]);
  site.fort.set(plan);
  expect([shown(), mode.placement()]).toMatchObject([{ isGreen: false, reason: 'taken' }, 0]);
});

it('lays a run with no gap while the button is held', () => {
  const { site, input, step, head, mode } = builder();
  head(0, 0);
  for (let tick = 0; tick < 180; tick++) {
    input.place = mode.placement();
    if (step().some(({ type }) => type === 'place')) site.fort.set(unpackPlan(input.place));
  }
  const cells = site.fort.plans().map(({ slot }) => slotCenter(slot).z);
  expect(cells.length).toBeGreaterThan(4);
  expect(cells.toSorted((a, b) => a - b)).toEqual(cells.map((_, index) => 22 + 4 * index));
});

it('asks no more for a slot that the server has refused, until the button is let go', () => {
  const { mode, shown } = builder();
  mode.refused(shown().plan.slot);
  expect(mode.placement()).toBe(0);
  mode.refused(undefined);
  expect(mode.placement()).not.toBe(0);
});

it('shows a tower’s range while it is placed, and buys one with a press', () => {
  const { session, mode, shown } = builder();
  mode.choose(PIECE_KINDS.length);
  expect(shown().tower).toMatchObject({ mood: 'valid', range: towerRange({ kind: 'cannon', tier: 0 }) });
  mode.press();
  expect([session.send.mock.calls, mode.placement()]).toMatchObject([[[{ type: 'buildTower', kind: 'cannon' }]], 0]);
});

it('offers only towers in Frontier, and nothing in the Dungeon', () => {
  const { mode, shown } = builder('frontier');
  mode.choose(0);
  expect(shown()).toMatchObject({ plan: undefined, tower: { kind: 'cannon' } });
  expect(builder('dungeon').shown()).toMatchObject({ plan: undefined, tower: undefined });
});
