import type { FileType } from '../../contracts/fileType';

/** Each file is a version word and one record. */
export const NPC_FILE = { version: 6, size: 410 };
export const MONSTER_FILE = { version: 9, size: 970 };

/** 梦幻古龙's NPC and monster records. Their names end in ".dat", as do those of many other things. */
export const gulongRecord: FileType = {
  extensions: ['npc', 'mob'],
  paths: /(^|\/)client_(npc\d+_npc|mob\d+_mob)\.dat$/,
  kind: 'other',
  layouts: {
    npc: (head) => head.size === NPC_FILE.size && head.u16(0) === NPC_FILE.version,
    mob: (head) => head.size === MONSTER_FILE.size && head.u16(0) === MONSTER_FILE.version,
  },
  views: ['card'],
  load: () => import('./format'),
};
