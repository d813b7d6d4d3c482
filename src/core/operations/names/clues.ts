import type { RawName } from '../../contracts/archive';
import { Pool } from './pool';

/** What recovery has learnt so far, and its sources of guesses feed on. */
export class Clues {
  /** The names that are in the archive, with backslashes. */
  readonly names: RawName[] = [];
  /** Strings in the archive's files that have a folder or an extension. */
  readonly paths = new Pool();
  /** The other strings in them. */
  readonly words = new Pool();
}
