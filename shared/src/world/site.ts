import { Fort } from '#shared/build/fort.ts';
import { nexusSolid, propSolid } from './fixtures.ts';
import type { Level } from './level.ts';
import { type Body, Physics } from './physics.ts';

/** A level as it stands now: its fixed solids, its unbroken props and the fort. Server and client each keep one. */
export class Site {
  readonly level: Level;
  readonly physics: Physics;
  readonly fort: Fort;
  private readonly propBodies: (Body | undefined)[] = [];

  constructor(level: Level) {
    this.level = level;
    this.physics = new Physics(level.terrain);
    this.fort = new Fort(this.physics);
    for (const solid of level.solids) this.physics.add(solid, { type: 'level' });
    this.physics.add(nexusSolid(level), { type: 'nexus' });
    for (const index of level.props.keys()) this.setPropStanding(index, true);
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
