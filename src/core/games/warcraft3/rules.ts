import { Cursor } from '../../base/cursor';
import { problem } from '../../base/problems';
import { noted, warned, type Check, type FileCheck, type Finding, type Rules } from '../../contracts/rules';
import { readBlpHeader } from '../../filetypes/blp/header';
import { tgaSides } from '../shared/pictureChecks';
import { singlePatch } from '../shared/singlePatch';
import { deriveImportLists, deriveTitle, listsThatFollow } from './derivers';
import { encodingChecks } from './textEncoding';
import { words } from './words';

const LONGEST_OLD_SIDE = 512;
const MOST_OLD_VERTICES = 7432;

const unread = (format: string): Finding[] => [warned(problem(words.warcraftUnread, { format }))];

const blp: FileCheck = (bytes) => {
  const { version, width, height } = readBlpHeader(new Cursor(bytes));
  if (version === 2) return unread('BLP2');
  const isLarge = Math.max(width, height) > LONGEST_OLD_SIDE;
  return isLarge ? [warned(problem(words.largeBlp, { limit: LONGEST_OLD_SIDE }))] : [];
};

const mdx: FileCheck = async (bytes) => {
  const parts = (await import('../../filetypes/mdx/binaryParts')).binaryParts(bytes);
  if (parts.format === 'MDX 900') return [warned(problem(words.betaModel))];
  for (const { Vertices } of parts.format === 'MDX 800' ? parts.geosets() : [])
    if (Vertices.length / 3 > MOST_OLD_VERTICES)
      return [warned(problem(words.largeGeoset, { limit: MOST_OLD_VERTICES }))];
  return [];
};

const lastPatch: Check = ({ saving, isMap }) =>
  saving?.onlyChanges && !isMap ? [noted(problem(words.lastWarcraftPatch))] : [];

const repeatedFields: Check = async (snapshot) => {
  const edited = snapshot.changes.filter(
    ({ to = '', content }) => content === 'edited' && /\.w3[utahqbd]$/i.test(to),
  );
  return edited.length > 0 ? (await import('./objects/repeats')).checkRepeats(edited, snapshot) : [];
};

const STOCK_FOLDERS =
  /^(abilities|buildings|doodads|environment|fonts|objects|pathtextures|replaceabletextures|scripts|sharedmodels|sound|splats|terrainart|textures|ui|units)\//;

function archivesWith(path: string): string[] {
  const spoken = /\.(wav|mp3|flac|ogg)$/.test(path) ? ['War3xLocal.mpq'] : [];
  return STOCK_FOLDERS.test(path) ? ['War3.mpq', 'War3x.mpq', ...spoken, 'War3Patch.mpq'] : [];
}

export default {
  derivers: [deriveImportLists, deriveTitle],
  following: listsThatFollow,
  audits: [
    singlePatch,
    lastPatch,
    repeatedFields,
    async (snapshot) => (await import('./audits/audit')).auditMap(snapshot),
  ],
  fileChecks: { blp, mdx, tga: tgaSides, pcx: () => unread('PCX'), ...encodingChecks },
  archivesWith,
  mustDecode: /\.blp$|^war3map\.w3i$/i,
} satisfies Rules;
