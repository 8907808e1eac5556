import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_MONSTERS } from '#shared/content/monsters.ts';
import { angleBetween } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import { MONSTER_SLOTS, MonsterState, Mood, stepAgeTicks } from '#shared/net/monster-columns.ts';
import { NEAR_ALLOWANCE, WIDE_ALLOWANCE } from './budget.ts';
import { HordeEncoder } from './encoder.ts';
import { HordeReplica } from './replica.ts';

const TICK_MS = 1000 / 60;
const ORIGIN = { x: 0, z: 0 };
const COLUMNS = ['state', 'mood', 'kind', 'tier', 'elite', 'strike', 'afflictions', 'vitality', 'generation'] as const;

function createPool() {
  const floats = () => new Float32Array(MONSTER_SLOTS);
  const bytes = () => new Uint8Array(MONSTER_SLOTS);
  const motion = { x: floats(), y: floats(), z: floats(), vx: floats(), vy: floats(), vz: floats(), yaw: floats() };
  const generation = new Uint16Array(MONSTER_SLOTS);
  return {
    ...motion,
    extent: 0,
    state: bytes(),
    mood: bytes(),
    kind: bytes(),
    tier: bytes(),
    elite: bytes(),
    strike: bytes(),
    afflictions: bytes(),
    vitality: bytes(),
    generation,
  };
}

/** A scripted horde, its stream, and clients that see each patch as it is made. */
function createScene(firstTick = 0) {
  const encoder = new HordeEncoder();
  const clients = new Set<ReturnType<typeof join>>();
  function join(at = ORIGIN) {
    const client = { viewer: encoder.addViewer(), replica: new HordeReplica(), at, bytes: 0 };
    return client;
  }
  const scene = {
    encoder,
    clients,
    pool: createPool(),
    tick: firstTick,
    watch(at = ORIGIN) {
      const client = join(at);
      clients.add(client);
      return client;
    },
    spawn(slot: number, fields: Partial<Record<Exclude<keyof ReturnType<typeof createPool>, 'extent'>, number>> = {}) {
      const { pool } = scene;
      const fresh = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, state: MonsterState.Walk, vitality: 255, ...fields };
      for (const [name, value] of Object.entries(fresh)) pool[name as keyof typeof fields][slot] = value;
      pool.generation[slot]++;
      pool.extent = Math.max(pool.extent, slot + 1);
    },
    move() {
      const { pool } = scene;
      scene.tick += 3;
      for (let slot = 0; slot < pool.extent; slot++) {
        pool.x[slot] += pool.vx[slot] / 20;
        pool.y[slot] += pool.vy[slot] / 20;
        pool.z[slot] += pool.vz[slot] / 20;
      }
      encoder.update(pool, scene.tick);
    },
    patch(count = 1) {
      for (let done = 0; done < count; done++) {
        scene.move();
        for (const client of clients) {
          const packet = encoder.encode(client.viewer, client.at);
          client.bytes += packet.length;
          expect(client.replica.receive(packet, scene.tick * TICK_MS)).toBe(true);
          client.replica.sample(scene.tick * TICK_MS);
        }
      }
    },
    /** For a monster that has kept its velocity since the moment drawn. */
    error({ x, y, z, tick }: HordeReplica, slot: number) {
      const { pool } = scene;
      const ago = (scene.tick - stepAgeTicks(slot, scene.tick) - tick) / 60;
      return Math.hypot(
        pool.x[slot] - pool.vx[slot] * ago - x[slot],
        pool.y[slot] - pool.vy[slot] * ago - y[slot],
        pool.z[slot] - pool.vz[slot] * ago - z[slot],
      );
    },
  };
  return scene;
}
type Scene = ReturnType<typeof createScene>;

function roster(monsters: Pick<HordeReplica, 'extent' | (typeof COLUMNS)[number]>) {
  const slots = Array.from({ length: monsters.extent }, (_, slot) => slot).filter((slot) => monsters.state[slot] !== 0);
  return slots.map((slot) => [slot, ...COLUMNS.map((column) => monsters[column][slot])].join()).join(' ');
}

function meddle(scene: Scene, random: Random) {
  const { pool } = scene;
  const slot = random.int(0, 30);
  const choice = random.next();
  if (choice < 0.25) {
    const place = { x: random.range(-40, 40), y: random.range(0, 9), z: random.range(-40, 40) };
    scene.spawn(slot, { ...place, kind: random.int(0, 4), tier: random.int(0, 5), elite: random.int(0, 5) });
  } else if (choice < 0.35) {
    pool.state[slot] = MonsterState.Free;
    while (pool.extent > 0 && pool.state[pool.extent - 1] === MonsterState.Free) pool.extent--;
  } else if (pool.state[slot] !== MonsterState.Free) {
    pool.state[slot] = random.int(MonsterState.Dying, MonsterState.Stagger);
    pool.strike[slot] = random.pick([0, 0, 1, 2, 3]);
    pool.afflictions[slot] = random.pick([0, random.int(0, 7)]);
    pool.mood[slot] = random.int(Mood.None, Mood.Dormant);
    pool.vitality[slot] = random.int(0, 255);
    pool.yaw[slot] = random.range(-7, 7);
    for (const column of [pool.vx, pool.vy, pool.vz]) column[slot] = random.range(-4, 4);
  }
}

describe('the horde stream', () => {
  test('keeps early and late joiners true through births, deaths, reused slots and turns', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(2 ** 31), fc.nat(139), (seed, firstTick, joinAt) => {
        const random = createRandom(seed);
        const scene = createScene(firstTick);
        scene.watch();
        for (let patch = 0; patch < 140; patch++) {
          if (patch === joinAt) scene.watch({ x: 20, z: -10 });
          for (let count = random.int(0, 4); count > 0; count--) meddle(scene, random);
          scene.patch();
          for (const { replica } of scene.clients) expect(roster(replica)).toBe(roster(scene.pool));
        }
        scene.patch(20);
        for (const { replica, at } of scene.clients) {
          for (let slot = 0; slot < scene.pool.extent; slot++) {
            if (scene.pool.state[slot] === MonsterState.Free) continue;
            const near = Math.hypot(scene.pool.x[slot] - at.x, scene.pool.z[slot] - at.z) < 13;
            expect(scene.error(replica, slot)).toBeLessThan(near ? 0.25 : 1);
          }
        }
      }),
      { seed: 2, numRuns: process.env.LONG_TESTS ? 300 : 15 },
    );
  });

  test('spends next to nothing on monsters that keep straight on', () => {
    const scene = createScene();
    const client = scene.watch();
    for (let slot = 0; slot < 1000; slot++) scene.spawn(slot, { x: slot / 10, z: 30, vz: 3.75 });
    scene.patch();
    client.bytes = 0;
    scene.patch(40);
    expect(client.bytes / 40).toBeLessThan(20);
  });

  test('charges only a monster with a mood for it, and times a mood apart from the state', () => {
    const birthBytes = (mood: number) => {
      const scene = createScene();
      const client = scene.watch();
      for (let slot = 0; slot < 80; slot++) scene.spawn(slot, { mood });
      scene.patch();
      return client.bytes;
    };
    expect(birthBytes(Mood.Calm) - birthBytes(Mood.None)).toBe(70);
    const scene = createScene();
    const { replica } = scene.watch();
    scene.spawn(0, { mood: Mood.Calm });
    scene.patch(21);
    scene.pool.mood[0] = Mood.Alarmed;
    scene.patch(11);
    expect(replica.moodAge[0]).toBeCloseTo(0.5);
    expect(replica.stateAge[0]).toBeGreaterThan(1.4);
  });

  test('holds a thrashing horde to the budget, and starves nobody', () => {
    const random = createRandom(3);
    const scene = createScene();
    const client = scene.watch();
    const { pool } = scene;
    for (let slot = 0; slot < MAX_MONSTERS; slot++) scene.spawn(slot);
    const thrash = (patches: number) => {
      for (let patch = 0; patch < patches; patch++) {
        for (let slot = 0; slot < MAX_MONSTERS; slot++) pool.x[slot] = random.range(-5, 5);
        scene.patch();
      }
    };
    thrash(10);
    client.bytes = 0;
    pool.vitality.fill(7);
    pool.z.fill(5);
    pool.state[4321] = MonsterState.Dying;
    thrash(1);
    expect(client.replica.state[4321]).toBe(MonsterState.Dying);
    thrash(39);
    const allowed = [WIDE_ALLOWANCE, NEAR_ALLOWANCE].reduce(
      (sum, { bytes, bytesPerMonster }) => sum + bytes + bytesPerMonster * MAX_MONSTERS,
      0,
    );
    expect(client.bytes / 2).toBeLessThan(allowed * 1.02);
    expect(new Set(client.replica.vitality.subarray(0, MAX_MONSTERS))).toEqual(new Set([7]));
    expect(Math.min(...client.replica.z.subarray(0, MAX_MONSTERS))).toBeGreaterThan(4);
  });

  test('sends a full picture after a missed patch, and for a new world', () => {
    const scene = createScene(900);
    const client = scene.watch();
    scene.spawn(0);
    scene.patch(3);
    scene.spawn(7, { x: 9 });
    scene.move();
    scene.patch();
    expect(roster(client.replica)).toBe(roster(scene.pool));
    expect(client.replica.age[7]).toBeGreaterThan(100);
    Object.assign(scene, { pool: createPool(), tick: 0 });
    scene.spawn(2, { kind: 1 });
    scene.patch();
    expect(roster(client.replica)).toBe(roster(scene.pool));
    expect(client.replica.tick).toBeLessThan(3);
  });

  test('refuses a cut packet, and those after it, until a full picture', () => {
    const scene = createScene();
    const client = scene.watch();
    scene.patch();
    for (let slot = 0; slot < 5; slot++) scene.spawn(slot, { x: slot });
    scene.move();
    const packet = scene.encoder.encode(client.viewer, ORIGIN);
    for (let length = 0; length < packet.length; length++) {
      expect(client.replica.receive(packet.subarray(0, length), 0)).toBe(false);
    }
    scene.move();
    expect(client.replica.receive(scene.encoder.encode(client.viewer, ORIGIN), 0)).toBe(false);
    expect(client.replica.extent).toBe(0);
    client.viewer = scene.encoder.addViewer();
    scene.patch();
    expect(roster(client.replica)).toBe(roster(scene.pool));
  });

  test('draws nothing but finite numbers from a packet of noise', () => {
    const replica = new HordeReplica();
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 8, maxLength: 200, size: 'max' }), (packet) => {
        packet.set([128, 0, 0, packet.length]);
        replica.receive(packet, 0);
        replica.sample(10);
        expect(replica.extent).toBeLessThanOrEqual(MONSTER_SLOTS);
        expect([replica.x, replica.y, replica.z, replica.yaw].every((column) => column.every(Number.isFinite))).toBe(
          true,
        );
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe('the drawn horde', () => {
  test.each([5, 40])('moves without a jump through turns and jitter, %i m from the viewer', (metres) => {
    const random = createRandom(5);
    const scene = createScene();
    const { viewer, replica } = scene.watch({ x: metres, z: 0 });
    scene.spawn(0);
    let nowMs = 0;
    let longestStride = 0;
    for (let patch = 0; patch < 400; patch++) {
      scene.pool.vx[0] = 3.6 * Math.cos(patch / 8);
      scene.pool.vz[0] = patch % 40 < 20 ? 2 : -2;
      scene.move();
      const arrivalMs = scene.tick * TICK_MS + random.range(-15, 15);
      for (; nowMs < arrivalMs; nowMs += TICK_MS) {
        const before = { x: replica.x[0], z: replica.z[0] };
        replica.sample(nowMs);
        if (patch > 5)
          longestStride = Math.max(longestStride, Math.hypot(replica.x[0] - before.x, replica.z[0] - before.z));
      }
      replica.receive(scene.encoder.encode(viewer, { x: metres, z: 0 }), arrivalMs);
      replica.sample(arrivalMs);
      expect(scene.tick - replica.tick).toBeLessThanOrEqual(9);
    }
    expect(longestStride).toBeGreaterThan(0.05);
    expect(longestStride).toBeLessThan(0.13);
  });

  test('waits through a pause, never runs backwards, and is current again after a backlog', () => {
    const scene = createScene();
    const { viewer, replica } = scene.watch();
    scene.spawn(0, { vx: 3 });
    scene.patch(20);
    replica.sample(60_000);
    const waitingAt = replica.tick;
    expect(waitingAt - scene.tick).toBeLessThanOrEqual(3);
    for (let patch = 0; patch < 200; patch++) {
      scene.move();
      replica.receive(scene.encoder.encode(viewer, ORIGIN), 60_000);
      replica.sample(59_990);
      expect(replica.tick).toBeGreaterThanOrEqual(Math.max(waitingAt, scene.tick - 9));
    }
    expect(scene.error(replica, 0)).toBeLessThan(1);
  });

  test('faces its way when walking and its yaw when striking, and times its states', () => {
    const scene = createScene();
    const { replica } = scene.watch();
    scene.patch();
    scene.spawn(0, { vx: 3, yaw: 0 });
    scene.patch(21);
    expect(angleBetween(replica.yaw[0], Math.PI / 2)).toBeCloseTo(0, 1);
    expect(replica.speed[0]).toBeCloseTo(3, 0);
    expect(replica.hitAge[0]).toBeGreaterThan(100);
    scene.pool.state[0] = MonsterState.Strike;
    scene.pool.vx[0] = 0;
    scene.pool.yaw[0] = -2;
    scene.pool.vitality[0] = 100;
    scene.patch(11);
    expect(Math.abs(angleBetween(replica.yaw[0], -2))).toBeLessThan(0.15);
    expect(replica.stateAge[0]).toBeCloseTo(0.5);
    expect(replica.hitAge[0]).toBeCloseTo(0.5);
    expect(replica.age[0]).toBeCloseTo(1.55);
  });
});
