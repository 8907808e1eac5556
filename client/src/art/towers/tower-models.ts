import type { BufferGeometry } from 'three';
import { buildParts, type PartBuilder } from '#client/art/pieces/part-builder.ts';
import type { TowerModel } from '#shared/build/tower-figures.ts';
import { TOWER_BODY, TOWER_KINDS, TOWER_TIERS, type TowerKind } from '#shared/content/towers.ts';
import { CANNON, drawBall } from './cannon.ts';
import { LASER } from './laser.ts';
import { drawBase, drawYoke } from './mount.ts';
import { drawRocket, ROCKET_LAUNCHER } from './rocket-launcher.ts';
import { SOLAR_PANEL } from './solar-panel.ts';
import { finishOf, type TowerLook } from './tower-look.ts';

export const TOWER_LOOKS: Readonly<Record<TowerKind, TowerLook>> = {
  cannon: CANNON,
  rocket: ROCKET_LAUNCHER,
  laser: LASER,
  solar: SOLAR_PANEL,
};

/** Each tier has a base, a yoke, and a head for each kind. What they shoot comes last. */
const MODELS_PER_TIER = 2 + TOWER_KINDS.length;
const FIRST_SHOT = TOWER_TIERS.length * MODELS_PER_TIER;
export const SHOT_MODELS: Readonly<Record<'ball' | 'rocket', number>> = { ball: FIRST_SHOT, rocket: FIRST_SHOT + 1 };

function drawHead(b: PartBuilder, { kind, tier }: TowerModel): void {
  const finish = finishOf(tier);
  b.place({ scale: finish.size }, () => TOWER_LOOKS[kind].drawHead(b, finish));
}

export function buildTowerModels(): BufferGeometry[] {
  const towers = TOWER_TIERS.flatMap((_, tier) => [
    buildParts((b) => drawBase(b, finishOf(tier))),
    buildParts((b) => drawYoke(b, finishOf(tier))),
    ...TOWER_KINDS.map((kind) => buildParts((b) => drawHead(b, { kind, tier }))),
  ]);
  return [...towers, buildParts(drawBall), buildParts(drawRocket)];
}

/** Where a tower's three models are in that list. */
export function modelsOf({ kind, tier }: TowerModel): { base: number; yoke: number; head: number } {
  const base = tier * MODELS_PER_TIER;
  return { base, yoke: base + 1, head: base + 2 + TOWER_KINDS.indexOf(kind) };
}

/** A whole tower of the first tier, in the greys that tell a ghost's material how solid it is. */
export function buildTowerGhost(kind: TowerKind): BufferGeometry {
  const geometry = buildParts((b) => {
    drawBase(b, finishOf(0));
    drawYoke(b, finishOf(0));
    const turn = [-TOWER_LOOKS[kind].loft, 0, 0] as const;
    b.place({ at: [0, TOWER_BODY.pivotHeight, 0], turn }, () => drawHead(b, { kind, tier: 0 }));
  });
  const { color, normal, glow } = geometry.attributes;
  for (let vertex = 0; vertex < color.count; vertex++) {
    const strength = 0.13 + 0.3 * Math.max(0, normal.getY(vertex)) + 0.12 * Math.abs(normal.getX(vertex));
    color.setXYZ(vertex, strength, strength, strength);
    glow.setX(vertex, 0);
  }
  return geometry;
}
