import { any } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

export default {
  stock: [
    '({listfile,attributes,signature,patchstep,user data,patch_metadata})',
    `${any('readme license credits changelog changes version info notes install patch prepatch delete revert listfile')}{,.txt,.lst,.cmd,.md,.html,.ini}`,
  ],
  roots: [],
  places: [],
  families: ['wav mp3 ogg flac'],
} satisfies GameNames;
