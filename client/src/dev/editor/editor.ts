import type { PlayContext } from '#client/app/play/context.ts';
import { FreeCamera } from '#client/app/play/free-camera.ts';
import type { Play } from '#client/app/play/play.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { routeOf } from '#shared/world/level.ts';
import type { RayHit } from '#shared/world/physics.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import { Site } from '#shared/world/site.ts';
import { CheckpointList } from './checkpoint-list.ts';

const REACH_METRES = 300;
const NEW_RADIUS = 6;
/** The least upward share of a surface's normal at which it is taken for ground. The server has the last word. */
const LEAST_FLATNESS = 0.5;

/** What the editor's keys and buttons do. */
export class Editor {
  readonly list: CheckpointList;
  readonly camera: FreeCamera;
  /** Every section's id, in the route's order. */
  readonly sections: readonly string[];
  /** The session's site has only the party's sections, and a checkpoint may go on any. */
  private readonly site: Site;

  constructor(
    private readonly context: PlayContext,
    private readonly play: Play,
  ) {
    const { session, controls } = context;
    this.list = new CheckpointList(session);
    this.camera = new FreeCamera(controls);
    this.site = new Site(session.site.level);
    this.sections = routeOf(this.site.level).sections.map(({ id }) => id);
    this.site.setSections(this.sections);
    this.list.select(session.me.checkpoint);
    this.camera.lookAt(session.hero, play.camera.yaw);
  }

  /** The ground under the crosshair. */
  findGround(): RayHit | undefined {
    const { position, direction } = this.camera;
    const hit = this.site.physics.castRay(position, direction, REACH_METRES, ({ owner }) => owner.type !== 'mover');
    return hit && hit.normal.y >= LEAST_FLATNESS ? hit : undefined;
  }

  /** Puts a new checkpoint under the crosshair. It begins with the sections of the one before it. */
  drop(where: 'after' | 'last'): void {
    const checkpoints = this.list.checkpoints.peek();
    const index = where === 'last' ? checkpoints.length : this.list.index.peek() + 1;
    const place = this.place(checkpoints[index - 1]);
    if (place) this.list.insert(index, { name: freshName(checkpoints), radius: NEW_RADIUS, ...place });
  }

  moveToCrosshair(): void {
    const place = this.place(this.list.selected.peek());
    if (place) this.list.change(place);
  }

  toggleSection(id: string): void {
    const { sections } = this.list.selected.peek();
    this.list.change({ sections: this.sections.filter((each) => sections.includes(each) !== (each === id)) });
  }

  flyToSelected(): void {
    const { at, yaw } = this.list.selected.peek();
    this.camera.lookAt(at, yaw);
  }

  playFrom(from: number | Vec3): void {
    const { session, model, controls } = this.context;
    session.send({ type: 'playFrom', from });
    this.play.camera.face(typeof from === 'number' ? this.list.checkpoints.peek()[from].yaw : this.camera.yaw);
    model.editor.value = 'testing';
    controls.requestLock();
  }

  dispose(): void {
    this.list.dispose();
    this.site.free();
  }

  private place({ sections }: Checkpoint): Pick<Checkpoint, 'at' | 'yaw' | 'sections'> | undefined {
    const ground = this.findGround();
    if (!ground) {
      this.list.complain('There is no level ground under the crosshair.');
      return undefined;
    }
    const { owner } = ground.body;
    const isUnderfoot = (id: string): boolean => owner.type === 'section' && owner.id === id;
    return {
      at: ground.point,
      yaw: this.camera.yaw,
      sections: this.sections.filter((id) => sections.includes(id) || isUnderfoot(id)),
    };
  }
}

function freshName(checkpoints: readonly Checkpoint[], number = 1): string {
  const name = `New checkpoint ${number}`;
  return checkpoints.some((checkpoint) => checkpoint.name === name) ? freshName(checkpoints, number + 1) : name;
}
