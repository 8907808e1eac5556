import { LIMITS } from '#server/room/limits.ts';
import type { SavedSkillBar } from '#shared/net/saves.ts';
import type { SavedRoom } from './save-format.ts';

type Remembered = Pick<SavedRoom, 'hands' | 'skillBars'>;

/**
 * Who has which hero. A hero's id in a save is the identity of its first player, whoever has it now, so that a hero
 * stays with its new player when the party goes back to an older save.
 */
export class Hands {
  /** By identity, where that is not the id itself. Only ever changed by swaps, so no id is held twice. */
  private readonly ids: Map<string, string>;
  /** By id. */
  private readonly skillBars: Map<string, SavedSkillBar>;

  constructor({ hands, skillBars }: Remembered = { hands: [], skillBars: [] }) {
    this.ids = new Map(hands);
    this.skillBars = new Map(skillBars);
  }

  get remembered(): Remembered {
    return { hands: [...this.ids], skillBars: [...this.skillBars] };
  }

  /** Whether a save could hold no more swaps. */
  get isFull(): boolean {
    return this.ids.size >= 2 * LIMITS.roomMembers;
  }

  readonly idOf = (identity: string): string => this.ids.get(identity) ?? identity;

  readonly identityOf = (id: string): string => {
    for (const [identity, held] of this.ids) if (held === id) return identity;
    return id;
  };

  swap(one: string, other: string): void {
    const [first, second] = [this.idOf(one), this.idOf(other)];
    this.ids.set(one, second).set(other, first);
  }

  skillBarOf(identity: string): SavedSkillBar | undefined {
    return this.skillBars.get(this.idOf(identity));
  }

  /** Past the limit, the bar of the player with the least `standing` is forgotten. */
  setSkillBar(identity: string, bar: SavedSkillBar, standing: (identity: string) => number): void {
    const { skillBars } = this;
    skillBars.set(this.idOf(identity), bar);
    if (skillBars.size <= LIMITS.roomMembers) return;
    const ranked = Array.from(skillBars.keys(), (id) => ({ id, standing: standing(this.identityOf(id)) }));
    skillBars.delete(ranked.toSorted((a, b) => a.standing - b.standing)[0].id);
  }
}
