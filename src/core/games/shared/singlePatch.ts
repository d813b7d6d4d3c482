import { problem } from '../../base/problems';
import { noted, warned, type Check } from '../../contracts/rules';
import { words } from './words';

/** For a game that loads one patch archive, under the name that its official patch has. */
export const singlePatch: Check = ({ game, archiveName, otherArchives, saving, isMap }) => {
  if (!saving?.onlyChanges) return [];
  const [name] = game.patchNames!(archiveName, otherArchives);
  return [isMap ? warned(problem(words.mapSavedWhole)) : noted(problem(words.singlePatch, { name }))];
};
