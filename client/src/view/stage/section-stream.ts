import { Group } from 'three';
import { type Work, workFor } from './work.ts';

/** Builds the models of the parts of a level that are wanted, a little at a time, and frees the rest. */
export class SectionStream<Section, Built extends { readonly group: Group; dispose(): void }> {
  readonly group = new Group();
  readonly loaded = new Map<Section, Built>();
  /** Goes up whenever a section comes or goes. */
  revision = 0;
  private wanted: readonly Section[] = [];
  private building: { readonly section: Section; readonly work: Work<Built> } | undefined;
  private readonly build: (section: Section) => Work<Built>;

  constructor(build: (section: Section) => Work<Built>) {
    this.build = build;
  }

  want(sections: readonly Section[]): void {
    this.wanted = sections;
    // What is half built has nothing on the GPU yet, so it is simply dropped.
    if (this.building && !sections.includes(this.building.section)) this.building = undefined;
    for (const [section, built] of this.loaded) {
      if (sections.includes(section)) continue;
      built.dispose();
      this.loaded.delete(section);
      this.revision++;
    }
  }

  /** Works on the first section that is missing. Returns false when there was none. */
  advance(budgetMs: number): boolean {
    const section = this.building?.section ?? this.wanted.find((wanted) => !this.loaded.has(wanted));
    if (section === undefined) return false;
    this.building ??= { section, work: this.build(section) };
    const step = workFor(this.building.work, budgetMs);
    if (step.done) {
      this.building = undefined;
      this.loaded.set(section, step.value);
      this.group.add(step.value.group);
      this.revision++;
    }
    return true;
  }

  *finish(): Work {
    while (this.advance(0)) yield this.loaded.size / this.wanted.length;
  }
}
