import { flatDistance, lerp, type Vec2 } from '#shared/core/math.ts';
import { MONSTER_SLOTS, MonsterState } from '#shared/net/monster-columns.ts';
import { BitWriter } from './bits.ts';
import { Budget, NEAR_ALLOWANCE } from './budget.ts';
import { MAX_LAYER_BYTES, NEAR_GRAIN, SlotWriter } from './format.ts';
import { Correction, createTracks, driftSquared, PATCH, TICK, TRACK_SIZE, VX, VY, VZ, X, Z } from './tracks.ts';
import { WIDE_TOLERANCE, type WideLayer } from './wide-layer.ts';

/** How far a track may stray within `NEAR_METRES` of the viewer. It eases to the wide tolerance at `EDGE_METRES`. */
const NEAR_TOLERANCE = 0.099;
const NEAR_METRES = 15;
const EDGE_METRES = 16.5;
/** The list of monsters to watch is made this often, and again when the viewer has moved this far. */
const WATCH = { patches: 5, moveMetres: 1.5, radiusMetres: 18 } as const;

/** Writes one viewer's own layer: finer tracks for the monsters around them. */
export class NearLayer {
  /** The layer that this one refines. */
  readonly wide: WideLayer;
  private readonly tracks = createTracks();
  /** Which slots may have a track here that is newer than their wide one. */
  private readonly refined = new Uint8Array(MONSTER_SLOTS);
  /** The latest patch on which each was found at rest, and drawn where it is. Most of a crowd stays so for long. */
  private readonly settled = new Int32Array(MONSTER_SLOTS);
  private readonly watched = new Uint16Array(MONSTER_SLOTS);
  private watchedCount = 0;
  private readonly watchedFrom: Vec2 = { x: Infinity, z: Infinity };
  private watchedOnPatch = 0;
  private readonly correction = new Correction(NEAR_GRAIN);
  private readonly budget = new Budget(NEAR_ALLOWANCE);
  private readonly bits = new BitWriter(MAX_LAYER_BYTES);
  private readonly slots = new SlotWriter(this.bits);

  constructor(wide: WideLayer) {
    this.wide = wide;
  }

  /** Call after the wide layer has advanced. The bytes are good until the next patch. */
  advance(viewpoint: Vec2): Uint8Array {
    const { wide, watched, settled, bits, slots, budget } = this;
    const { stirred } = wide;
    const moved = flatDistance(viewpoint, this.watchedFrom) > WATCH.moveMetres;
    if (moved || wide.patch - this.watchedOnPatch >= WATCH.patches) this.watch(viewpoint);
    const count = this.watchedCount;
    const allowedBytes = budget.open(wide.extent);
    let firstUnpaid = -1;
    let index = 0;
    while (index < count && watched[index] < budget.firstSlot) index++;
    slots.begin(wide.extent);
    for (let left = count; left > 0 && firstUnpaid < 0; left--, index++) {
      if (index >= count) index = 0;
      const slot = watched[index];
      if (settled[slot] >= stirred[slot] || !this.hasStrayed(slot, viewpoint)) continue;
      if (bits.byteLength < allowedBytes) this.refine(slot);
      else firstUnpaid = slot;
    }
    budget.close(bits.byteLength, firstUnpaid);
    return slots.finish();
  }

  /** A refined monster stays on the list wherever it goes, since the wide layer cannot see it stray. */
  private watch(viewpoint: Vec2): void {
    const { watched, refined, wide } = this;
    const { x, z, extent } = wide.monsters;
    const { x: fromX, z: fromZ } = viewpoint;
    let count = 0;
    for (let slot = 0; slot < extent; slot++) {
      const east = x[slot] - fromX;
      const south = z[slot] - fromZ;
      watched[count] = slot;
      count += Number(east * east + south * south < WATCH.radiusMetres * WATCH.radiusMetres) | refined[slot];
    }
    this.watchedCount = count;
    this.watchedOnPatch = wide.patch;
    this.watchedFrom.x = fromX;
    this.watchedFrom.z = fromZ;
  }

  private hasStrayed(slot: number, viewpoint: Vec2): boolean {
    const { tracks, refined } = this;
    const { picture, truth } = this.wide;
    const at = slot * TRACK_SIZE;
    const free = picture.state[slot] === MonsterState.Free;
    if (refined[slot] === 1 && (free || tracks[at + PATCH] < picture.tracks[at + PATCH])) refined[slot] = 0;
    if (free) return false;
    const drawn = refined[slot] === 1 ? tracks : picture.tracks;
    const drift = driftSquared(drawn, truth, slot);
    if (drift <= NEAR_TOLERANCE * NEAR_TOLERANCE) {
      if (drawn[at + VX] === 0 && drawn[at + VY] === 0 && drawn[at + VZ] === 0) this.settled[slot] = this.wide.patch;
      return false;
    }
    const east = truth[at + X] - viewpoint.x;
    const south = truth[at + Z] - viewpoint.z;
    const outwards = (Math.sqrt(east * east + south * south) - NEAR_METRES) / (EDGE_METRES - NEAR_METRES);
    const tolerance = lerp(NEAR_TOLERANCE, WIDE_TOLERANCE, Math.max(0, Math.min(1, outwards)));
    return drift > tolerance * tolerance;
  }

  private refine(slot: number): void {
    const { correction, tracks } = this;
    const { picture, truth, patch } = this.wide;
    const at = slot * TRACK_SIZE;
    correction.measure(picture.tracks, truth, slot);
    correction.apply(picture.tracks, tracks, slot, truth[at + TICK]);
    tracks[at + PATCH] = patch;
    this.refined[slot] = 1;
    this.slots.write(slot);
    correction.write(this.bits);
  }
}
