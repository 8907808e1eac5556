import { Group, type Object3D, type Texture } from 'three';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { MONSTER_SLOTS } from '#shared/net/monster-columns.ts';
import { createBlankSlice } from '#client/art/kit/blank-slice.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { Instances } from '#client/art/kit/instances.ts';
import { MONSTER_LOOKS } from '#client/art/monsters/looks.ts';
import { Detail, MonsterBuilder } from '#client/art/monsters/monster-builder.ts';
import { createMonsterMaterial, SLICE_VERTICES } from '#client/art/monsters/monster-material.ts';
import { MONSTER_ATTRIBUTES } from '#client/art/monsters/monster-packing.ts';
import { packModels } from '#client/art/pieces/model-atlas.ts';
import { bakeClips } from '#client/art/rig/bake.ts';
import { BONE_COUNT } from '#client/art/rig/biped.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';
import { performerOf } from './roles.ts';

function buildEveryKind(detail: Detail): MonsterBuilder[] {
  return MONSTER_KINDS.map((kind, index) => {
    const builder = new MonsterBuilder(detail, index * BONE_COUNT);
    MONSTER_LOOKS[kind].draw(builder);
    return builder;
  });
}

/**
 * The monsters' meshes, which have one material. The few that are close, of every kind, share one draw that pulls their
 * vertices from an atlas. The many that are far have a draw for each kind, where shared vertices matter more.
 */
export class HordeBatches {
  readonly root: Object3D = new Group();
  readonly close: Instances;
  /** By kind. */
  readonly far: readonly Instances[];
  /** Where each model starts in the atlas, by detail and then kind, and at last where they end. */
  readonly firstSlices: Uint16Array;
  private readonly textures: readonly Texture[];

  constructor(atmosphere: Atmosphere, mostClose: number) {
    const bakedBones = bakeClips(MONSTER_KINDS.map(performerOf));
    const models = [Detail.Near, Detail.Middle].flatMap((detail) => buildEveryKind(detail));
    const { texture, spans } = packModels(
      models.map((model) => model.toGeometry()),
      SLICE_VERTICES,
    );
    const material = createMonsterMaterial(atmosphere, bakedBones, texture);
    const mostSlices = Math.max(...spans.map(({ first, end }) => end - first)) / SLICE_VERTICES;
    this.firstSlices = Uint16Array.of(0, ...spans.map(({ end }) => end / SLICE_VERTICES));
    this.textures = [bakedBones, texture];
    const blank = createBlankSlice(SLICE_VERTICES);
    blank.setAttribute('part', blank.attributes.position);
    this.close = new Instances(blank, material, MONSTER_ATTRIBUTES, mostClose * mostSlices);
    this.close.mesh.name = 'close monsters';
    this.far = buildEveryKind(Detail.Far).map((model, kind) => {
      const batch = new Instances(model.toIndexedGeometry(), material, MONSTER_ATTRIBUTES, MONSTER_SLOTS);
      batch.mesh.name = `far ${MONSTER_KINDS[kind]}`;
      // In wet ground they would be specks, behind the hundreds that are closer.
      batch.mesh.layers.set(UNREFLECTED_LAYER);
      return batch;
    });
    for (const { mesh } of [this.close, ...this.far]) {
      mesh.receiveShadow = true;
      this.root.add(mesh);
    }
  }

  dispose(): void {
    disposeMeshes(this.root);
    for (const texture of this.textures) texture.dispose();
  }
}
