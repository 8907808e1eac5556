import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useGame, useHud } from '#client/hud/context.ts';
import { canLead } from '#client/hud/game/views.ts';
import { Gathering } from '#client/hud/saves/save-notices.tsx';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { focusOnMount } from '#client/hud/widgets/focus.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';

export function DownScreen(): JSX.Element {
  const { me, players } = useGame().watch;
  const { revivePercent, returnSeconds } = me.value;
  const help = players.value.length > 1 ? 'A teammate can revive you. Otherwise you' : 'You';
  return (
    <div class="ribbon down-screen" data-testid="down">
      <Icon name="down" />
      <div role="alert">
        <h2>You are down</h2>
      </div>
      <p>{revivePercent > 0 ? 'Being revived…' : `${help} return in ${returnSeconds} s`}</p>
      {revivePercent > 0 && <Bar look="progress" label="Revival" value={revivePercent} max={100} />}
    </div>
  );
}

/** Says why the world has stopped. */
export function Interruption(): JSX.Element | null {
  const { controls } = useHud();
  const { watch, saves } = useGame();
  const isPaused = useComputed(() => watch.run.value.paused).value;
  const isLeader = useComputed(() => canLead(watch.me.value)).value;
  if (watch.status.value.kind === 'reconnecting') {
    return (
      <div class="ribbon interruption" role="alert" data-testid="reconnecting">
        <h2>Reconnecting…</h2>
        <p>Your seat is being held for you</p>
      </div>
    );
  }
  if (!isPaused) return null;
  if (saves.shelf.value.isFresh && !controls.locked.value) return <Gathering />;
  return (
    <div class="ribbon interruption" role="status" data-testid="paused">
      <h2>Paused</h2>
      <p>{isLeader ? 'Unpause from the menu' : 'The leader has paused the game'}</p>
    </div>
  );
}

export function Disconnected({ message }: { message: string }): JSX.Element {
  const { model, controls } = useHud();
  useEffect(() => controls.releaseLock(), [controls]);
  return (
    <main class="curtain" data-testid="disconnected">
      <Icon name="away" />
      <h1>Disconnected</h1>
      <p role="alert">{message}</p>
      <button type="button" class="primary" ref={focusOnMount} onClick={() => model.actions.leave()}>
        Back to the title
      </button>
    </main>
  );
}
