import type { Rules } from '../../contracts/rules';
import { tgaSides } from '../shared/pictureChecks';
import { archivesWith } from './archiveNames';
import { hiddenFiles, patchName, signedCode } from './patches';
import { auditTables, repeatedIds } from './tables';
import { checkBlp, textureSize, unreadFormat } from './textures';

export default {
  audits: [patchName, signedCode, hiddenFiles, auditTables],
  fileChecks: {
    blp: checkBlp,
    dbc: repeatedIds,
    db2: repeatedIds,
    tga: tgaSides,
    dds: () => unreadFormat('DDS'),
    pcx: () => unreadFormat('PCX'),
  },
  pictureSize: (extension, size, original) => (extension === 'blp' ? textureSize(size, original) : size),
  archivesWith,
} satisfies Rules;
