import { Callbacks } from '@colyseus/sdk';
import { Listeners } from '#client/hud/game/listeners.ts';
import { type Plan, type Slot, slotCenter, unpackPlan } from '#shared/build/grid.ts';
import { damageShare } from '#shared/build/upkeep.ts';
import { PROPS } from '#shared/content/props.ts';
import type { EventOf } from '#shared/net/events.ts';
import type { PieceState } from '#shared/net/state.ts';
import { propSolid } from '#shared/world/fixtures.ts';
import type { PropSpot } from '#shared/world/level.ts';
import type { CameraShake } from './camera-shake.ts';
import { isLeavingLevel, type PlayContext } from './context.ts';

const SHAKE = { broken: 0.55, collapsed: 0.8, dismantled: 0 } as const;
/** A collapse of hundreds raises dust from this many of its pieces. */
const MAX_DUST_CLOUDS = 24;
/** The event that tells how a piece went follows the patch that removes it, and none comes when a run is replaced. */
const FATE_WAIT_MS = 150;

/** Keeps the drawn fort and props, and their sounds, in step with the schema and with this player's pending pieces. */
export class FortMirror {
  private pending = new Set<Slot>();
  /** What is there on joining appears without a sound. */
  private live = false;
  private readonly props: readonly PropSpot[];
  private readonly listeners = new Listeners();

  constructor(
    private readonly context: PlayContext,
    private readonly shake: CameraShake,
  ) {
    const { session } = context;
    const callbacks = Callbacks.get(session.room);
    this.props = session.site.level.props;
    session.state.props.forEach((health, index) => this.showProp(index, health));
    this.listeners.follow(session, [
      callbacks.onAdd('pieces', (piece) => {
        this.pieceAdded(piece);
        const did = (action: 'hit' | 'raised'): void => this.pieceDid(unpackPlan(piece.plan), action);
        this.listeners.follow(piece, [
          callbacks.onChange(piece, () => this.showPiece(piece)),
          callbacks.listen(piece, 'hits', () => did('hit'), false),
          callbacks.listen(piece, 'raisedPercent', (percent) => percent === 100 && did('raised'), false),
        ]);
      }),
      callbacks.onRemove('pieces', (piece, key) => {
        this.listeners.unfollow(piece);
        setTimeout(() => this.tidy(Number(key)), FATE_WAIT_MS);
      }),
      callbacks.onChange('props', (index, health) => this.propChanged(index, health)),
      session.on('pending', () => this.showPending()),
      session.on('event', (event) => {
        if (event.type === 'piecesGone') this.piecesGone(event);
        else if (event.type === 'pieceWorked') this.pieceWorked(event.slot);
      }),
    ]);
    this.live = true;
  }

  dispose(): void {
    const { scene } = this.context;
    this.live = false;
    this.listeners.dispose();
    scene.fort.clear();
    for (const index of this.props.keys()) scene.props?.set(index, 1);
  }

  private showPiece(piece: PieceState): void {
    const plan = unpackPlan(piece.plan);
    if (!plan) return;
    const raised = piece.raisedPercent / 100;
    this.context.scene.fort.set(plan, { raised, health: 1 - damageShare({ plan, health: piece.health, raised }) });
  }

  private pieceAdded(piece: PieceState): void {
    const { session, scene } = this.context;
    this.showPiece(piece);
    if (!this.live || piece.builder === session.me.seat) return;
    this.pieceDid(unpackPlan(piece.plan), 'place');
    scene.heroes.play(piece.builder, 'build');
  }

  private pieceDid(plan: Plan | undefined, action: 'place' | 'raised' | 'hit'): void {
    if (!plan || !this.live) return;
    this.context.audio.material(plan.material, action, slotCenter(plan.slot));
    if (action === 'place') this.context.scene.effects.burst('build', slotCenter(plan.slot));
    if (action === 'hit') this.context.scene.fort.hit(plan.slot);
  }

  /** Draws what a slot holds now, taking away without fuss whatever it no longer does. */
  private tidy(slot: Slot): void {
    if (!this.live) return;
    const piece = this.context.session.state.pieces.get(String(slot));
    if (piece) this.showPiece(piece);
    else if (!this.pending.has(slot)) this.context.scene.fort.remove(slot, 'undone');
  }

  private showPending(): void {
    const { session, scene } = this.context;
    const before = this.pending;
    this.pending = new Set(session.pending.map((plan) => plan.slot));
    for (const slot of before) this.tidy(slot);
    for (const plan of session.pending) {
      if (before.has(plan.slot)) continue;
      scene.fort.set(plan, { raised: 0, health: 1 });
      this.pieceDid(plan, 'place');
    }
  }

  private piecesGone({ fate, plans }: EventOf<'piecesGone'>): void {
    const { scene, audio } = this.context;
    for (const [index, plan] of plans.flatMap((packed) => unpackPlan(packed) ?? []).entries()) {
      const at = slotCenter(plan.slot);
      scene.fort.remove(plan.slot, fate);
      this.tidy(plan.slot);
      audio.material(plan.material, fate === 'collapsed' ? 'collapse' : 'break', at);
      this.shake.add(SHAKE[fate], at);
      if (index < MAX_DUST_CLOUDS) scene.effects.burst(fate === 'collapsed' ? 'collapse' : plan.material, at);
    }
  }

  private pieceWorked(slot: Slot): void {
    const { session, scene, audio } = this.context;
    const plan = session.site.fort.get(slot);
    if (!plan) return;
    scene.effects.burst('repair', slotCenter(slot));
    audio.material(plan.material, 'repair', slotCenter(slot));
  }

  private showProp(index: number, health: number): void {
    this.context.scene.props?.set(index, health / PROPS[this.props[index].kind].health);
  }

  private propChanged(index: number, health: number): void {
    const { session, scene, audio } = this.context;
    if (isLeavingLevel(session)) return;
    const spot = this.props[index];
    const { material, health: whole } = PROPS[spot.kind];
    const { center } = propSolid(spot);
    this.showProp(index, health);
    if (health === whole) return;
    scene.props?.hit(index);
    scene.effects.burst(material, center);
    audio.material(material, health === 0 ? 'break' : 'hit', center);
  }
}
