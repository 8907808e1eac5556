import { type Action, ACTION_IDS } from '#client/input/actions.ts';

/** A letter, or a key cap, which is typed in one stroke. */
export type Glyph = string | { readonly action: Action };

/** Braces round anything but an action's name are left as they are. */
export function glyphsOf(text: string): Glyph[] {
  return text.split(/(\{\w+\})/).flatMap((part): Glyph[] => {
    const action = ACTION_IDS.find((id) => part === `{${id}}`);
    return action ? [{ action }] : Array.from(part);
  });
}

export function spell(glyphs: readonly Glyph[], labelOf: (action: Action) => string): string {
  return glyphs.map((glyph) => (typeof glyph === 'string' ? glyph : labelOf(glyph.action))).join('');
}
