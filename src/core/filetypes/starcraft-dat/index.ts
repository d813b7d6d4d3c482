import type { FileType } from '../../contracts/fileType';

/** StarCraft's `arr\*.dat`. They have no header, so only their names tell them. */
export const starcraftDat: FileType = {
  extensions: [],
  paths:
    /(^|\/)(units|weapons|upgrades|techdata|flingy|sprites|images|sfxdata|portdata|mapdata|orders)\.dat$/,
  kind: 'table',
  views: ['table'],
  load: () => import('./format'),
};
