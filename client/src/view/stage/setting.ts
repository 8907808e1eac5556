import type { Camera, Group, Vector3 } from 'three';
import type { Vec3 } from '#shared/core/math.ts';
import type { Section } from '#shared/world/route.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import type { Daylight } from './daylight.ts';
import type { BulkMaterials, Sight } from './model-batches.ts';
import type { PlacedModel } from './placements.ts';
import type { QualityPreset } from './quality.ts';
import type { ReflectionUniforms } from './reflection.ts';
import type { StageUniforms } from './stage-uniforms.ts';
import type { Work } from './work.ts';

/** What outlives every level, and what each level's materials read. */
export interface StageContext {
  readonly atmosphere: Atmosphere;
  readonly uniforms: StageUniforms & ReflectionUniforms;
  readonly daylight: Daylight;
}

export interface RouteProgress {
  /** The index of the player's latest. */
  checkpoint(): number;
  isLoaded(section: Section): boolean;
}

export interface SettingFrame {
  readonly dt: number;
  /** 0 to 0.5 is the day from dawn to dusk, and 0.5 to 1 the night. */
  readonly cycle: number;
  /** The player's feet. */
  readonly focus: Vec3;
  /** As `state.rooms` has them. */
  readonly rooms?: string;
}

export interface Ambience {
  /** Where the light is among the stage's moments. */
  readonly cycle: number;
  /** 0 in the open, and 1 in a cave. */
  readonly shelter: number;
  /** The yaw by which the key light is turned from where the moment puts it. */
  readonly keyTurn: number;
}

/** What a level's models stand in: its ground, its backdrop and its lamplight. */
export interface Setting {
  readonly group: Group;
  readonly materials: BulkMaterials;
  /** What it builds a little at a time, as the player moves. */
  readonly stream?: { advance(budgetMs: number): boolean; finish(): Work };
  /** Models with no solids, which it adds to the level's own. */
  dress(progress: RouteProgress): PlacedModel[];
  dressSection?(section: Section): PlacedModel[];
  setQuality(preset: QualityPreset): void;
  /** Whenever the lamps that burn change. */
  setLamps(lamps: readonly Lamp[]): void;
  advance(frame: SettingFrame): Ambience;
  prepare(eye: Vector3, sight: Sight, camera: Camera): void;
  dispose(): void;
}
