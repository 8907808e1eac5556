import type { JSX } from 'preact';
import { clamp } from '#shared/core/math.ts';

const LOW_SHARE = 0.35;

interface BarProps {
  readonly look: 'health' | 'energy' | 'teammate' | 'nexus' | 'progress' | 'target';
  readonly label: string;
  readonly value: number;
  readonly max: number;
}

export function Bar({ look, label, value, max }: BarProps): JSX.Element {
  const share = clamp(value / max, 0, 1);
  return (
    <div
      class={`bar bar-${look}`}
      data-low={share < LOW_SHARE}
      style={{ '--share': share }}
      role={look === 'progress' ? 'progressbar' : 'meter'}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
    >
      <i class="bar-loss" />
      <i class="bar-fill" />
    </div>
  );
}
