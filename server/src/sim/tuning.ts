import { applyOverrides, type Overrides } from '#shared/content/figures/overrides.ts';
import { refreshBreeds } from './horde/breeds.ts';

/** Puts a host's figures in force. Call it before any world is made. */
export function tuneGame(overrides: Overrides): void {
  applyOverrides(overrides);
  refreshBreeds();
}
