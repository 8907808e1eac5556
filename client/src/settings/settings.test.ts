import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { DEFAULT_BINDINGS } from '#client/input/actions.ts';
import { DEFAULT_PAD_BINDINGS } from '#client/input/gamepad/pad-layout.ts';

function storageHolding(text: string | null) {
  return { getItem: () => text, setItem: (_key: string, value: string) => void (text = value) };
}

async function openPage(storage: object, prefersStillness = false) {
  vi.resetModules();
  vi.stubGlobal('window', { localStorage: storage });
  vi.stubGlobal('matchMedia', () => ({ matches: prefersStillness }));
  return import('./settings.ts');
}

const DEFAULTS = {
  name: '',
  bindings: DEFAULT_BINDINGS,
  padBindings: DEFAULT_PAD_BINDINGS,
  skillBar: ['curseBlast', 'rupture', 'fear', 'curseArmour', 'dash'],
  keyLabels: {},
  sensitivity: 1,
  invert: false,
  fieldOfView: 54,
  volumes: { master: 0.8, music: 0.6, effects: 1 },
  graphics: 'auto',
  interfaceScale: 1,
  reducedMotion: false,
};

afterEach(() => void vi.unstubAllGlobals());

it.each([null, '', '{', 'null', '[]', '7', '{"bindings":3,"volumes":[]}'])('gives defaults for %s', async (text) => {
  expect((await openPage(storageHolding(text))).settings.value).toEqual(DEFAULTS);
});

it('keeps changes for the next visit', async () => {
  const storage = storageHolding(null);
  const change = { name: 'Kaede', fieldOfView: 70, bindings: { ...DEFAULT_BINDINGS, jump: ['Mouse3', ''] as const } };
  (await openPage(storage)).updateSettings(change);
  expect((await openPage(storage)).settings.value).toEqual({ ...DEFAULTS, ...change });
});

it('drops only the values that are wrong', async () => {
  const stored = {
    name: 'Ryo',
    fieldOfView: 900,
    volumes: { master: -1, music: 0.1 },
    bindings: { jump: ['ControlLeft', ''], map: ['Tab', ''] },
  };
  expect((await openPage(storageHolding(JSON.stringify(stored)))).settings.value).toEqual({
    ...DEFAULTS,
    name: 'Ryo',
    volumes: { ...DEFAULTS.volumes, music: 0.1 },
    bindings: { ...DEFAULT_BINDINGS, map: ['Tab', ''], inventory: ['', ''] },
  });
});

it('gives a new action its default control, unless the player has put that to another use', async () => {
  const { wire: _wire, crystal: _crystal, ...older } = { ...DEFAULT_BINDINGS, map: ['KeyX', ''] };
  const { bindings } = (await openPage(storageHolding(JSON.stringify({ bindings: older })))).settings.value;
  expect(bindings).toEqual({ ...older, wire: ['Mouse2', ''], crystal: ['', ''] });
});

it('keeps the action bar, less any skill that the game no longer has', async () => {
  const stored = { skillBar: ['dash', null, 'teleport', 'cursedClaw', 7] };
  const { skillBar } = (await openPage(storageHolding(JSON.stringify(stored)))).settings.value;
  expect(skillBar).toEqual(['dash', null, null, 'cursedClaw', null]);
});

it('works for the visit when storage is blocked', async () => {
  const refuse = () => {
    throw new Error('SecurityError');
  };
  const { settings, updateSettings } = await openPage({ getItem: refuse, setItem: refuse });
  updateSettings({ invert: true });
  expect(settings.value).toEqual({ ...DEFAULTS, invert: true });
});

it('follows the system on motion until the player chooses', async () => {
  expect((await openPage(storageHolding(null), true)).settings.value.reducedMotion).toBe(true);
  expect((await openPage(storageHolding('{"reducedMotion":false}'), true)).settings.value.reducedMotion).toBe(false);
});

it('holds usable values whatever it is given', async () => {
  const { settings, updateSettings, RANGES } = await openPage(storageHolding(null));
  const junk = fc.dictionary(fc.constantFrom(...Object.keys(DEFAULTS)), fc.oneof(fc.jsonValue(), fc.double()));
  const property = fc.property(junk, (change) => {
    updateSettings(change);
    for (const name of ['sensitivity', 'fieldOfView', 'interfaceScale'] as const) {
      expect(settings.value[name]).toBeGreaterThanOrEqual(RANGES[name].min);
      expect(settings.value[name]).toBeLessThanOrEqual(RANGES[name].max);
    }
    expect(settings.value.bindings).toEqual(DEFAULT_BINDINGS);
    expect(settings.value.name).toBeTypeOf('string');
  });
  fc.assert(property, { seed: 1 });
});
