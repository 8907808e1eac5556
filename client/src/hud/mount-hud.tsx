import { computed, effect, signal, untracked } from '@preact/signals';
import { render } from 'preact';
import type { Controls } from '#client/input/controls.ts';
import { settings } from '#client/settings/settings.ts';
import { HudContext } from './context.ts';
import { Game } from './game/game.ts';
import type { HudActions, HudModel } from './hud-model.ts';
import { WorldOverlay } from './overlay/world-overlay.ts';
import { Screens } from './screens/screens.tsx';
import './styles/base.css';
import './styles/widgets.css';
import './styles/screens.css';
import './styles/menus.css';
import './styles/report.css';
import './styles/bots.css';
import './styles/play.css';
import './styles/messages.css';
import './styles/course.css';
import './styles/fight.css';
import './styles/gamepad.css';

const CLICKABLE = 'button:enabled, label:has(input:is([type=radio], [type=checkbox]):enabled)';

/**
 * Replaces what `root` (`#hud`, which lies over `canvas#scene`) holds with the HUD. The app draws the returned overlay
 * after each rendered frame. The HUD asks for the pointer lock and handles the keys of the chat, the map, the skill menu
 * and the inventory; every other action is the app's.
 */
export function mountHud(root: HTMLElement, model: HudModel, controls: Controls): WorldOverlay {
  const game = signal<Game>();
  effect(() => {
    const session = model.session.value;
    const next = untracked(() => session && new Game(session));
    game.value = next;
    return () => next?.dispose();
  });

  root.replaceChildren();
  const inView = computed(() => {
    const isCovered = model.intro.value || model.loading.value || model.editor.value === 'open';
    return model.screen.value.kind === 'playing' && !isCovered ? game.value : undefined;
  });
  const overlay = new WorldOverlay(root, inView, model);
  const page = root.appendChild(Object.assign(document.createElement('div'), { className: 'hud' }));

  const scale = computed(() => settings.value.interfaceScale);
  scale.subscribe((value) => {
    document.documentElement.style.setProperty('--interface-scale', String(value));
    overlay.fit();
  });
  window.addEventListener('resize', () => overlay.fit());
  effect(() => void root.classList.toggle('still', settings.value.reducedMotion));
  effect(() => void root.classList.toggle('on-pad', controls.onPad.value));
  addMenuSounds(page, model.actions);

  render(
    <HudContext.Provider value={{ model, controls }}>
      <Screens game={game} />
    </HudContext.Provider>,
    page,
  );
  return overlay;
}

function addMenuSounds(page: HTMLElement, actions: HudActions): void {
  const clickable = (target: EventTarget | null): Element | null =>
    target instanceof Element ? target.closest(CLICKABLE) : null;
  page.addEventListener('change', () => actions.sound('uiClick'));
  page.addEventListener('click', ({ target }) => {
    if (clickable(target) instanceof HTMLButtonElement) actions.sound('uiClick');
  });
  page.addEventListener('pointerover', ({ target, relatedTarget }) => {
    const entered = clickable(target);
    if (entered && entered !== clickable(relatedTarget)) actions.sound('uiHover');
  });
}
