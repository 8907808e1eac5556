import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { settings } from '#client/settings/settings.ts';
import type { BindingSetId } from '#shared/content/stages.ts';
import { length2 } from '#shared/core/math.ts';
import { ActionState } from './action-state.ts';
import { type Action, mouseCode, wheelCode } from './actions.ts';
import { padLabel } from './gamepad/pad-layout.ts';
import { Pad } from './gamepad/pad.ts';
import { codeLabel, learnFromKey, learnFromLayout } from './key-labels.ts';
import { MouseMotion, RADIANS_PER_PIXEL } from './mouse-motion.ts';

const FIRST_THUMB_BUTTON = 3;
/** A touchpad reports one stroke as dozens of small turns. Those within this time of a counted one are the same notch. */
const WHEEL_NOTCH_MS = 120;

/**
 * The keyboard, mouse and gamepad, as actions. They reach the game only while it has the lock and no text field has the
 * focus; at any other time they belong to the menus, which also ask for the lock.
 */
export class Controls {
  private readonly isLocked: Signal<boolean> = signal(false);
  /** True only once the browser has really granted the pointer lock, unless a gamepad asked, which needs none. */
  readonly locked: ReadonlySignal<boolean> = this.isLocked;
  private readonly isOnPad: Signal<boolean> = signal(false);
  /** Whether a gamepad was touched more lately than the keys and the mouse buttons. */
  readonly onPad: ReadonlySignal<boolean> = this.isOnPad;

  private readonly actions = new ActionState((code) => settings.peek()[padLabel(code) ? 'padBindings' : 'bindings']);
  readonly pad: Pad = new Pad({
    actions: this.actions,
    isPlaying: () => this.locked.peek(),
    openMenu: () => this.releaseLock(),
    touched: () => (this.isOnPad.value = true),
  });
  private readonly motion = new MouseMotion();
  private lastNotchMs = -Infinity;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const releaseAll = (): void => this.actions.releaseAll();
    window.addEventListener('keydown', (event) => this.keyDown(event));
    window.addEventListener('keyup', (event) => this.actions.release(event.code));
    window.addEventListener('mousedown', (event) => this.mouseDown(event));
    window.addEventListener('mouseup', (event) => this.mouseUp(event));
    window.addEventListener('mousemove', (event) => this.mouseMove(event));
    window.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    window.addEventListener('contextmenu', suppressContextMenu);
    // The key-up of a key that was held at any of these moments goes elsewhere, or never comes.
    window.addEventListener('blur', releaseAll);
    window.addEventListener('focusin', (event) => this.focusMoved(event));
    document.addEventListener('visibilitychange', releaseAll);
    document.addEventListener('pointerlockchange', () => this.setLocked(this.hasPointer));
    void learnFromLayout();
  }

  /** Only actions in these sets are heard. None is at first. */
  useBindingSets(sets: readonly BindingSetId[]): void {
    this.actions.useSets(sets);
  }

  /** Also true if the action was tapped since the last `endStep`, so that no press is lost between steps. */
  held(action: Action): boolean {
    return this.actions.held(action);
  }

  /** The way that the player wants to go, as the camera sees it. It is no longer than 1. */
  move(): { ahead: number; right: number } {
    const { x, y } = this.pad.move;
    if (x !== 0 || y !== 0) return { ahead: -y, right: x };
    const ahead = Number(this.held('forward')) - Number(this.held('back'));
    const right = Number(this.held('right')) - Number(this.held('left'));
    const size = length2(ahead, right) || 1;
    return { ahead: ahead / size, right: right / size };
  }

  endStep(): void {
    this.actions.endStep();
  }

  /** Returns the way to stop listening. */
  onPress(action: Action, listener: () => void): () => void {
    return this.actions.on('press', action, listener);
  }

  /** Returns the way to stop listening. */
  onRelease(action: Action, listener: () => void): () => void {
    return this.actions.on('release', action, listener);
  }

  /** Radians since the last call, to add to the camera's yaw and pitch (positive is up). */
  takeLook(): { yaw: number; pitch: number } {
    const { sensitivity, invert } = settings.peek();
    const pixels = this.motion.take();
    const stick = this.pad.takeLook(performance.now());
    const right = (pixels.x * RADIANS_PER_PIXEL + stick.x) * sensitivity;
    const down = (pixels.y * RADIANS_PER_PIXEL + stick.y) * sensitivity;
    return { yaw: -right, pitch: invert ? down : -down };
  }

  /** Call it straight from a click or a key press. A refusal only leaves `locked` false. */
  requestLock(): void {
    if (this.onPad.peek()) return this.setLocked(true);
    // Safari and older Firefox return nothing where Chromium returns a promise.
    Promise.resolve(this.canvas.requestPointerLock()).catch(() => undefined);
  }

  releaseLock(): void {
    if (this.hasPointer) document.exitPointerLock();
    else this.setLocked(false);
  }

  /** The name on the key or button that does this. A component that calls it follows rebinding. */
  label(action: Action): string {
    const code = settings.value[this.onPad.value ? 'padBindings' : 'bindings'][action].find((each) => each !== '');
    return code ? codeLabel(code) : 'Unbound';
  }

  private get hasPointer(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  private focusMoved(event: FocusEvent): void {
    this.actions.releaseAll();
    if (this.onPad.peek() && this.locked.peek()) this.pad.menus.typeIn(event.target);
  }

  private keyDown(event: KeyboardEvent): void {
    this.isOnPad.value = false;
    learnFromKey(event);
    if (!this.locked.peek() || isTyping(event)) return;
    if (event.code === 'Escape') return this.releaseLock();
    // macOS sends no key-up for anything released while Command is down.
    if (event.metaKey) return this.actions.releaseAll();
    if (event.ctrlKey || event.altKey) return;
    if (event.code === 'Tab' || this.actions.actionsOf(event.code).length > 0) event.preventDefault();
    if (!event.repeat) this.actions.press(event.code);
  }

  private mouseDown(event: MouseEvent): void {
    this.isOnPad.value = false;
    if (!this.locked.peek()) return;
    event.preventDefault();
    // The mouse takes over from a gamepad.
    if (!this.hasPointer) return this.requestLock();
    this.actions.press(mouseCode(event.button));
  }

  private mouseUp(event: MouseEvent): void {
    // Browsers go back or forward when a thumb button is let go.
    if (event.button >= FIRST_THUMB_BUTTON) event.preventDefault();
    this.actions.release(mouseCode(event.button));
  }

  private mouseMove(event: MouseEvent): void {
    if (this.hasPointer) this.motion.add(event.movementX, event.movementY, event.timeStamp);
  }

  private wheel(event: WheelEvent): void {
    if (!this.locked.peek()) return;
    // A sideways stroke on a touchpad would go back in history.
    event.preventDefault();
    if (event.deltaY === 0 || event.timeStamp - this.lastNotchMs < WHEEL_NOTCH_MS) return;
    this.lastNotchMs = event.timeStamp;
    this.actions.press(wheelCode(event.deltaY));
    this.actions.release(wheelCode(event.deltaY));
  }

  private setLocked(isLocked: boolean): void {
    // Chromium also fires the event on granting a lock that is already held, and held keys must outlast that.
    if (isLocked === this.isLocked.peek()) return;
    this.actions.releaseAll();
    this.motion.take();
    this.isLocked.value = isLocked;
  }
}

function suppressContextMenu(event: Event): void {
  if (!isTyping(event)) event.preventDefault();
}

function isTyping(event: Event): boolean {
  return event.target instanceof HTMLInputElement;
}
