import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useGame, useHud } from '#client/hud/context.ts';
import { actingLeader, canLead } from '#client/hud/game/views.ts';
import { focusOnMount } from '#client/hud/widgets/focus.ts';
import { UnclaimedHeroes } from './unclaimed-heroes.tsx';
import './saves.css';

/** Tells whoever leads that a save has failed, for as long as that lasts or until they wave it away. */
export function SaveTrouble(): JSX.Element | null {
  const { watch, saves } = useGame();
  const dismissed = useSignal('');
  const trouble = useComputed(() => (canLead(watch.me.value) ? saves.shelf.value.trouble : '')).value;
  if (!trouble) dismissed.value = '';
  if (!trouble || trouble === dismissed.value) return null;
  return (
    <p class="save-trouble" role="alert" data-testid="save-trouble">
      {trouble}
      <button type="button" aria-label="Dismiss" onClick={() => (dismissed.value = trouble)}>
        ×
      </button>
    </p>
  );
}

/** In place of the notice of a pause, while a run that has come from a save waits for its party. */
export function Gathering(): JSX.Element {
  const { controls } = useHud();
  const { session, watch } = useGame();
  const playOn = (): void => {
    session.send({ type: 'pause', paused: false });
    controls.requestLock();
  };
  return (
    <section class="panel gathering" aria-label="Saved game" data-testid="gathering">
      <h2>Gather your party</h2>
      <p class="muted">The saved game is loaded, and paused.</p>
      <UnclaimedHeroes />
      {canLead(watch.me.value) ? (
        <button type="button" class="primary" ref={focusOnMount} onClick={playOn}>
          Play on
        </button>
      ) : (
        <p class="waiting" role="status">
          Waiting for <bdi>{actingLeader(watch.players.value)?.name ?? 'the leader'}</bdi> to play on
        </p>
      )}
    </section>
  );
}
