import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { GameContext, useHud } from '#client/hud/context.ts';
import type { Game } from '#client/hud/game/game.ts';
import { PlayScreen } from '#client/hud/play/play-screen.tsx';
import { PadKeyboard } from '#client/hud/widgets/pad-keyboard.tsx';
import { FatalScreen, LoadingScreen } from './splash.tsx';
import { TitleScreen } from './title-screen.tsx';

interface ScreensProps {
  readonly game: ReadonlySignal<Game | undefined>;
}

export function Screens({ game }: ScreensProps): JSX.Element {
  const notice = useHud().model.notice.value;
  const [fault] = useErrorBoundary((error) => reportError(error));
  return (
    <>
      {fault ? <FatalScreen message="Something went wrong in the interface." /> : <CurrentScreen game={game} />}
      <PadKeyboard />
      {notice && (
        <p class="page-notice" role="alert" data-testid="notice">
          {notice}
        </p>
      )}
    </>
  );
}

function CurrentScreen({ game }: ScreensProps): ComponentChildren {
  const { model } = useHud();
  const screen = model.screen.value;
  const loading = model.loading.value;
  if (loading && screen.kind !== 'fatal') return <LoadingScreen {...loading} />;
  switch (screen.kind) {
    case 'fatal':
      return <FatalScreen message={screen.message} />;
    case 'title':
    case 'connecting':
      return <TitleScreen isConnecting={screen.kind === 'connecting'} />;
    case 'playing':
      return (
        game.value && (
          <GameContext.Provider key={game.value} value={game.value}>
            <PlayScreen />
          </GameContext.Provider>
        )
      );
  }
}
