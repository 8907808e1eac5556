import type { ComponentChildren, JSX } from 'preact';
import type { Action } from '#client/input/actions.ts';
import type { IconName } from '#client/hud/icons.ts';
import { Icon } from './icon.tsx';
import { Key } from './key.tsx';

interface SlotProps {
  readonly icon: IconName;
  readonly name: string;
  readonly action: Action;
  readonly isChosen?: boolean;
  /** The figure in its corner: a price, or how many are left. */
  readonly cost?: number;
  readonly isShort?: boolean;
  /** A press would do something now. */
  readonly isReady?: boolean;
  /** It stands a little off from the slots before it. */
  readonly isApart?: boolean;
  readonly children?: ComponentChildren;
}

export function Slot(props: SlotProps): JSX.Element {
  const { icon, name, action, isChosen = false, cost, isShort, isReady, isApart, children } = props;
  return (
    <li
      class="slot"
      aria-current={isChosen}
      data-short={isShort}
      data-ready={isReady}
      data-apart={isApart}
      data-testid={`slot-${action}`}
    >
      <Key action={action} />
      <Icon name={icon} label={name} />
      <span class="slot-cost">{cost}</span>
      {children}
    </li>
  );
}
