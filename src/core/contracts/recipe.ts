import type { Wording } from '../base/wording';

/**
 * A first mod for a game, for the page's help and for docs/recipes.md. Its texts may have **labels** of the page,
 * `names` and [links](page.md#part) into the manual.
 */
export interface GameRecipe {
  /** The game, and what is made. */
  title: Wording;
  steps: Wording[];
  /** Where the saved file goes, so that the game finds it. */
  placing: Wording;
  notes?: Wording[];
}
