import type { ComponentChildren, JSX } from 'preact';
import type { Action } from '#client/input/actions.ts';
import { useHud } from '#client/hud/context.ts';

const MOVE_ACTIONS: readonly Action[] = ['forward', 'left', 'back', 'right'];

export function Key({ action }: { action: Action }): JSX.Element {
  return <kbd>{useHud().controls.label(action)}</kbd>;
}

export function KeyHint({ action, children }: { action: Action; children: ComponentChildren }): JSX.Element {
  return (
    <span class="key-hint">
      <Key action={action} /> {children}
    </span>
  );
}

export function MoveKeysHint({ children }: { children: ComponentChildren }): JSX.Element {
  const isOnPad = useHud().controls.onPad.value;
  return (
    <span class="key-hint">
      {isOnPad ? <kbd>Left stick</kbd> : MOVE_ACTIONS.map((action) => <Key key={action} action={action} />)} {children}
    </span>
  );
}
