import type { BindingSetId } from '#shared/content/stages.ts';
import { type Action, ACTION_IDS, ACTIONS, type Bindings, type InputCode } from './actions.ts';

type Edge = 'press' | 'release';

interface Subscription {
  readonly edge: Edge;
  readonly action: Action;
  readonly listener: () => void;
}

/** Turns physical controls going down and up into actions. It knows no device and no DOM. */
export class ActionState {
  private sets: readonly BindingSetId[] = [];
  /** Remembers what each control meant when it went down, so that rebinding cannot leave an action stuck. */
  private readonly down = new Map<InputCode, readonly Action[]>();
  private readonly tapped = new Set<Action>();
  private readonly subscriptions = new Set<Subscription>();

  /** `bindings` gives those of the device that a control is on. */
  constructor(private readonly bindings: (code: InputCode) => Bindings) {}

  useSets(sets: readonly BindingSetId[]): void {
    this.releaseAll();
    this.sets = sets;
  }

  actionsOf(code: InputCode): Action[] {
    const bindings = this.bindings(code);
    return ACTION_IDS.filter((action) => this.sets.includes(ACTIONS[action].set) && bindings[action].includes(code));
  }

  press(code: InputCode): void {
    if (this.down.has(code)) return;
    const actions = this.actionsOf(code);
    const begun = actions.filter((action) => !this.isDown(action));
    this.down.set(code, actions);
    for (const action of begun) {
      this.tapped.add(action);
      this.emit('press', action);
    }
  }

  release(code: InputCode): void {
    const actions = this.down.get(code) ?? [];
    this.down.delete(code);
    for (const action of actions) if (!this.isDown(action)) this.emit('release', action);
  }

  releaseAll(): void {
    for (const code of this.down.keys()) this.release(code);
    this.tapped.clear();
  }

  held(action: Action): boolean {
    return this.tapped.has(action) || this.isDown(action);
  }

  endStep(): void {
    this.tapped.clear();
  }

  on(edge: Edge, action: Action, listener: () => void): () => void {
    const subscription = { edge, action, listener };
    this.subscriptions.add(subscription);
    return () => void this.subscriptions.delete(subscription);
  }

  private isDown(action: Action): boolean {
    for (const actions of this.down.values()) if (actions.includes(action)) return true;
    return false;
  }

  private emit(edge: Edge, action: Action): void {
    const due = [...this.subscriptions].filter((each) => each.edge === edge && each.action === action);
    for (const { listener } of due) listener();
  }
}
