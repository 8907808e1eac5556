import type { JSX } from 'preact';
import type { GameListing } from '#shared/net/saves.ts';
import { useLookUp } from './look-up.ts';
import { describeAge, describeSave } from './save-words.ts';
import './saves.css';

/** The games that this browser has played in and can go on with. With none, it takes no room. */
export function SavedGames({ onPick }: { onPick: (code: string) => void }): JSX.Element | null {
  const games = useLookUp<GameListing[]>('saves');
  if (!games?.length) return null;
  return (
    <section class="room-list saved-games" aria-label="Saved games" data-testid="saved-games">
      <h2 class="caption">Continue</h2>
      <ul>
        {games.map((game) => (
          <li key={game.code}>
            <button type="button" onClick={() => onPick(game.code)}>
              <strong>{describeSave(game)}</strong>
              <span class="muted">{describeAge(game.savedAtMs)}</span>
              <bdi class="name muted">
                {[game.campaign && 'Campaign', game.names.join(', ')].filter(Boolean).join(' · ')}
              </bdi>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
