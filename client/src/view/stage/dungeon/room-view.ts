import { type BufferGeometry, Group, type Material, Mesh } from 'three';
import { DOORWAY } from '#shared/world/dungeon-fittings.ts';
import { type Mover, moverOffset } from '#shared/world/mover.ts';
import type { RoomModel } from '#client/art/scenery/dungeon/room-model.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { createRoomGlows } from './room-glows.ts';
import type { RoomMaterials } from './room-materials.ts';

/** A raised gate leaves its spikes showing. */
const GATE_LIFT = DOORWAY.height - 0.45;

/** One room's meshes. The materials are not its own. */
export class RoomView {
  readonly group = new Group();
  readonly lamps: readonly Lamp[];
  private readonly meshes: Mesh[] = [];
  private readonly furniture: Mesh | undefined;
  private readonly gate: Mesh | undefined;
  private readonly pistons: readonly (readonly [mover: number, mesh: Mesh])[];

  constructor(model: RoomModel, materials: RoomMaterials, glows: Material) {
    const { layers, gate, pistons, lamps } = model;
    this.lamps = lamps;
    const meshes = new Map([...layers].map(([layer, geometry]) => [layer, this.add(geometry, materials[layer])]));
    this.add(createRoomGlows(model), glows);
    this.furniture = meshes.get('furniture');
    if (this.furniture) this.furniture.castShadow = true;
    this.gate = gate && this.add(gate, materials.shell);
    this.pistons = [...pistons].map(([mover, geometry]) => [mover, this.add(geometry, materials.shell)]);
  }

  /** `shut` is how far its gate has fallen, from 0 to 1. Only the room that the player is in casts shadows. */
  pose(shut: number, movers: readonly Mover[], clock: number, castsShadows: boolean): void {
    this.gate?.position.setY((1 - shut) * GATE_LIFT);
    for (const [mover, mesh] of this.pistons) mesh.position.copy(moverOffset(movers[mover], clock));
    if (this.furniture) this.furniture.castShadow = castsShadows;
  }

  dispose(): void {
    this.group.removeFromParent();
    for (const { geometry } of this.meshes) geometry.dispose();
  }

  private add(geometry: BufferGeometry, material: Material): Mesh {
    const mesh = new Mesh(geometry, material);
    mesh.receiveShadow = true;
    // The room is culled as a whole, through its doors.
    mesh.frustumCulled = false;
    this.meshes.push(mesh);
    this.group.add(mesh);
    return mesh;
  }
}
