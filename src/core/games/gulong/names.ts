import { any } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

/** Little is public about this game's files, so these are the habits of its time rather than a list. */
const FOLDERS = any(`
  Ani Config Effect Font Icon Image Interface Item Map Model Music Npc Pic Res Role Scene Script Setting
  Skill Sound Texture UI`);

export default {
  stock: [`{,Data/}{,Pic/}Pic{00000-99999}.czip`],
  roots: ['Data/', `{,Data/}${FOLDERS}/`],
  places: [`Data/{,Setting/,Script/,Config/}%.${any('ini txt xml lua dat')}`],
  families: ['czip dds tga bmp png jpg', 'ini txt xml lua dat'],
} satisfies GameNames;
