import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { SET_NAMES } from '#client/art/scenery/sets.ts';
import { createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { KeyLight } from './key-light.ts';
import { Lighting } from './lighting.ts';
import { createStageUniforms } from './stage-uniforms.ts';
import { advanceWeather, createWeather } from './weather.ts';

function lightAt(cycle, raining = false, inPeril = false) {
  const [atmosphere, uniforms] = [createAtmosphere(), createStageUniforms()];
  const lighting = new Lighting(atmosphere, uniforms);
  lighting.update(cycle, createWeather(raining, inPeril));
  const isOut = (name) => uniforms.sets.value[SET_NAMES.indexOf(name)].y > 0;
  return { lighting, atmosphere, props: ['wayLights', 'alarm', 'streamers', 'umbrellas'].filter(isOut) };
}

describe('the time of day', () => {
  it('moves the sun by day and the moon by night', () => {
    const [morning, evening, early, late] = [0.1, 0.4, 0.6, 0.9].map((cycle) => lightAt(cycle).lighting.daylight);
    for (const day of [morning, evening]) expect(day.toDisc).toBe(day.toSun);
    for (const night of [early, late]) expect(night.toDisc).toBe(night.toMoon);
    expect(morning.toSun.angleTo(evening.toSun)).toBeGreaterThan(0.5);
    expect(early.toMoon.angleTo(late.toMoon)).toBeGreaterThan(0.5);
  });

  it('changes smoothly through two whole cycles', () => {
    const { lighting, atmosphere } = lightAt(0);
    const state = () => [
      ...lighting.daylight.toKey,
      ...atmosphere.fogFarColour.value,
      ...atmosphere.discDirection.value.clone().multiplyScalar(atmosphere.glare.value.y),
      atmosphere.night.value,
    ];
    let largestStep = 0;
    for (let step = 1; step <= 2000; step++) {
      const before = state();
      lighting.update(step / 1000, createWeather(false, false));
      largestStep = Math.max(largestStep, ...state().map((value, index) => Math.abs(value - before[index])));
    }
    expect(largestStep).toBeLessThan(0.05);
  });

  it('swaps props and lamps for day, night, rain and peril', () => {
    expect(lightAt(0.3).props).toEqual(['streamers']);
    expect(lightAt(0.75).props).toEqual(['wayLights']);
    expect(lightAt(0.3, true).props).toEqual(['umbrellas']);
    expect(lightAt(0.75, false, true).props).toEqual(['alarm']);
    const lanterns = (...when) => lightAt(...when).atmosphere.poolColours.value[SET_NAMES.indexOf('lanterns')].r;
    expect(lanterns(0.75)).toBeGreaterThan(lanterns(0.3) * 3);
    expect(lanterns(0.75, false, true)).toBeLessThan(lanterns(0.75) / 2);
  });
});

it('wets the ground in rain, and dries it well after the rain stops', () => {
  const weather = createWeather(false, false);
  advanceWeather(weather, true, false, 10);
  expect(weather).toMatchObject({ rain: 1, wetness: 1 });
  advanceWeather(weather, false, false, 10);
  expect(weather.rain).toBe(0);
  expect(weather.wetness).toBeGreaterThan(0.5);
  advanceWeather(weather, false, false, 60);
  expect(weather.wetness).toBe(0);
});

it('keeps a point at the same place within its shadow texel as the viewer walks', () => {
  const key = new KeyLight();
  key.setShadowMapSize(2048);
  const withinTexel = (viewer) => {
    key.follow(viewer, new Vector3(-3, 2, 1).normalize());
    key.light.updateMatrixWorld();
    key.light.shadow.updateMatrices(key.light);
    const { x, y } = new Vector3(3.3, 1.1, -7.7).applyMatrix4(key.light.shadow.matrix).multiplyScalar(2048);
    return [x % 1, y % 1];
  };
  const [x, y] = withinTexel(new Vector3());
  for (let step = 1; step < 50; step++) {
    const viewer = new Vector3(step * 0.137, 0, step * -0.219);
    expect(withinTexel(viewer)).toEqual([expect.closeTo(x, 4), expect.closeTo(y, 4)]);
    expect(key.light.target.position.distanceTo(viewer)).toBeLessThan(0.05);
  }
});
