import type { ItemId, LobId, PickupKind } from '#shared/content/items.ts';
import type { SkillId } from '#shared/content/skills.ts';
import type { Weapon } from '#shared/content/weapons.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Refusal } from './refusals.ts';

/** What a hero did in one step of a fight. */
export type FightStepEvent =
  | { type: 'swap'; weapon: Weapon }
  /** One of the katana's strikes begins. */
  | { type: 'strike'; strike: number }
  /** Its hitboxes land. */
  | { type: 'cut'; strike: number; yaw: number }
  | { type: 'guard' }
  | { type: 'dodge'; yaw: number }
  /** `traceLob` gives its flight. */
  | { type: 'lob'; item: LobId; from: Vec3; direction: Vec3 }
  /** A skill with a cast time begins. */
  | { type: 'cast'; skill: SkillId }
  /** A skill is released. `target` is a monster's id, or 0. */
  | { type: 'skill'; skill: SkillId; target: number; yaw: number }
  | { type: 'refused'; reason: Refusal };

/** What the server tells of a fight. Strikes, guards, dodges and casts are in each hero's `action`. */
export type FightEvent =
  /** Someone else threw an item. */
  | { type: 'lob'; seat: number; item: LobId; from: Vec3; direction: Vec3 }
  /** A bomb went off. */
  | { type: 'blast'; at: Vec3; radius: number }
  /** Someone else released a skill. */
  | { type: 'skill'; seat: number; skill: SkillId; target: number }
  /** A player's projectile ended, on its target or on a wall. */
  | { type: 'impact'; seat: number; at: Vec3 }
  /** A blow met a parry, a guard or a dodge. A guarded one is followed by `playerHurt`. */
  | { type: 'warded'; seat: number; by: 'parry' | 'guard' | 'dodge'; from: Vec3 }
  /** A prop broke. `at` is where it was struck. */
  | { type: 'shattered'; prop: number; at: Vec3 }
  | { type: 'pickedUp'; seat: number; kind: PickupKind; count: number }
  | { type: 'drank'; seat: number; item: ItemId };

export type ItemCommand =
  /** By its key in `state.pickups`. */
  { type: 'pickUp'; id: number } | { type: 'useItem' | 'buy'; item: ItemId };
