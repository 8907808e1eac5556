import { Color, type Mesh } from 'three';
import { MAX_PLAYERS, SEAT_COLOURS } from '#shared/content/hero.ts';
import { CRYSTAL } from '#shared/content/parkour.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { createHoldCrystals } from '#client/art/effects/hold-crystal.ts';
import { createWires } from '#client/art/effects/wire.ts';
import type { Instances } from '#client/art/kit/instances.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';

export interface DrawnWire {
  readonly hand: Vec3;
  readonly tip: Vec3;
  /** Metres by which it snakes. */
  readonly slack: number;
  /** Since it was shot. */
  readonly seconds: number;
}

export interface DrawnCrystal {
  readonly at: Vec3;
  readonly seat: number;
  /** 1 for a hold. */
  readonly size: number;
  readonly yaw: number;
  readonly tumble: number;
  /** Extra glow, 0 to 1. */
  readonly flare: number;
}

/** As many again may be in the air as are in walls. */
const MOST_CRYSTALS = MAX_PLAYERS * CRYSTAL.most * 2;
const DYES = SEAT_COLOURS.map((colour) => new Color(colour));

function fill<Item>(instances: Instances, items: readonly Item[], numbersOf: (item: Item) => number[]): void {
  instances.count = Math.min(items.length, instances.capacity);
  for (let index = 0; index < instances.count; index++) {
    instances.data.set(numbersOf(items[index]), index * instances.stride);
  }
  instances.touch(0, instances.count);
}

/** Every wire in one draw, and every crystal in another. Each call replaces what the last one showed. */
export class GearView {
  readonly meshes: readonly Mesh[];
  private readonly wires: Instances;
  private readonly crystals: Instances;

  constructor(atmosphere: Atmosphere) {
    this.wires = createWires(atmosphere, MAX_PLAYERS);
    this.crystals = createHoldCrystals(atmosphere, MOST_CRYSTALS);
    this.meshes = [this.wires.mesh, this.crystals.mesh];
  }

  showWires(wires: readonly DrawnWire[]): void {
    fill(this.wires, wires, ({ hand, tip, slack, seconds }) => [...xyz(hand), slack, ...xyz(tip), seconds]);
  }

  showCrystals(crystals: readonly DrawnCrystal[]): void {
    fill(this.crystals, crystals, ({ at, seat, size, yaw, tumble, flare }) =>
      [xyz(at), size, [yaw, tumble, 0, 0], [...DYES[seat]], flare].flat(),
    );
  }
}

function xyz({ x, y, z }: Vec3): number[] {
  return [x, y, z];
}
