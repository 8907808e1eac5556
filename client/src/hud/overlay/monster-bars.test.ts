import { PerspectiveCamera } from 'three';
import { expect, it } from 'vitest';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { MonsterBars } from './monster-bars.ts';
import { Projector } from './projector.ts';

const OPEN = { isBlocked: () => false };

/** At the origin, looking north. */
function projector() {
  const result = new Projector();
  result.aim(new PerspectiveCamera(54, 16 / 9), 1280, 720);
  return result;
}

function horde(monsters: object[]) {
  const hurt = { x: 0, y: 0, z: -10, kind: 0, elite: 0, vitality: 51, state: MonsterState.Walk, hitAge: 60 };
  const columns = Object.keys(hurt).map((name) => [name, monsters.map((each) => ({ ...hurt, ...each })[name])]);
  return { extent: monsters.length, ...Object.fromEntries(columns) };
}

it.each([30, 60, 144])('lays the bars out 20 times a second at %i frames a second', (rate) => {
  const bars = new MonsterBars();
  const frames = Array.from({ length: rate * 5 }, (_, frame) => (frame * 1000) / rate);
  expect(frames.filter((nowMs) => bars.layOut(nowMs, horde([{}]), projector(), OPEN))).toHaveLength(100);
});

it('skips the unhurt, the dead, the distant and those off screen', () => {
  const skipped = [{ vitality: 255 }, { state: MonsterState.Dying }, { z: 10 }, { x: 30 }, { z: -40 }];
  const bars = new MonsterBars().layOut(0, horde([...skipped, {}, { z: -40, hitAge: 1 }]), projector(), OPEN);
  expect(bars).toMatchObject([
    { depth: 40, x: 640, share: 0.2 },
    { depth: 10, x: 640, share: 0.2 },
  ]);
});

it('shows no bar through a wall, unless the head is over it', () => {
  const wall = { isBlocked: (eye, head) => eye.z > -5 && head.z < -5 && head.y < 3 };
  const bars = new MonsterBars().layOut(0, horde([{}, { z: -12, y: 3 }, { z: -4.5, y: -1 }]), projector(), wall)!;
  expect(bars.map(({ depth }) => depth)).toEqual([12, 4.5]);
});

it('keeps only the nearest few of a hurt horde', () => {
  const crowd = Array.from({ length: 5000 }, (_, index) => ({ z: -20 + index / 500 }));
  const bars = new MonsterBars().layOut(0, horde(crowd), projector(), OPEN)!;
  expect(bars).toHaveLength(48);
  expect(bars[0].depth).toBeLessThan(10.1);
});

it('pins a place that is out of view on the side to turn to', () => {
  expect(projector().pin(0, 0, -5)).toMatchObject({ x: 640, y: 360, bearing: undefined });
  expect(projector().pin(50, 0, -1).x).toBeGreaterThan(1000);
  expect(projector().pin(-50, 0, 1).x).toBeLessThan(280);
  expect(projector().pin(0, 5, 20).y).toBeGreaterThan(500);
});
