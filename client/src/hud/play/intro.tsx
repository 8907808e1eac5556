import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { settings } from '#client/settings/settings.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { Key } from '#client/hud/widgets/key.tsx';

export function Intro(): JSX.Element {
  const { model, controls } = useHud();
  const { name, blurb } = useGame().watch.stage.value;
  useLayoutEffect(() => {
    // Keys are not heard through `controls`, which is deaf to a guest whose pointer was free when the leader started.
    const listening = new AbortController();
    const skip = (): void => {
      model.intro.value = false;
      controls.requestLock();
    };
    const keyDown = (event: KeyboardEvent): void => {
      if (event.repeat || !settings.peek().bindings.jump.includes(event.code)) return;
      // Or the same press would also be the first jump.
      event.stopPropagation();
      skip();
    };
    window.addEventListener('keydown', keyDown, { capture: true, signal: listening.signal });
    window.addEventListener('click', skip, { signal: listening.signal });
    // A gamepad's button is neither a key nor a click.
    listening.signal.addEventListener('abort', controls.onPress('jump', skip));
    return () => listening.abort();
  }, [model, controls]);

  return (
    <div class="intro" data-testid="intro">
      <header>
        <h1>{name}</h1>
        <p>{blurb}</p>
      </header>
      <p class="key-hint intro-skip">
        Press <Key action="jump" /> to skip
      </p>
    </div>
  );
}
