import { type InputCode, isBindable, mouseCode, wheelCode } from './actions.ts';

const CLEARING_KEYS: ReadonlySet<string> = new Set(['Backspace', 'Delete']);

/**
 * Waits for the next key, mouse button or turn of the wheel, and keeps the page from reacting to it. `done` gets its
 * code, an empty one for Backspace or Delete, or undefined for Escape. Returns the way to stop waiting.
 */
export function captureControl(done: (code: InputCode | undefined) => void): () => void {
  const waiting = new AbortController();
  const options = { capture: true, signal: waiting.signal };
  let pressed: InputCode | undefined;

  const press = (event: Event, code: InputCode): void => {
    event.preventDefault();
    if (code === 'Escape' || isBindable(code)) pressed ??= code;
  };
  // Ending on the release lets the click that follows a press be swallowed too, or it would start another capture.
  const release = (event: Event, code: InputCode): void => {
    event.preventDefault();
    if (code !== pressed) return;
    setTimeout(() => {
      if (waiting.signal.aborted) return;
      waiting.abort();
      done(code === 'Escape' ? undefined : CLEARING_KEYS.has(code) ? '' : code);
    });
  };
  window.addEventListener(
    'keydown',
    (event) => (event.repeat ? event.preventDefault() : press(event, event.code)),
    options,
  );
  window.addEventListener('keyup', (event) => release(event, event.code), options);
  window.addEventListener('mousedown', (event) => press(event, mouseCode(event.button)), options);
  window.addEventListener('mouseup', (event) => release(event, mouseCode(event.button)), options);
  const turn = (event: WheelEvent): void => {
    if (event.deltaY !== 0) for (const edge of [press, release]) edge(event, wheelCode(event.deltaY));
  };
  window.addEventListener('wheel', turn, { ...options, passive: false });
  window.addEventListener('click', swallow, options);
  return () => waiting.abort();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
