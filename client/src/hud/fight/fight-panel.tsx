import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Heading, steerFocus } from '#client/input/menu-steering.ts';
import { settings } from '#client/settings/settings.ts';
import { useHud } from '#client/hud/context.ts';
import { Key } from '#client/hud/widgets/key.tsx';
import type { Panel } from './fight-model.ts';

const PANELS: readonly Panel[] = ['skills', 'inventory'];
const ARROWS: Readonly<Partial<Record<string, Heading>>> = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
};

/** Opens each of these panels by its key, and shuts any once the game has the controls again. */
export function usePanelKeys(hasSkills: boolean, hasInventory: boolean): void {
  const { model, controls } = useHud();
  useLayoutEffect(() => {
    const { panel, carried } = model.fight;
    const isOffered = { skills: hasSkills, inventory: hasInventory };
    const open = (which: Panel): void => {
      panel.value = which;
      controls.releaseLock();
    };
    const shut = (): void => (panel.value = carried.value = undefined);
    const stops = [
      ...PANELS.filter((which) => isOffered[which]).map((which) => controls.onPress(which, () => open(which))),
      controls.locked.subscribe((isLocked) => isLocked && shut()),
      shut,
    ];
    return () => stops.forEach((stop) => stop());
  }, [model, controls, hasSkills, hasInventory]);
}

interface FightPanelProps {
  readonly panel: Panel;
  readonly title: string;
  readonly help: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A page over the running game, with the pointer free. It is no dialog, since the action bar must stay in reach. */
export function FightPanel({ panel, title, help, children }: FightPanelProps): JSX.Element {
  const { model, controls } = useHud();
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Tab is the inventory's own key. It shuts the page, until the arrows or Shift show that the keyboard is steering.
    let isSteering = false;
    const keyDown = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.altKey || event.metaKey) return;
      const heading = ARROWS[event.code];
      isSteering ||= !event.repeat && (heading !== undefined || event.shiftKey);
      const isOwnKey = settings.peek().bindings[panel].includes(event.code) && !(event.code === 'Tab' && isSteering);
      if (!heading && !isOwnKey && event.code !== 'Escape') return;
      event.preventDefault();
      if (heading) return steerFocus(heading);
      if (event.repeat) return;
      // Not every browser grants the lock for Escape, and then the menu is the place to be.
      if (!isOwnKey) model.fight.panel.value = undefined;
      controls.requestLock();
    };
    const first = controls.onPad.peek() ? page.current?.querySelector('button') : page.current;
    first?.focus({ preventScroll: true });
    window.addEventListener('keydown', keyDown);
    return () => window.removeEventListener('keydown', keyDown);
  }, [model, controls, panel]);

  const resume = (): void => controls.requestLock();
  return (
    <>
      <button type="button" class="resume-prompt" tabIndex={-1} aria-hidden data-testid="resume" onClick={resume} />
      <section ref={page} class="panel fight-panel" tabIndex={-1} aria-label={title} data-testid={panel}>
        <h2>{title}</h2>
        {children}
        <footer>
          <p class="muted" role="status">
            {help}
          </p>
          <button type="button" onClick={resume}>
            {controls.onPad.value ? <kbd>B</kbd> : <Key action={panel} />} Close
          </button>
        </footer>
      </section>
    </>
  );
}
