import type { Random } from '#shared/core/random.ts';
import { ShuffleBag } from './shuffle-bag.ts';
import type { Recipe } from './synth/recipe.ts';
import { renderRecipe } from './synth/render-recipe.ts';

/** A render reports back between frames, so one at a time would take a frame each however short it is. */
const RENDERS_AT_ONCE = 3;

/** The rendered takes of each recipe. Rendering needs no gesture, so it can be done while the title shows. */
export class SoundBank {
  private readonly takes = new Map<Recipe, ShuffleBag<AudioBuffer>>();
  private readonly queue: Recipe[] = [];

  constructor(private readonly random: Random) {}

  /** Works through the recipes in order. Each can be played as soon as it is done. */
  async render(recipes: readonly Recipe[]): Promise<void> {
    this.queue.push(...recipes);
    await Promise.all(Array.from({ length: RENDERS_AT_ONCE }, () => this.drainQueue()));
  }

  /** The next take, or nothing if the recipe is still to be rendered. */
  draw(recipe: Recipe): AudioBuffer | undefined {
    return this.takes.get(recipe)?.draw();
  }

  private async drainQueue(): Promise<void> {
    for (let recipe = this.queue.shift(); recipe; recipe = this.queue.shift()) {
      const buffers: AudioBuffer[] = [];
      for (let take = 0; take < (recipe.takes ?? 1); take++) buffers.push(await renderRecipe(recipe, take));
      this.takes.set(recipe, new ShuffleBag(buffers, this.random));
    }
  }
}
