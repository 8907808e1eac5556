import { Light, NeutralToneMapping, type Object3D, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import type { StageId } from '#shared/content/stages.ts';
import { clamp } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { type Atmosphere, createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { Bloom } from './bloom.ts';
import { gpuIdle } from './gpu-idle.ts';
import { keepWorldPrograms } from './kept-programs.ts';
import { Lighting } from './lighting.ts';
import { QUALITY, type Quality, type QualityPreset } from './quality.ts';
import { Reflection } from './reflection.ts';
import { Scenery } from './scenery.ts';
import type { SettingFrame, StageContext } from './setting.ts';
import { STAGE_LOOKS } from './stage-looks.ts';
import { createStageUniforms, UNREFLECTED_LAYER } from './stage-uniforms.ts';
import { advanceWeather, createWeather, type Weather } from './weather.ts';
import { workInSlices } from './work.ts';

export interface StageFrame extends SettingFrame {
  readonly seconds: number;
  readonly raining: boolean;
  readonly nexusInPeril: boolean;
  /** In ticks, with a fraction. Movers are drawn where it puts them. */
  readonly clock: number;
  /** The index of the player's latest, on a route. */
  readonly checkpoint?: number;
}

const LENS = { degrees: 54, near: 0.1, far: 2400 } as const;
const FIRST_CYCLE = 0.3;
/** The frame that is drawn only to compile shaders is this many pixels across. */
const WARM_UP_SIZE = 64;
/** The time that a frame gives to building sections: a share of the last frame's, so that a slow machine keeps up. */
const STREAMING = { leastMs: 2, mostMs: 100, share: 0.15 } as const;

/** Owns the renderer, and draws one level at a time under its sky. Other views add their objects to `scene`. */
export class StageView {
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(LENS.degrees, 1, LENS.near, LENS.far);
  readonly atmosphere: Atmosphere = createAtmosphere();
  private readonly reflection = new Reflection();
  private readonly bloom = new Bloom();
  private readonly lighting: Lighting;
  private readonly context: StageContext;
  private readonly eye = new Vector3();
  private preset: QualityPreset;
  private shown: Scenery | undefined;
  /** Called off when its level makes way for another. */
  private tenure = new AbortController();
  /** Three.js goes on asking after the materials that it compiles, so none may be freed until it has done. */
  private compiling: Promise<unknown> = Promise.resolve();
  /** Those asked for since the level was. */
  private sectionIds: readonly string[] | undefined;
  private clock = 0;
  private updatedAtMs = 0;
  private size = { cssWidth: 1, cssHeight: 1, pixelRatio: 1 };
  /** Unknown until the first frame, so that someone who joins in the rain finds the ground already wet. */
  private weather: Weather | undefined;

  constructor(canvas: HTMLCanvasElement, quality: Quality) {
    this.renderer = new WebGLRenderer({ canvas, powerPreference: 'high-performance' });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    // A frame is several renders, which share one shadow map and one count of draw calls.
    this.renderer.shadowMap.autoUpdate = false;
    this.renderer.info.autoReset = false;
    this.camera.layers.enable(UNREFLECTED_LAYER);

    const uniforms = { ...createStageUniforms(), ...this.reflection.uniforms };
    this.lighting = new Lighting(this.atmosphere, uniforms);
    this.lighting.update(FIRST_CYCLE, createWeather(false, false));
    this.context = { atmosphere: this.atmosphere, uniforms, daylight: this.lighting.daylight };
    this.scene.add(this.lighting.group);
    this.preset = QUALITY[quality];
    this.setQuality(quality);
    this.resize(canvas.width, canvas.height, 1);
    canvas.addEventListener('webglcontextlost', this.releasePictures);
    canvas.addEventListener('webglcontextrestored', this.recompile);
  }

  /** In the last frame, over every pass. */
  get drawCalls(): number {
    return this.renderer.info.render.calls;
  }

  /**
   * Frees the level that was shown and builds this one, with the sections of its first checkpoint. Nothing is drawn
   * meanwhile, and `warmUp` should follow. A later call takes over from one that has not finished.
   */
  async setLevel(level: Level, stageId: StageId, onProgress?: (progress: number) => void): Promise<void> {
    const [old, look] = [this.shown, STAGE_LOOKS[stageId]];
    this.tenure.abort();
    this.tenure = new AbortController();
    this.shown = this.weather = this.sectionIds = undefined;
    const { signal } = this.tenure;
    await this.compiling;
    old?.dispose();
    const scenery = await workInSlices(Scenery.build(level, look, this.context), signal, onProgress);
    if (!scenery || signal.aborted) return;
    this.shown = scenery;
    this.lighting.daylight.moments = look.moments;
    this.scene.add(scenery.group);
    scenery.setting.setQuality(this.preset);
    if (this.sectionIds) scenery.setSections(this.sectionIds);
  }

  /** Frees the route's other sections at once, and builds those that are missing over the next frames. */
  setSections(ids: readonly string[]): void {
    this.sectionIds = ids;
    this.shown?.setSections(ids);
  }

  /** Shadows and bloom change the shaders, so `warmUp` should follow. */
  setQuality(quality: Quality): void {
    this.preset = QUALITY[quality];
    this.lighting.key.setShadowMapSize(this.preset.shadowMapSize);
    this.shown?.setting.setQuality(this.preset);
    this.applySize();
  }

  /** Sizes the picture. The page's own style sizes the canvas. */
  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void {
    this.size = { cssWidth: Math.max(1, cssWidth), cssHeight: Math.max(1, cssHeight), pixelRatio };
    this.camera.aspect = this.size.cssWidth / this.size.cssHeight;
    this.camera.updateProjectionMatrix();
    this.applySize();
  }

  update({ seconds, dt, cycle, raining, nexusInPeril, focus, clock, rooms, checkpoint = 0 }: StageFrame): void {
    const scenery = this.shown;
    if (!scenery) return;
    this.clock = clock;
    scenery.setCheckpoint(checkpoint);
    this.streamSections(scenery);
    this.weather ??= createWeather(raining, nexusInPeril);
    advanceWeather(this.weather, raining, nexusInPeril, dt);
    this.atmosphere.seconds.value = seconds;
    this.atmosphere.focus.value.copy(focus);
    const ambience = scenery.setting.advance({ dt, cycle, focus, rooms });
    this.lighting.update(ambience.cycle, this.weather, ambience);
  }

  /** Finishes the sections that are wanted, then compiles everything in the scene, hidden objects too, for every pass. */
  async warmUp(): Promise<void> {
    const { signal } = this.tenure;
    if (!this.shown) return;
    await workInSlices(this.shown.sections.finish(), signal);
    if (signal.aborted) return;
    this.prepare();
    this.renderer.setRenderTarget(this.preset.bloom ? this.bloom.target : null);
    this.compiling = Promise.all([this.compiling, this.renderer.compileAsync(this.scene, this.camera)]).then(
      () => true,
    );
    await this.compiling;
    if (signal.aborted) return;
    this.drawEverythingOnce();
    keepWorldPrograms(this.renderer);
    await gpuIdle(this.renderer);
  }

  render(): void {
    if (!this.shown) return;
    this.prepare();
    this.draw(this.preset.reflections && this.atmosphere.wetness.value > 0);
  }

  dispose(): void {
    this.renderer.domElement.removeEventListener('webglcontextlost', this.releasePictures);
    this.renderer.domElement.removeEventListener('webglcontextrestored', this.recompile);
    this.tenure.abort();
    this.shown?.dispose();
    const { reflection, bloom, lighting, atmosphere, renderer } = this;
    for (const resource of [reflection, bloom, lighting.key.light, atmosphere.noiseMap.value, renderer])
      resource.dispose();
  }

  private streamSections({ sections, setting }: Scenery): void {
    const frameMs = performance.now() - this.updatedAtMs;
    (setting.stream ?? sections).advance(clamp(frameMs * STREAMING.share, STREAMING.leastMs, STREAMING.mostMs));
    this.updatedAtMs = performance.now();
  }

  private applySize(): void {
    const { cssWidth, cssHeight, pixelRatio } = this.size;
    const scale = Math.min(pixelRatio, this.preset.maxPixelRatio);
    this.setPixels(Math.ceil(cssWidth * scale), Math.ceil(cssHeight * scale));
  }

  private setPixels(width: number, height: number): void {
    for (const picture of [this.bloom, this.reflection]) picture.setSize(width, height);
    this.renderer.setSize(width, height, false);
  }

  private prepare(): void {
    this.camera.getWorldPosition(this.eye);
    this.lighting.follow(this.camera);
    const { eye, clock, preset, context } = this;
    const sight = {
      eye,
      clock,
      floorY: this.atmosphere.fogFloor.value,
      detailDistance: preset.detailDistance,
      sets: context.uniforms.sets.value,
    };
    this.shown?.prepare(sight, this.camera);
  }

  private draw(withReflection: boolean): void {
    const { renderer, scene, camera, preset } = this;
    if (renderer.getContext().isContextLost()) return;
    renderer.info.reset();
    renderer.shadowMap.needsUpdate = true;
    this.reflection.uniforms.hasReflection.value = withReflection;
    if (withReflection) this.reflection.render(renderer, scene, camera);
    renderer.setRenderTarget(preset.bloom ? this.bloom.target : null);
    renderer.render(scene, camera);
    if (preset.bloom) this.bloom.present(renderer);
  }

  /** Otherwise the next resize would ask the restored context to delete the lost one's buffers. */
  private readonly releasePictures = (): void => {
    for (const picture of [this.bloom, this.reflection]) picture.dispose();
  };

  private readonly recompile = (): void => void this.warmUp();

  /** The shadow and bloom passes compile only by being drawn. */
  private drawEverythingOnce(): void {
    this.prepare();
    const before: [object: Object3D, visible: boolean, frustumCulled: boolean][] = [];
    this.scene.traverse((object) => {
      if (object instanceof Light) return;
      before.push([object, object.visible, object.frustumCulled]);
      object.visible = true;
      object.frustumCulled = false;
    });
    this.setPixels(WARM_UP_SIZE, WARM_UP_SIZE);
    this.draw(this.preset.reflections);
    this.applySize();
    for (const [object, visible, frustumCulled] of before) Object.assign(object, { visible, frustumCulled });
  }
}
