import { type ReadonlySignal, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { type Bindings, completeBindings, DEFAULT_BINDINGS, isBindable, mapActions } from '#client/input/actions.ts';
import { DEFAULT_PAD_BINDINGS } from '#client/input/gamepad/pad-layout.ts';
import { ACTION_BAR_SLOTS, SKILL_IDS } from '#shared/content/skills.ts';
import { MAX_NAME_LENGTH } from '#shared/net/commands.ts';
import { keep, recall } from './browser-store.ts';
import { DEFAULT_SKILL_BAR, type SkillBar } from './skill-bar.ts';

export const GRAPHICS_CHOICES = ['auto', 'low', 'medium', 'high'] as const;
export type GraphicsChoice = (typeof GRAPHICS_CHOICES)[number];

export interface Settings {
  readonly name: string;
  readonly bindings: Bindings;
  readonly padBindings: Bindings;
  readonly skillBar: SkillBar;
  /** What this keyboard has been seen to print, by key code. */
  readonly keyLabels: Readonly<Record<string, string>>;
  /** A multiple of the standard turning rate. */
  readonly sensitivity: number;
  /** Moving the mouse up looks down. */
  readonly invert: boolean;
  /** Vertical, in degrees. */
  readonly fieldOfView: number;
  /** Each from 0 to 1. */
  readonly volumes: { readonly master: number; readonly music: number; readonly effects: number };
  readonly graphics: GraphicsChoice;
  readonly interfaceScale: number;
  readonly reducedMotion: boolean;
}

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

export const RANGES = {
  sensitivity: { min: 0.1, max: 4, step: 0.05 },
  fieldOfView: { min: 45, max: 90, step: 1 },
  volume: { min: 0, max: 1, step: 0.05 },
  interfaceScale: { min: 0.7, max: 1.3, step: 0.05 },
} as const;

const STORAGE_KEY = 'duskhold.settings';
const DEFAULT_VOLUMES: Settings['volumes'] = { master: 0.8, music: 0.6, effects: 1 };

function within({ min, max }: Range, fallback: number): z.ZodMiniType<number> {
  return z.catch(z.number().check(z.gte(min), z.lte(max)), fallback);
}

const code = z.string().check(z.refine((text) => text === '' || isBindable(text)));
const binding = z.catch(z.optional(z.readonly(z.tuple([code, code]))), undefined);
const barSlot = z.catch(z.nullable(z.enum(SKILL_IDS)), null);

function bindingsOr(defaults: Bindings): z.ZodMiniType<Bindings> {
  const complete = z.transform((chosen: Partial<Bindings>) => completeBindings(chosen, defaults));
  return z.catch(z.pipe(z.object(mapActions(() => binding)), complete), defaults);
}

/** Each field falls back alone, so that one bad value, or a field that a newer build added, costs nothing else. */
const SettingsSchema: z.ZodMiniType<Settings> = z.object({
  name: z.catch(z.string().check(z.maxLength(MAX_NAME_LENGTH)), ''),
  bindings: bindingsOr(DEFAULT_BINDINGS),
  padBindings: bindingsOr(DEFAULT_PAD_BINDINGS),
  skillBar: z.catch(z.array(barSlot).check(z.length(ACTION_BAR_SLOTS)), [...DEFAULT_SKILL_BAR]),
  keyLabels: z.catch(z.record(code, z.string().check(z.maxLength(2))), {}),
  sensitivity: within(RANGES.sensitivity, 1),
  invert: z.catch(z.boolean(), false),
  fieldOfView: within(RANGES.fieldOfView, 54),
  volumes: z.catch(
    z.object({
      master: within(RANGES.volume, DEFAULT_VOLUMES.master),
      music: within(RANGES.volume, DEFAULT_VOLUMES.music),
      effects: within(RANGES.volume, DEFAULT_VOLUMES.effects),
    }),
    DEFAULT_VOLUMES,
  ),
  graphics: z.catch(z.enum(GRAPHICS_CHOICES), 'auto'),
  interfaceScale: within(RANGES.interfaceScale, 1),
  reducedMotion: z.catch(z.boolean(), () => matchMedia('(prefers-reduced-motion: reduce)').matches),
});

function loadSettings(): Settings {
  try {
    return SettingsSchema.parse(JSON.parse(recall('localStorage', STORAGE_KEY) ?? '{}'));
  } catch {
    return SettingsSchema.parse({});
  }
}

const current = signal(loadSettings());

export const settings: ReadonlySignal<Settings> = current;

export function updateSettings(change: Partial<Settings>): void {
  current.value = SettingsSchema.parse({ ...current.peek(), ...change });
  keep('localStorage', STORAGE_KEY, JSON.stringify(current.peek()));
}
