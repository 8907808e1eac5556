import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { STAGES } from '#shared/content/stages.ts';
import { useHud } from '#client/hud/context.ts';
import type { Loading } from '#client/hud/hud-model.ts';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { focusOnMount } from '#client/hud/widgets/focus.ts';

/** Takes over from the same picture in `index.html`, which also holds its styles. */
export function LoadingScreen({ progress, label, stage }: Loading): JSX.Element {
  return (
    <main class="splash" data-testid="loading">
      <h1 class="logo">{stage ? STAGES[stage].name : 'Duskhold'}</h1>
      {stage && <p class="splash-blurb">{STAGES[stage].blurb}</p>}
      <Bar look="progress" label="Loading" value={Math.round(progress * 100)} max={100} />
      <p role="status">{label}</p>
    </main>
  );
}

export function FatalScreen({ message }: { message: string }): JSX.Element {
  const { controls } = useHud();
  useEffect(() => controls.releaseLock(), [controls]);
  return (
    <main class="splash" data-testid="fatal">
      <h1 class="logo">Duskhold</h1>
      <p role="alert">{message}</p>
      <button type="button" class="primary" ref={focusOnMount} onClick={() => location.reload()}>
        Reload
      </button>
    </main>
  );
}
