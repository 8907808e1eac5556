import { BossBody } from '#shared/boss/body.ts';
import { Fort } from '#shared/build/fort.ts';
import { TowerStands } from '#shared/build/tower-stands.ts';
import { pointAlong, type Vec3 } from '#shared/core/math.ts';
import { doorSolid, RoomState } from './dungeon.ts';
import { nexusSolid, propSolid } from './fixtures.ts';
import type { Hold } from './hold.ts';
import type { Level } from './level.ts';
import { moverOffset } from './mover.ts';
import { type Body, Physics } from './physics.ts';

/** A level as it stands now: its fixed solids, loaded sections, unbroken props and fort. Each side keeps one. */
export class Site {
  readonly level: Level;
  readonly physics: Physics;
  readonly fort: Fort;
  readonly towers: TowerStands;
  readonly boss: BossBody | undefined;
  /** By id. */
  readonly holds = new Map<number, Hold>();
  /** The ids of the route's sections that are solid, in the route's order. Replaced whenever they change. */
  sections: readonly string[] = [];
  private readonly sectionBodies = new Map<string, Body[]>();
  private readonly moving: { body: Body; index: number; rest: Vec3 }[];
  private clock = NaN;
  private readonly shutDoors = new Map<number, Body>();
  private readonly propBodies: (Body | undefined)[] = [];

  constructor(level: Level) {
    this.level = level;
    this.physics = new Physics(level.terrain, level.traits);
    this.fort = new Fort(this.physics);
    this.towers = new TowerStands(this.physics);
    for (const solid of level.solids) this.physics.add(solid, { type: 'level' });
    if (level.nexus) this.physics.add(nexusSolid(level.nexus), { type: 'nexus' });
    for (const index of level.props.keys()) this.setPropStanding(index, true);
    this.boss = level.lair && new BossBody(this.physics, level.lair);
    this.moving = level.movers.flatMap(({ solids, travel }, index) =>
      solids.map((solid) => {
        const body = this.physics.add(solid, { type: 'mover', index }, travel);
        return { body, index, rest: body.collider.translation() };
      }),
    );
  }

  /** Puts every moving thing where it is at this tick. Each hero keeps a clock of its own, and sets it for its step. */
  setClock(clock: number): void {
    if (clock === this.clock) return;
    this.clock = clock;
    this.boss?.setClock(clock);
    for (const { body, index, rest } of this.moving) {
      body.collider.setTranslation(pointAlong(rest, moverOffset(this.level.movers[index], clock), 1));
    }
  }

  /** Makes these sections of the route solid, and no others. A new site has none. */
  setSections(ids: readonly string[]): void {
    const { physics, sectionBodies } = this;
    const all = this.level.route?.sections ?? [];
    const changed = all.filter(({ id }) => ids.includes(id) !== sectionBodies.has(id));
    for (const { id, solids } of changed) {
      const bodies = sectionBodies.get(id);
      if (bodies) {
        for (const body of bodies) physics.remove(body);
        sectionBodies.delete(id);
      } else {
        const added = solids.map((solid) => physics.add(solid, { type: 'section', id }));
        sectionBodies.set(id, added);
      }
    }
    if (changed.length > 0) this.sections = all.map(({ id }) => id).filter((id) => sectionBodies.has(id));
  }

  /** Shuts the door of each sealed room, and opens the others. `rooms` has a digit for each, which is its state. */
  setDoors(rooms: string): void {
    for (const [index, door] of this.level.dungeon?.doors.entries() ?? []) {
      const body = this.shutDoors.get(index);
      if (Number(rooms[door.rooms[1]]) === RoomState.Sealed) {
        this.shutDoors.set(index, body ?? this.physics.add(doorSolid(door), { type: 'level' }));
      } else if (body) {
        this.physics.remove(body);
        this.shutDoors.delete(index);
      }
    }
  }

  setPropStanding(index: number, standing: boolean): void {
    const body = this.propBodies[index];
    if (standing) {
      this.propBodies[index] = body ?? this.physics.add(propSolid(this.level.props[index]), { type: 'prop', index });
    } else if (body) {
      this.physics.remove(body);
      this.propBodies[index] = undefined;
    }
  }

  free(): void {
    this.physics.free();
  }
}
