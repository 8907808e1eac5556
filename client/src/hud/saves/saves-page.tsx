import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import { CarefulButton } from '#client/hud/menus/menu-parts.tsx';
import { Dialog } from '#client/hud/widgets/dialog.tsx';
import { describeAge, describeFort, describeSave } from './save-words.ts';
import { UnclaimedHeroes } from './unclaimed-heroes.tsx';
import './saves.css';

/** For the leader, and no stand-in, once there is a dawn to go back to or a hero to hand out. */
export function SavesButton(): JSX.Element | null {
  const { watch, saves } = useGame();
  const isOpen = useSignal(false);
  const close = (): void => void (isOpen.value = false);
  const { dawns, heroes } = saves.shelf.value;
  if (watch.me.value.role !== 'leader' || dawns.length + heroes.length === 0) return null;
  const title = heroes.length === 0 ? 'Go back to a dawn' : dawns.length === 0 ? 'Hand out heroes' : 'Dawns and heroes';
  return (
    <>
      <button type="button" aria-haspopup="dialog" data-testid="saves" onClick={() => (isOpen.value = true)}>
        {title}
      </button>
      {isOpen.value && (
        <Dialog title={title} look="saves-page" onClose={close}>
          {dawns.length > 0 && <Dawns onChosen={close} />}
          <UnclaimedHeroes />
        </Dialog>
      )}
    </>
  );
}

function Dawns({ onChosen }: { onChosen: () => void }): JSX.Element {
  const { saves } = useGame();
  const goBack = (name: string): void => {
    saves.send({ type: 'goBack', name });
    onChosen();
  };
  return (
    <section class="save-list" data-testid="dawns">
      <h3 class="caption">The last dawns</h3>
      <ul>
        {saves.shelf.value.dawns.map((dawn) => (
          <li key={dawn.name}>
            <strong>{describeSave(dawn)}</strong>
            <span class="muted">
              {describeFort(dawn)} · {describeAge(dawn.savedAtMs)}
            </span>
            <CarefulButton label="Go back" question="For everyone?" onConfirm={() => goBack(dawn.name)} />
          </li>
        ))}
      </ul>
      <p class="muted">The fort, the Nexus and every purse go back to how they were. Bans stay.</p>
    </section>
  );
}
