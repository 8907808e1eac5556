import { schema, type SchemaType, t } from '@colyseus/schema';
import { ColliderDesc, type RigidBody, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import { Crowd, type CrowdAgent, type NavMesh } from 'recast-navigation';
import { type BakedLevel, createNavMesh } from '#server/nav/nav.ts';
import { planSiegeFort } from '#server/sim/defense/siege-fort.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { type MonsterDefinition, MONSTERS } from '#shared/content/monsters.ts';
import { STAGES } from '#shared/content/stages.ts';
import { anglesTo, directionOf, pointAlong, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import type { Input } from '#shared/net/input.ts';
import { type Hero, HeroState } from '#shared/player/hero.ts';
import { stepHero } from '#shared/player/step.ts';
import { nexusOf } from '#shared/world/level.ts';
import { Site } from '#shared/world/site.ts';
import type { CpuMeter } from './cpu-meter.ts';
import { Wire } from './wire.ts';

const STEP_SECONDS = TICKS_PER_PATCH * TICK_SECONDS;
const MAP_RANGE = { min: -128, max: 128 } as const;

const MonsterState = schema(
  { x: t.quantized(MAP_RANGE), y: t.quantized(MAP_RANGE), z: t.quantized(MAP_RANGE), yaw: t.angle() },
  'BaselineMonster',
);
const BaselineState = schema({ heroes: t.array(HeroState), monsters: t.array(MonsterState) }, 'Baseline');

/** A hero as it was before a step, and the input for that step. */
export interface PlayerStep {
  readonly hero: Hero;
  readonly input: Input;
}

export interface Recruit {
  readonly at: Vec3;
  readonly definition: MonsterDefinition;
}

interface Monster {
  readonly agent: CrowdAgent;
  readonly body: RigidBody;
  readonly shown: SchemaType<typeof MonsterState>;
}

/**
 * The usual way to move a horde with these packages: a Detour crowd agent, a kinematic Rapier body and a schema object
 * for each monster. They only walk to the Nexus; the fort is there for the players alone.
 */
export class BaselineRoom {
  readonly wire: Wire;
  private readonly state = new BaselineState();
  private readonly physics = new World(vec3());
  private readonly site: Site;
  private readonly navMesh: NavMesh;
  private readonly crowd: Crowd;
  private readonly monsters: Monster[];
  private ticks = 0;

  constructor(baked: BakedLevel, recruits: readonly Recruit[]) {
    this.site = new Site(baked.level);
    for (const plan of planSiegeFort()) this.site.fort.set(plan);
    this.navMesh = createNavMesh(baked);
    const maxAgentRadius = Math.max(...Object.values(MONSTERS).map(({ radius }) => radius));
    this.crowd = new Crowd(this.navMesh, { maxAgents: recruits.length, maxAgentRadius });
    this.monsters = recruits.map((recruit) => this.enlist(recruit));
    for (let seat = 0; seat < MAX_PLAYERS; seat++) this.state.heroes.push(new HeroState());
    this.wire = new Wire(this.state);
  }

  /** Plays one tick. Its players repeat steps that the bots took in the real siege. */
  tick(meter: CpuMeter, recorded: readonly PlayerStep[]): void {
    const steps = recorded.map(({ hero, input }) => ({ hero: { ...hero }, input }));
    meter.time(() => {
      for (const { hero, input } of steps) stepHero(hero, input, this.site, STAGES.defense.abilities);
      if (++this.ticks % TICKS_PER_PATCH !== 0) return;
      this.moveMonsters();
      for (const [seat, { hero }] of steps.entries()) Object.assign(this.state.heroes[seat], hero);
      this.wire.sendPatch();
    });
    meter.endTick();
  }

  free(): void {
    this.crowd.destroy();
    this.navMesh.destroy();
    this.physics.free();
    this.site.free();
  }

  private enlist({ at, definition: { radius, height, speed, reach } }: Recruit): Monster {
    const nexus = nexusOf(this.site.level);
    const agent = this.crowd.addAgent(at, { radius, height, maxSpeed: speed });
    agent.requestMoveTarget(pointAlong(nexus, directionOf(anglesTo(nexus, at).yaw, 0), NEXUS.radius + reach));
    const body = this.physics.createRigidBody(RigidBodyDesc.kinematicPositionBased().setTranslation(at.x, at.y, at.z));
    this.physics.createCollider(
      ColliderDesc.capsule(height / 2 - radius, radius).setTranslation(0, height / 2, 0),
      body,
    );
    const shown = new MonsterState({ ...at, yaw: 0 });
    this.state.monsters.push(shown);
    return { agent, body, shown };
  }

  private moveMonsters(): void {
    this.crowd.update(STEP_SECONDS);
    for (const { agent, body, shown } of this.monsters) {
      const position = agent.position();
      const velocity = agent.velocity();
      body.setNextKinematicTranslation(position);
      shown.x = position.x;
      shown.y = position.y;
      shown.z = position.z;
      shown.yaw = yawOf(velocity.x, velocity.z);
    }
    this.physics.timestep = STEP_SECONDS;
    this.physics.step();
  }
}
