import { Callbacks } from '@colyseus/sdk';
import type { Haunt } from '#client/audio/recipes/surroundings.ts';
import { GATE_SECONDS } from '#client/audio/recipes/dungeon.ts';
import { isSealed } from '#client/view/stage/dungeon/gates.ts';
import { raised, type Vec3 } from '#shared/core/math.ts';
import { roomAt, type RoomKind } from '#shared/world/dungeon.ts';
import { moverOffset } from '#shared/world/mover.ts';
import type { CameraShake } from './camera-shake.ts';
import type { PlayContext, Stop } from './context.ts';

const GATE_JOLT = 0.5;
const HAUNTS: Readonly<Partial<Record<RoomKind, Haunt>>> = {
  laboratory: 'brewery',
  vats: 'brewery',
  corner: 'brewery',
  furnace: 'forge',
  elevator: 'forge',
  cages: 'prison',
  boss: 'prison',
};

/** The sounds of a dungeon's gates, hoists and rooms. */
export class DungeonFeedback {
  /** Undefined above ground. */
  haunt: Haunt | undefined;
  private readonly stop: Stop;
  private readonly landings = new Set<ReturnType<typeof setTimeout>>();
  /** By elevator. */
  private readonly wasMoving: boolean[] = [];

  constructor(
    private readonly context: PlayContext,
    private readonly shake: CameraShake,
  ) {
    this.stop = Callbacks.get(context.session.room).listen(
      'rooms',
      (after, before) => this.moveGates(before, after),
      false,
    );
  }

  update(feet: Vec3, clock: number): void {
    const { session, audio } = this.context;
    const { dungeon, movers } = session.site.level;
    if (!dungeon) return;
    const room = roomAt(dungeon, feet);
    this.haunt = (room >= 0 && HAUNTS[dungeon.rooms[room].kind]) || 'vault';
    for (const [index, elevator] of dungeon.elevators.entries()) {
      const { y } = moverOffset(movers[elevator.mover], clock);
      const isMoving = y > 0 && y < movers[elevator.mover].travel.y;
      const { at, size } = elevator.piston;
      if (isMoving === !this.wasMoving[index] && elevator.room === room)
        audio.play(isMoving ? 'hoistStart' : 'hoistStop', raised(at, size.y + y));
      this.wasMoving[index] = isMoving;
    }
  }

  dispose(): void {
    this.stop();
    for (const timer of this.landings) clearTimeout(timer);
  }

  private moveGates(before = '', after = ''): void {
    const { session, audio } = this.context;
    for (const { rooms, at } of session.site.level.dungeon?.doors ?? []) {
      const isShut = isSealed(after, rooms[1]);
      if (isShut === isSealed(before, rooms[1])) continue;
      audio.play(isShut ? 'gateFall' : 'gateRise', at);
      if (isShut) this.land(at);
    }
  }

  private land(sill: Vec3): void {
    const timer = setTimeout(() => {
      this.landings.delete(timer);
      this.context.scene.effects.burst('landing', sill);
      this.shake.add(GATE_JOLT, sill);
    }, GATE_SECONDS.fall * 1000);
    this.landings.add(timer);
  }
}
