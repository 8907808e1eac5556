import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { ActionState } from './action-state.ts';
import { ACTION_IDS, DEFAULT_BINDINGS, isBindable, rebind } from './actions.ts';

describe('bindings', () => {
  it('swaps two actions when one takes the key of the other', () => {
    const bindings = rebind(DEFAULT_BINDINGS, 'jump', 0, 'KeyF');
    expect([bindings.jump[0], bindings.use[0]]).toEqual(['KeyF', 'Space']);
  });

  it('lets the wire and the material part, and share a control again', () => {
    const parted = rebind(DEFAULT_BINDINGS, 'wire', 0, 'KeyP');
    expect([parted.wire[0], parted.material[0]]).toEqual(['KeyP', 'Mouse2']);
    const joined = rebind(parted, 'material', 0, 'KeyP');
    expect([joined.wire[0], joined.material[0]]).toEqual(['KeyP', 'KeyP']);
  });

  it('moves both jobs of a shared control in a swap', () => {
    for (const bindings of [
      rebind(DEFAULT_BINDINGS, 'wire', 0, 'KeyF'),
      rebind(DEFAULT_BINDINGS, 'use', 0, 'Mouse2'),
    ]) {
      expect([bindings.wire[0], bindings.material[0], bindings.use[0]]).toEqual(['KeyF', 'KeyF', 'Mouse2']);
    }
  });

  it('never lets one control do any other two things', () => {
    const code = fc.constantFrom('', 'KeyP', 'Mouse4', ...Object.values(DEFAULT_BINDINGS).flat());
    const changes = fc.array(fc.tuple(fc.constantFrom(...ACTION_IDS), fc.constantFrom(0, 1), code));
    const property = fc.property(changes, (list) => {
      const bindings = list.reduce((each, change) => rebind(each, ...change), DEFAULT_BINDINGS);
      for (const each of new Set(Object.values(bindings).flat().filter(Boolean))) {
        const jobs = ACTION_IDS.flatMap((action) => bindings[action].filter((held) => held === each).map(() => action));
        if (jobs.length > 1) expect(['wire,material', 'swap,rotate']).toContain(jobs.join());
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it('leaves the keys of the browser alone', () => {
    expect(['Escape', 'ControlLeft', 'AltRight', 'MetaLeft', 'F5', 'F11', ''].filter(isBindable)).toEqual([]);
    expect(['Tab', 'Mouse3', 'WheelUp', 'F1', 'Semicolon'].every(isBindable)).toBe(true);
  });
});

describe('action state', () => {
  function setUp() {
    const page = { bindings: DEFAULT_BINDINGS };
    const state = new ActionState(() => page.bindings);
    state.useSets(['movement']);
    return { page, state };
  }

  it('keeps a tap between two steps for the next one', () => {
    const { state } = setUp();
    state.press('Space');
    state.release('Space');
    expect(state.held('jump')).toBe(true);
    state.endStep();
    expect(state.held('jump')).toBe(false);
  });

  it('treats two keys for one action as one press', () => {
    const { state } = setUp();
    const heard: string[] = [];
    state.on('press', 'forward', () => heard.push('press'));
    state.on('release', 'forward', () => heard.push('release'));
    state.press('KeyW');
    state.press('ArrowUp');
    state.release('KeyW');
    state.endStep();
    expect(state.held('forward')).toBe(true);
    state.release('ArrowUp');
    expect(heard).toEqual(['press', 'release']);
  });

  it('hears only the sets in use, and only while subscribed', () => {
    const { state } = setUp();
    const listener = vi.fn();
    const stop = state.on('press', 'build', listener);
    const tap = () => [state.press('KeyB'), state.release('KeyB')];
    tap();
    state.useSets(['building']);
    tap();
    stop();
    tap();
    expect(listener).toHaveBeenCalledOnce();
  });

  it('lets go of everything at once, and of a key that was rebound while down', () => {
    const { state, page } = setUp();
    state.press('KeyW');
    page.bindings = rebind(DEFAULT_BINDINGS, 'forward', 0, 'KeyI');
    state.release('KeyW');
    state.endStep();
    expect(state.held('forward')).toBe(false);
    state.press('KeyA');
    state.releaseAll();
    expect(state.held('left')).toBe(false);
  });
});
