import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '#client/settings/settings.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { Key } from '#client/hud/widgets/key.tsx';
import type { Showing } from './sign-reader.ts';
import { type Glyph, spell } from './sign-text.ts';

/** The cards of the signs that are being read. They wait while `isPaused`, as behind a menu. */
export function Signs({ isPaused }: { isPaused: boolean }): JSX.Element {
  const { controls } = useHud();
  const game = useGame();
  const showings = game.signs.value.showings.value;
  const cards = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    game.signCards = isPaused ? null : cards.current;
    return () => void (game.signCards = null);
  }, [game, isPaused]);
  return (
    <>
      <div ref={cards} class="signs" hidden={isPaused} aria-hidden>
        {showings.map((showing) => (
          <Card key={showing.sign.id} showing={showing} />
        ))}
      </div>
      {/* Whole sentences, since a screen reader would start again with each letter of a card. */}
      <div class="spoken" aria-live="polite" data-testid="signs-spoken">
        {showings.map(({ sign, glyphs }) => (
          <p key={sign.id}>{spell(glyphs, (action) => controls.label(action))}</p>
        ))}
      </div>
    </>
  );
}

function Card({ showing: { sign, glyphs, typed, presence } }: { showing: Showing }): JSX.Element {
  const { actions } = useHud().model;
  const count = settings.value.reducedMotion ? glyphs.length : typed.value;
  useEffect(() => actions.sound('signKey'), [actions, count]);
  // What is still to come holds its place unseen, so that no word jumps to another line.
  return (
    <p class="sign" data-testid="sign" data-sign={sign.id} style={{ '--presence': presence.value }}>
      <span data-testid="sign-typed">{lettersOf(glyphs.slice(0, count))}</span>
      <span class="sign-untyped">{lettersOf(glyphs.slice(count))}</span>
    </p>
  );
}

function lettersOf(glyphs: readonly Glyph[]): (string | JSX.Element)[] {
  return glyphs.map((glyph) => (typeof glyph === 'string' ? glyph : <Key action={glyph.action} />));
}
