import { problem } from '../../base/problems';
import { noted, type Check } from '../../contracts/rules';
import { words } from './words';

/** For a game that loads one patch archive, under the name that its official patch has. */
export const singlePatch: Check = ({ game, saving }) =>
  saving?.onlyChanges ? [noted(problem(words.singlePatch, { name: game.patchNames![0] }))] : [];
