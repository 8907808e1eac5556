import { type BakedLevel, bakeLevel, Nav } from '#server/nav/nav.ts';
import type { Session } from '#shared/session/session.ts';
import type { FindPath } from './view.ts';

/** The navmeshes of the levels that socket bots have met, with nothing built on them. All the bots share them. */
export class StreetMaps {
  private readonly known: Readonly<Partial<Record<string, BakedLevel>>>;
  private readonly navs = new Map<string, Nav>();

  /** `known` holds levels that are baked already, by stage. Any other is baked when a bot first asks its way there. */
  constructor(known: Readonly<Partial<Record<string, BakedLevel>>>) {
    this.known = known;
  }

  pathsOf({ stage, site: { level } }: Session): FindPath {
    const key = `${stage} ${level.seed}`;
    return (from, to) => {
      const nav = this.navs.get(key) ?? new Nav(this.known[stage] ?? bakeLevel(level), new Map());
      this.navs.set(key, nav);
      return nav.findPath(from, to);
    };
  }

  free(): void {
    for (const nav of this.navs.values()) nav.free();
  }
}
