import { Cursor } from '../../base/cursor';
import { problem } from '../../base/problems';
import { noted, warned, type Check, type FileCheck, type Finding, type Rules } from '../../contracts/rules';
import { readBlpHeader } from '../../filetypes/blp/header';
import { tgaSides } from '../shared/pictureChecks';
import { singlePatch } from '../shared/singlePatch';
import { deriveImportLists, deriveTitle } from './derivers';
import { words } from './words';

const LONGEST_OLD_SIDE = 512;

const unread = (format: string): Finding[] => [warned(problem(words.warcraftUnread, { format }))];

const blp: FileCheck = (bytes) => {
  const { version, width, height } = readBlpHeader(new Cursor(bytes));
  if (version === 2) return unread('BLP2');
  const isLarge = Math.max(width, height) > LONGEST_OLD_SIDE;
  return isLarge ? [warned(problem(words.largeBlp, { limit: LONGEST_OLD_SIDE }))] : [];
};

const lastPatch: Check = ({ saving, isMap }) =>
  saving?.onlyChanges && !isMap ? [noted(problem(words.lastWarcraftPatch))] : [];

export default {
  derivers: [deriveImportLists, deriveTitle],
  checks: [singlePatch, lastPatch],
  fileChecks: { blp, tga: tgaSides, pcx: () => unread('PCX') },
} satisfies Rules;
