import type { AimLine } from '#client/hud/fight/fight-model.ts';
import { lobDirection, traceLob } from '#shared/combat/lob.ts';
import { LOBBING, type LobId, LOBS } from '#shared/content/items.ts';
import { anglesTo, flatDistance, type Vec3 } from '#shared/core/math.ts';
import type { Physics } from '#shared/world/physics.ts';

/** From nearly straight down to the longest throw. Between them, a higher aim goes further. */
const PITCHES = { low: -1.4, high: Math.PI / 4 - LOBBING.loftRadians } as const;
const HALVINGS = 7;

export function aimLineOf(physics: Physics, item: LobId, from: Vec3, yaw: number, pitch: number): AimLine {
  const { radius, effect } = LOBS[item];
  return { ...traceLob(physics, item, from, lobDirection(yaw, pitch)), radius, isBlast: effect.kind === 'blast' };
}

/** The aim that brings an item to rest at a target. A player in focus cannot aim, so it is found for them. */
export function pitchToReach(physics: Physics, item: LobId, from: Vec3, target: Vec3): number {
  const { yaw } = anglesTo(from, target);
  let { low, high }: { low: number; high: number } = PITCHES;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const pitch = (low + high) / 2;
    const end = traceLob(physics, item, from, lobDirection(yaw, pitch)).path.at(-1) ?? from;
    if (flatDistance(from, end) < flatDistance(from, target)) low = pitch;
    else high = pitch;
  }
  return (low + high) / 2;
}
