import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';

const WARNINGS = { slow: 'Slow connection', stalling: 'Unsteady connection' } as const;

export function LinkWarning(): JSX.Element | null {
  const quality = useGame().watch.link.value;
  if (quality === 'good') return null;
  return (
    <p class="ribbon key-hint tone-danger" role="status" data-testid="link-warning">
      <Icon name="link" /> {WARNINGS[quality]}
    </p>
  );
}
