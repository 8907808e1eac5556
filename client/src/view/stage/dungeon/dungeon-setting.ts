import { type Camera, Group, type Material, MathUtils, Matrix4, Vector3 } from 'three';
import { type Dungeon, DUNGEON_GRID, dungeonOf, roomAt } from '#shared/world/dungeon.ts';
import type { Level } from '#shared/world/level.ts';
import { buildRoom } from '#client/art/scenery/dungeon/room-model.ts';
import type { BulkMaterials, Sight } from '#client/view/stage/model-batches.ts';
import { NearLamps } from '#client/view/stage/mountain/near-lamps.ts';
import type { PlacedModel } from '#client/view/stage/placements.ts';
import type { QualityPreset } from '#client/view/stage/quality.ts';
import { createSceneryMaterial } from '#client/view/stage/scenery-material.ts';
import { SectionStream } from '#client/view/stage/section-stream.ts';
import type { Ambience, Setting, SettingFrame, StageContext } from '#client/view/stage/setting.ts';
import type { Work } from '#client/view/stage/work.ts';
import { Gates } from './gates.ts';
import { createRoomGlowMaterial } from './room-glows.ts';
import { createRoomMaterials, type RoomMaterials } from './room-materials.ts';
import { RoomSight } from './room-sight.ts';
import { RoomView } from './room-view.ts';

/** The nearest rooms are built, and stay until they are no longer among a few more than that. */
const ROOMS = { built: 7, kept: 11 } as const;
/** The lamps that light the cast are those nearest a point this far before the camera. */
const LAMP_LEAD = 6;
const GROUND_PER_SECOND = 6;

/** Rooms under the ground. Only those near the player exist, and only those that show through a door are drawn. */
export class DungeonSetting implements Setting {
  readonly group = new Group();
  readonly materials: BulkMaterials;
  readonly stream: SectionStream<number, RoomView> = new SectionStream((room) => this.buildView(room));
  /** The rooms in the last frame. */
  drawn: readonly number[] = [];
  private readonly dungeon: Dungeon;
  private readonly roomMaterials: RoomMaterials;
  private readonly glowMaterial: Material;
  private readonly sight: RoomSight;
  private readonly gates: Gates;
  private readonly lamps: NearLamps;
  private readonly hasCeilings: boolean;
  private readonly lens = new Matrix4();
  private readonly lampMiddle = new Vector3();
  /** The one that the camera is in, or was last. */
  private room = 0;
  private lampsRevision = -1;
  /** Until the first frame, the camera is wherever the last level left it. */
  private hasBegun = false;

  constructor(
    private readonly level: Level,
    private readonly context: StageContext,
  ) {
    const { atmosphere, uniforms } = context;
    const fading = createSceneryMaterial(atmosphere, uniforms, true);
    this.materials = { solid: fading, airy: fading, slight: fading };
    this.dungeon = dungeonOf(level);
    this.roomMaterials = createRoomMaterials(atmosphere);
    this.glowMaterial = createRoomGlowMaterial(context);
    this.sight = new RoomSight(this.dungeon);
    this.gates = new Gates(this.dungeon.rooms.length);
    this.lamps = new NearLamps(atmosphere);
    this.hasCeilings = this.dungeon.rooms[0].fittings.some(({ kind }) => kind === 'ceiling');
    this.group.add(this.stream.group);
    this.enter(0);
  }

  dress(): PlacedModel[] {
    return [];
  }

  setQuality(preset: QualityPreset): void {
    this.lamps.count = preset.nearLamps;
  }

  /** Each room has its own. */
  setLamps(): void {}

  advance({ dt, focus, rooms = '' }: SettingFrame): Ambience {
    const { groundY } = this.context.atmosphere;
    const { storey, slab } = DUNGEON_GRID;
    const floors = this.dungeon.rooms[this.room].floors.map((floor) => floor * storey);
    const ground = floors.findLast((y) => y <= focus.y + slab) ?? floors[0];
    groundY.value = MathUtils.damp(groundY.value, ground, GROUND_PER_SECOND, dt);
    this.gates.advance(rooms, dt);
    this.hasBegun = true;
    return { cycle: 0, shelter: 0, keyTurn: 0 };
  }

  prepare(eye: Vector3, { clock }: Sight, camera: Camera): void {
    if (!this.hasBegun) return;
    const { stream, sight } = this;
    const room = roomAt(this.dungeon, eye);
    if (room >= 0 && room !== this.room) this.enter(room);
    this.lens.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.drawn = this.hasCeilings ? sight.seenFrom(this.room, eye, this.lens) : [...stream.loaded.keys()];
    this.buildDrawn();
    for (const [index, view] of stream.loaded) {
      view.group.visible = this.drawn.includes(index);
      view.pose(this.gates.shut(index), this.level.movers, clock, this.castsShadows(index));
    }
    this.gatherLamps();
    this.lamps.follow(this.lampMiddle.copy(eye).addScaledVector(this.context.uniforms.ahead.value, LAMP_LEAD));
  }

  dispose(): void {
    const { groundY, nearLampCount } = this.context.atmosphere;
    groundY.value = nearLampCount.value = 0;
    this.stream.want([]);
    for (const material of [this.materials.airy, this.glowMaterial, ...Object.values(this.roomMaterials)])
      material.dispose();
  }

  private *buildView(room: number): Work<RoomView> {
    return new RoomView(yield* buildRoom(this.dungeon, room), this.roomMaterials, this.glowMaterial);
  }

  private enter(room: number, first: readonly number[] = []): void {
    const { stream, sight } = this;
    const kept = sight.nearest(room, ROOMS.kept).filter((each, at) => at < ROOMS.built || stream.loaded.has(each));
    this.room = room;
    this.lampsRevision = -1;
    stream.want([...new Set([...first, ...kept])]);
  }

  /** After a teleport, or down a very long line of doors, a room is seen before its turn came. It cannot wait. */
  private buildDrawn(): void {
    const isMissing = (): boolean => this.drawn.some((room) => !this.stream.loaded.has(room));
    if (isMissing()) this.enter(this.room, this.drawn);
    while (isMissing()) this.stream.advance(Infinity);
  }

  /** A room overhead would shade this one through its ceiling. */
  private castsShadows(room: number): boolean {
    return this.dungeon.rooms[room].boxes[0].min.y < this.context.atmosphere.groundY.value + 1;
  }

  private gatherLamps(): void {
    const { stream, room } = this;
    if (this.lampsRevision === stream.revision) return;
    const lamps = [room, ...this.sight.neighbours(room)].flatMap((each) => stream.loaded.get(each)?.lamps ?? []);
    this.lamps.setLamps(lamps.filter(({ brightness }) => brightness >= 0.45));
    this.lampsRevision = stream.revision;
  }
}
