import { PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { vec3 } from '#shared/core/math.ts';
import { BURSTS } from '#client/art/effects/bursts.ts';
import { createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { EffectsView } from './effects-view.ts';

const camera = new PerspectiveCamera();

function createEffects() {
  const effects = new EffectsView(createAtmosphere());
  const geometries = effects.root.children
    .filter((mesh) => ![...effects.gear.meshes, effects.things.mesh, effects.trails.mesh].includes(mesh))
    .map((mesh) => mesh.geometry);
  return {
    effects,
    geometries,
    alive: () => geometries.reduce((count, { instanceCount }) => count + instanceCount, 0),
  };
}

describe('the effects view', () => {
  it.each(Object.keys(BURSTS))('shows %s and then draws nothing', (kind) => {
    const { effects, alive } = createEffects();
    effects.burst(kind, vec3(0, 0, -5));
    effects.update(0.05, camera);
    expect(alive()).toBe(BURSTS[kind].reduce((count, spray) => count + spray.count, 0));
    effects.update(3, camera);
    expect(alive()).toBe(0);
  });

  it('stays within its buffers under endless effects, even when no frame is drawn', () => {
    const { effects, geometries } = createEffects();
    for (let frame = 0; frame < 2000; frame++) {
      effects.burst('monsterDeath', vec3(0, 0, -5));
      effects.shuriken(vec3(), vec3(0, 0, -40));
      effects.ping(vec3(), frame % 8);
      effects.update(1 / 60, camera);
    }
    for (const {
      instanceCount,
      attributes: { start },
    } of geometries) {
      expect(instanceCount).toBe(start.count);
      expect(start.data.updateRanges).toEqual([{ start: 0, count: start.data.array.length }]);
    }
  });

  it('keeps room for what is close when a whole horde burns far off', () => {
    const { effects, alive } = createEffects();
    for (let monster = 0; monster < 5000; monster++) effects.burst('dawnBurn', vec3(0, 0, -50));
    const crowd = alive();
    effects.burst('sparks', vec3(0, 0, -5));
    expect(crowd).toBeLessThan(1300);
    expect(alive()).toBeGreaterThan(crowd);
  });

  it('flies a star exactly to its mark', () => {
    const { effects, geometries } = createEffects();
    effects.shuriken(vec3(1, 2, 3), vec3(1, 2, -42));
    const { start, flight } = geometries[2].attributes;
    expect(start.getZ(0) + flight.getZ(0) * flight.getW(0)).toBeCloseTo(-42);
  });
});
