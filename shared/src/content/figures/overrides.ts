import { ALL_MONSTERS, ELITE_IDS, ELITES, MONSTER_KINDS, promote } from '#shared/content/monsters.ts';
import { FIGURES } from './figure-table.ts';

/** Values by the names in `FIGURES`, each within its range. */
export type Overrides = Readonly<Record<string, number>>;

const inForce = { json: '{}', undos: [] as (() => void)[] };

/** As a room publishes them. */
export function overridesJson(): string {
  return inForce.json;
}

/**
 * Changes the content in place, for the whole process or page, and undoes the overrides before. A server does so once,
 * before it has a room, and a client as it takes a seat.
 */
export function applyOverrides(overrides: Overrides): void {
  const json = JSON.stringify(overrides);
  if (json === inForce.json) return;
  for (const undo of inForce.undos.toReversed()) undo();
  inForce.json = json;
  inForce.undos = [...FIGURES].flatMap(([name, figure]) => (name in overrides ? figure.set(overrides[name]) : []));
  for (const [index, id] of ELITE_IDS.entries()) {
    Object.assign(ALL_MONSTERS[MONSTER_KINDS.length + index], promote(ELITES[id]));
  }
}
