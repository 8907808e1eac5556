import type { JSX } from 'preact';
import { ICON_SIZE, type IconName, iconPath } from '#client/hud/icons.ts';

/** An icon with no label is decoration, and hidden from screen readers. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} aria-hidden={!label}>
      {label && <title>{label}</title>}
      <path d={iconPath(name)} />
    </svg>
  );
}
