import type { Group, Vector3 } from 'three';
import type { Level } from '#shared/world/level.ts';
import type { Section } from '#shared/world/route.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import type { Daylight } from './daylight.ts';
import type { QualityPreset } from './quality.ts';
import type { ReflectionUniforms } from './reflection.ts';
import type { StageUniforms } from './stage-uniforms.ts';

/** What outlives every level, and what each level's materials read. */
export interface StageContext {
  readonly atmosphere: Atmosphere;
  readonly uniforms: StageUniforms & ReflectionUniforms;
  readonly daylight: Daylight;
}

/** What a level's models stand in: its ground, its backdrop and its lamplight. */
export interface Setting {
  readonly group: Group;
  setQuality(preset: QualityPreset): void;
  /** Whenever the lamps that burn or the sections that are loaded change. */
  furnish(lamps: readonly Lamp[], sections: readonly Section[]): void;
  prepare(eye: Vector3): void;
  dispose(): void;
}

export type SettingClass = new (level: Level, context: StageContext) => Setting;
