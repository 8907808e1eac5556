import { type Signal, signal } from '@preact/signals';
import type { Slot } from '#shared/build/grid.ts';
import type { PickupKind } from '#shared/content/items.ts';
import type { MaterialId, PieceKind } from '#shared/content/pieces.ts';
import type { StageId } from '#shared/content/stages.ts';
import type { TowerKind } from '#shared/content/towers.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { PLAIN_SERVER, type ServerFacts } from '#shared/net/door.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import type { RoomListing } from '#shared/session/protocol.ts';
import type { Session } from '#shared/session/session.ts';
import { type BossModel, createBossModel } from './boss/boss-model.ts';
import { createFightModel, type FightModel } from './fight/fight-model.ts';

export type Screen =
  | { kind: 'title' }
  | { kind: 'connecting' }
  | { kind: 'playing' }
  | { kind: 'fatal'; message: string };

export interface Loading {
  /** From 0 to 1. */
  readonly progress: number;
  readonly label: string;
  /** The one that the player is on the way to. */
  readonly stage?: StageId;
}

/** `testing` is playing from the checkpoint editor, which comes back when the pointer is freed. */
export type EditorMode = 'closed' | 'open' | 'testing';

export interface BuildChoice {
  readonly kind: PieceKind;
  readonly material: MaterialId;
  /** While set, this is what is placed, and not the piece. */
  readonly tower: TowerKind | undefined;
  /** Why the ghost is red. */
  readonly refusal: Refusal | undefined;
}

/** What the use key would do. A prop is only described. */
export type Prompt =
  | { type: 'revive'; seat: number; name: string }
  | { type: 'pickup'; id: number; kind: PickupKind; count: number; isFull: boolean }
  | { type: 'piece'; slot: Slot; canSlip: boolean }
  | { type: 'tower'; slot: Slot }
  | { type: 'teammate'; seat: number; name: string }
  | { type: 'prop'; index: number };

export interface UseOption {
  readonly label: string;
  readonly detail: string;
  readonly refusal?: Refusal;
}

/** Shown by the crosshair with the slot keys, which the app handles. */
export interface UseMenu {
  readonly title: string;
  /** A tower's menu is shown on its own panel. */
  readonly tower?: Slot;
  readonly options: readonly UseOption[];
}

/** What the HUD asks of the app. An empty password is none. */
export interface HudActions {
  create(name: string, password: string): void;
  join(name: string, code: string, password: string): void;
  listRooms(): Promise<readonly RoomListing[]>;
  /** Back to the title screen; also offered once the link has closed. */
  leave(): void;
  /** A spectator leaves, and joins again as a player. */
  takeSeat(): void;
  sound(id: 'uiClick' | 'uiHover' | 'signKey'): void;
}

/** All that passes between the app and the HUD. The app writes the signals, and may do so every frame. */
export interface HudModel {
  readonly screen: Signal<Screen>;
  /** Covers any screen but a fatal one. */
  readonly loading: Signal<Loading | undefined>;
  /** Shown on the title screen. */
  readonly joinError: Signal<string | undefined>;
  /** The last join was refused for its password, so the title screen asks for one. */
  readonly needsPassword: Signal<boolean>;
  readonly server: Signal<ServerFacts>;
  /** What the player has typed for it. */
  readonly serverPassword: Signal<string>;
  readonly inviteCode: Signal<string | undefined>;
  readonly session: Signal<Session | undefined>;
  /** True while the intro flight runs. The HUD clears it when the player skips, by the jump key or a click. */
  readonly intro: Signal<boolean>;
  readonly editor: Signal<EditorMode>;
  /** Shown over every screen until the app clears it. */
  readonly notice: Signal<string | undefined>;
  /** Undefined outside build mode. */
  readonly build: Signal<BuildChoice | undefined>;
  readonly prompt: Signal<Prompt | undefined>;
  readonly useMenu: Signal<UseMenu | undefined>;
  /** Where the wire would take hold. */
  readonly anchor: Signal<Vec3 | undefined>;
  /** What has the hero's whole body. */
  readonly move: Signal<'parkour' | 'wire' | 'hang' | undefined>;
  /** How many of the player's crystals are in walls. */
  readonly crystalsOut: Signal<number>;
  /** Whom a spectator follows. Nobody, in free flight. */
  readonly followedSeat: Signal<number | undefined>;
  readonly fight: FightModel;
  readonly boss: BossModel;
  readonly actions: HudActions;
}

/** For plain data that is worked out anew on each frame, and would otherwise have its components drawn again each time. */
export function showIfChanged<Value>(shown: Signal<Value>, value: NoInfer<Value>): void {
  if (JSON.stringify(value) !== JSON.stringify(shown.peek())) shown.value = value;
}

export function createHudModel(actions: HudActions): HudModel {
  return {
    screen: signal<Screen>({ kind: 'title' }),
    loading: signal<Loading | undefined>({ progress: 0, label: 'Loading' }),
    joinError: signal(),
    needsPassword: signal(false),
    server: signal(PLAIN_SERVER),
    serverPassword: signal(''),
    inviteCode: signal(),
    session: signal(),
    intro: signal(false),
    editor: signal<EditorMode>('closed'),
    notice: signal(),
    build: signal(),
    prompt: signal(),
    useMenu: signal(),
    anchor: signal(),
    move: signal(),
    crystalsOut: signal(0),
    followedSeat: signal(),
    fight: createFightModel(),
    boss: createBossModel(),
    actions,
  };
}
