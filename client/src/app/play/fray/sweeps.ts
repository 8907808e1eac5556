import type { CameraShake } from '#client/app/play/camera-shake.ts';
import type { PlayContext } from '#client/app/play/context.ts';
import { CURSE } from '#client/art/effects/curse.ts';
import type { TrailLook } from '#client/art/effects/trail.ts';
import { CLAW_SWING, type Swing, SWING_HEIGHT, SWINGS } from '#client/art/ninja/swings.ts';
import { covers, type Hitbox } from '#shared/combat/chain.ts';
import { KATANA, KATANA_CHAIN } from '#shared/content/weapons.ts';
import { directionOf, directionTo, lerp, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { definitionOf, isAlive } from '#shared/net/monster-columns.ts';
import { chestOf } from '#shared/player/body.ts';

const BLADE_TRAIL: TrailLook = { paint: 0x58a8ff, width: 0.36, seconds: 0.24, darkness: 0 };
const HEAVY_TRAIL: TrailLook = { paint: 0xffa830, width: 0.46, seconds: 0.32, darkness: 0 };
const CLAW_TRAIL: TrailLook = { paint: CURSE.red, width: 0.14, seconds: 0.45, darkness: 1 };
/** Each talon's height over the swing's, and its share of the reach. */
const TALONS = [
  { rise: 1, reach: 0.86 },
  { rise: 0.35, reach: 1 },
  { rise: -0.3, reach: 0.9 },
] as const;
/** A swing of this weight or more looks and sounds heavy. */
export const HEAVY = 0.5;
/** For the lightest blow and the heaviest. */
const BITE = { stopSeconds: [0.045, 0.11], shake: [0.38, 0.72], sprayAway: [4, 8] } as const;
/** Further wounds only spit, so that a crowd is not lost in the glare. */
const FULL_BURSTS = 2;
const THRUST_STREAK_SPEED = 24;
/** A blade that comes down further than this below the level meets the ground. */
const GROUNDING_DIP = 0.4;

/** Who swung, from where, and which way. */
export interface Stroke {
  readonly seat: number;
  readonly feet: Vec3;
  readonly yaw: number;
}

/** Shows a blade or a claw landing. Sparks fly from what this client sees in its way; the server's word brings the numbers. */
export class Sweeps {
  constructor(
    private readonly context: PlayContext,
    private readonly shake: CameraShake,
  ) {}

  cut(stroke: Stroke, strike: number): void {
    const { effects } = this.context.scene;
    const { hitboxes } = KATANA_CHAIN.strikes[strike];
    const [{ reach }, swing] = [hitboxes[0], SWINGS[strike]];
    const [middle, ahead] = [raised(stroke.feet, SWING_HEIGHT), directionOf(stroke.yaw, 0)];
    if (swing.thrusts) effects.burst('thrust', middle, pointAlong(vec3(), ahead, THRUST_STREAK_SPEED));
    else effects.trails.add(middle, stroke.yaw, swing, reach, swing.weight < HEAVY ? BLADE_TRAIL : HEAVY_TRAIL);
    if (swing.spin) effects.burst('landing', stroke.feet);
    if (swing.weight >= HEAVY && Math.sin(swing.to) * Math.sin(swing.roll) < -GROUNDING_DIP) {
      effects.burst('slam', pointAlong(stroke.feet, ahead, reach / 2));
    }
    this.bite(stroke, swing, hitboxes, KATANA.cleave);
  }

  claw(stroke: Stroke, hitboxes: readonly Hitbox[], cleave: number): void {
    const { trails } = this.context.scene.effects;
    for (const { rise, reach } of TALONS) {
      trails.add(
        raised(stroke.feet, SWING_HEIGHT + rise),
        stroke.yaw,
        CLAW_SWING,
        hitboxes[0].reach * reach,
        CLAW_TRAIL,
      );
    }
    this.bite(stroke, CLAW_SWING, hitboxes, cleave, 'curseHit');
  }

  private bite(stroke: Stroke, { weight }: Swing, hitboxes: readonly Hitbox[], most: number, burst?: 'curseHit'): void {
    const { session, scene, audio } = this.context;
    const wounds = this.woundsOf(stroke, hitboxes).slice(0, most);
    if (wounds.length === 0) return;
    const kind = weight < HEAVY ? 'cut' : 'heavyCut';
    for (const [order, wound] of wounds.entries()) {
      const away = pointAlong(vec3(), directionTo(chestOf(stroke.feet), wound), lerp(...BITE.sprayAway, weight));
      scene.effects.burst(order < FULL_BURSTS ? (burst ?? kind) : 'graze', wound, away);
    }
    audio.play(kind, wounds[0]);
    scene.heroes.hitStop(stroke.seat, lerp(...BITE.stopSeconds, weight));
    if (stroke.seat === session.me.seat) this.shake.add(lerp(...BITE.shake, weight));
  }

  /** The near side of each monster that the hitboxes cover. */
  private woundsOf({ feet, yaw }: Stroke, hitboxes: readonly Hitbox[]): Vec3[] {
    const { monsters, site } = this.context.session;
    const [chest, at] = [chestOf(feet), vec3()];
    const wounds: Vec3[] = [];
    for (let slot = 0; slot < monsters.extent; slot++) {
      if (!isAlive(monsters.state[slot])) continue;
      const body = definitionOf(monsters, slot);
      at.x = monsters.x[slot];
      at.y = monsters.y[slot];
      at.z = monsters.z[slot];
      if (!covers(hitboxes, feet, yaw, at, body)) continue;
      const heart = raised(at, Math.min(body.height * 0.6, SWING_HEIGHT * 1.3));
      if (!site.physics.castBetween(chest, heart))
        wounds.push(pointAlong(heart, directionTo(heart, chest), body.radius * 0.7));
    }
    return wounds;
  }
}
