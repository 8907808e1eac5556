import { expect, it } from 'vitest';
import { vec3 } from '#shared/core/math.ts';
import { Mode } from '#shared/player/body.ts';
import { createHero } from '#shared/player/hero.ts';
import { moverOffset } from '#shared/world/mover.ts';
import { HeroHistory } from './hero-history.ts';

const hero = (fields) => ({ ...createHero(), ...fields });

it('tells what a hero was doing between two patches, and holds beyond the first and the last', () => {
  const history = new HeroHistory(hero({ parkourTicks: 24, clock: 10 }), 0);
  history.record(hero({ mode: Mode.Parkour, parkourTicks: 2, clock: 13 }), 50);
  history.record(hero({ mode: Mode.Parkour, parkourTicks: 5, clock: 16 }), 100);
  expect(history.at(-10)).toMatchObject({ mode: Mode.Free, clock: 10 });
  expect(history.at(25)).toMatchObject({ mode: Mode.Parkour, parkourTicks: 1, clock: 11.5 });
  expect(history.at(75)).toMatchObject({ parkourTicks: 3.5, clock: 14.5 });
  expect(history.at(900)).toMatchObject({ parkourTicks: 5, clock: 16 });
});

it('keeps a rider on a mover through a jump, and lets them off it gradually', () => {
  const raft = { structures: [], solids: [], travel: vec3(20, 0, 0), seconds: 8 };
  const whole = moverOffset(raft, 120).x - moverOffset(raft, 100).x;
  const history = new HeroHistory(hero({ ride: 0, grounded: true, clock: 100 }), 0);
  const share = (timeMs) => history.rideShift({ level: { movers: [raft] } }, timeMs, 120).x / whole;
  expect(share(1000)).toBeCloseTo(1);
  history.record(hero({ clock: 100 }), 1000);
  expect(share(2000)).toBeCloseTo(1);
  history.record(hero({ grounded: true, clock: 100 }), 2000);
  expect(share(2100)).toBeCloseTo(0.6);
  expect(share(3000)).toBe(0);
});
