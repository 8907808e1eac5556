import { Group, type InstancedBufferGeometry, MathUtils, type Mesh, Vector3 } from 'three';
import type { Passage } from '#shared/content/escape/passage.ts';
import { pointBetween } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import type { Section } from '#shared/world/route.ts';
import type { Structure } from '#shared/world/structures.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { createPeakGeometry } from '#client/art/scenery/peaks.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { createBackdrop } from '#client/view/stage/backdrop.ts';
import { createFlagstoneMap } from '#client/view/stage/flagstone-map.ts';
import { GroundCover, type Soil } from '#client/view/stage/ground-cover.ts';
import type { BulkMaterials } from '#client/view/stage/model-batches.ts';
import type { PlacedModel } from '#client/view/stage/placements.ts';
import type { QualityPreset } from '#client/view/stage/quality.ts';
import type { Ambience, RouteProgress, Setting, SettingFrame, StageContext } from '#client/view/stage/setting.ts';
import { Ascent } from './ascent.ts';
import { createBeacon } from './beacon.ts';
import { markBrinks } from './brinks.ts';
import { createCaveUniforms, gloomAt, isRock, roofsOf } from './caves.ts';
import { dressCaves, dressMountain } from './dressing.ts';
import { Footing, FOOTING_GLSL } from './footing.ts';
import { createMistBanks, createMistSea } from './mist.ts';
import { createMountainMaterial } from './mountain-material.ts';
import { NearLamps } from './near-lamps.ts';

/** Ground that is this close to the player's feet is theirs. */
const UNDERFOOT = 1;
const LEFT_BEHIND = 12;
/** The lamps that are lit are those nearest a point this far before the camera. */
const LAMP_LEAD = 9;
const SHELTER_PER_SECOND = 2;

const SOIL_GLSL = /* glsl */ `
  vec4 plan = planAt(root);
  float soilY = footingAt(root);
  float fertile = step(0.6, plan.a) * step(fogFloor + 8.0, soilY);
`;

/** Rocks that climb out of a sea of mist, under a sun that rises as the player does. */
export class MountainSetting implements Setting {
  readonly group = new Group();
  readonly materials: BulkMaterials;
  private readonly level: Level;
  private readonly context: StageContext;
  private readonly trail: readonly Passage[];
  private readonly roofs: readonly Rock[];
  private readonly footing: Footing;
  private readonly ascent: Ascent;
  private readonly lamps: NearLamps;
  private readonly cover: GroundCover;
  private readonly peaks: Mesh;
  private readonly banks: Mesh<InstancedBufferGeometry>;
  private readonly flagstoneMap = createFlagstoneMap();
  private readonly lampMiddle = new Vector3();
  private shelter = 0;

  /** `trail` is the way that feet have worn. */
  constructor(level: Level, context: StageContext, trail: readonly Passage[]) {
    const { atmosphere, daylight } = context;
    const [foot, top] = [trail[0].from, trail[trail.length - 1].to];
    this.level = level;
    this.context = context;
    this.trail = trail;
    this.roofs = roofsOf(level);
    this.footing = new Footing(level, trail);
    this.ascent = new Ascent(foot.y, top.y);
    this.lamps = new NearLamps(atmosphere);
    const uniforms = {
      ...atmosphere,
      ...context.uniforms,
      ...this.footing.uniforms,
      ...createCaveUniforms(this.roofs),
      flagstoneMap: { value: this.flagstoneMap },
      mistShade: { value: daylight.colour('fogNear') },
      mistLight: { value: daylight.colour('cloudLight') },
    };
    const fading = createMountainMaterial(atmosphere, uniforms, true);
    const soil: Soil = { header: FOOTING_GLSL, lookUp: SOIL_GLSL };
    this.materials = { solid: createMountainMaterial(atmosphere, uniforms, false), airy: fading, slight: fading };
    this.cover = new GroundCover(atmosphere, uniforms, soil);
    this.peaks = createBackdrop(createPeakGeometry(), atmosphere, daylight);
    this.banks = createMistBanks(uniforms);
    this.group.add(this.cover.group, this.peaks, this.banks, createMistSea(uniforms));
    if (level.route)
      this.group.add(createBeacon(uniforms, pointBetween(level.route.exit.min, level.route.exit.max, 0.5)));
  }

  dress(progress: RouteProgress): PlacedModel[] {
    return [...dressMountain(this.level, this.footing, progress), ...this.brinksOf(this.level.structures)];
  }

  dressSection(section: Section): PlacedModel[] {
    return [...dressCaves(section), ...this.brinksOf(section.structures)];
  }

  setQuality(preset: QualityPreset): void {
    this.cover.setQuality(preset);
    this.lamps.count = preset.nearLamps;
    this.banks.geometry.instanceCount = preset.mistDomes;
    this.flagstoneMap.anisotropy = preset.anisotropy;
    this.flagstoneMap.needsUpdate = true;
  }

  setLamps(lamps: readonly Lamp[]): void {
    this.lamps.setLamps(lamps);
  }

  advance({ focus, dt }: SettingFrame): Ambience {
    const { fogFloor, groundY } = this.context.atmosphere;
    const ground = this.footing.heightAt(focus);
    this.ascent.follow(focus, dt);
    this.peaks.position.y = fogFloor.value = this.ascent.mistY;
    // Over a chasm or up a wall, the ground stays where it was left, as long as that is within sight.
    if (Math.abs(focus.y - ground) < UNDERFOOT) groundY.value = ground;
    else groundY.value = MathUtils.clamp(groundY.value, focus.y - LEFT_BEHIND, focus.y + UNDERFOOT);
    this.shelter = MathUtils.damp(this.shelter, gloomAt(this.roofs, focus), SHELTER_PER_SECOND, dt);
    return { cycle: Math.min(this.ascent.share, 0.999), shelter: this.shelter, keyTurn: this.ascent.bearing };
  }

  prepare(eye: Vector3): void {
    this.lamps.follow(this.lampMiddle.copy(eye).addScaledVector(this.context.uniforms.ahead.value, LAMP_LEAD));
  }

  dispose(): void {
    const { fogFloor, groundY, nearLampCount } = this.context.atmosphere;
    fogFloor.value = groundY.value = nearLampCount.value = 0;
    for (const resource of [this.footing, this.flagstoneMap, ...Object.values(this.materials)]) resource.dispose();
    disposeMeshes(this.group);
  }

  private brinksOf(structures: readonly Structure[]): PlacedModel[] {
    return structures.filter(isRock).flatMap((rock) => markBrinks(rock, this.trail, this.footing));
  }
}
