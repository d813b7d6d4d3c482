import { Cursor } from '../../base/cursor';
import { baseName } from '../../base/paths';
import { problem } from '../../base/problems';
import { warned, type Check, type FileCheck, type Finding, type Rules } from '../../contracts/rules';
import { readBlpHeader } from '../../filetypes/blp/header';
import { tgaSides } from '../shared/pictureChecks';
import { isLoadedEarly } from './archiveNames';
import { words } from './words';

/** From version 4 on, the game finds its archives by other means. */
const patchName: Check = ({ game, saving }) => {
  const name = baseName(saving?.fileName ?? '');
  if (!saving || game.id === 'wow4' || isLoadedEarly(name)) return [];
  // Under any other name it is plainly a working copy.
  const isMeantToLoad = saving.onlyChanges || /^patch/i.test(name);
  return [{ level: isMeantToLoad ? 'error' : 'note', problem: problem(words.wowPatchName, { name }) }];
};

const unread = (format: string): Finding[] => [warned(problem(words.wowUnread, { format }))];

const blp: FileCheck = (bytes) => {
  const { version, storage } = readBlpHeader(new Cursor(bytes));
  return version < 2 ? unread('BLP1') : storage === 'JPEG' ? unread('BLP2 JPEG') : [];
};

export default {
  audits: [patchName],
  fileChecks: { blp, tga: tgaSides, dds: () => unread('DDS'), pcx: () => unread('PCX') },
} satisfies Rules;
