import type { GameNames } from '../../contracts/gameNames';
import { any } from '../shared/namePatterns';

/** From the client's source and a server's data. Only the quiz pictures were checked against a real archive. */

const QUIZ = ['AntiHack/Pic{00000-39999}.ent', 'Pic{00000-39999}.czip'];

/** The client's Setting.ini says where sprites and maps lie, and later builds moved them. */
const ART = 'Data/{,Image/}';
const TABLES = 'Data/{CSV,Table}/';
const CLASS = '0000{0-8}';

const FIXED = [
  `Data/${any(`
    localization.csv ColorPalette.pak Palette.Dat GlobalLua.lua LanguageLink.out Buff/GlobalBuffC.lua
    Dialogue/DefaultAnimFuncC.lua simsun.ttc mingliu.ttc {LoginUI,CharacterChosen,ServerChosen}.xml
    DAT/Client_MapInfo.dat`)}`,
  ART + any('eff_bat_background.pic {Mask,ECursor,login_background}.tga {login,Shadow,NightMask}.ent'),
  `${TABLES}${any(`
    item skill buff pet pc_startattrib SkillShop BlockList01 MixShop0001 mixprob Title ItemSet Lineup Manor
    PartnerCollection AccShopItems PointsShopItems PathFinderInfo WorldMap WorldMapWithin MOBdescription NewbieHelp
    NewbieTips NewGuide Faction WeaponsRank`)}.csv`,
];

const SPRITES = [
  `{h,j,b,k,itemLK}${CLASS}_t00{1-5}`,
  `itemLB${CLASS}_t00{1-5}{,a,b,c}`,
  'd{10001-20999}_t00{1,2}{,{a-z}}',
  'w{00101-01099}_t{101-801}',
  'm{00001-00199}_t001',
  '{faceS,facechatS,facechatL}{00000-20999}a',
  `{faceM${CLASS}a,faceS${CLASS}ah,PetfaceS{00001-00199}a}`,
  'item{Sell,W,Stuff,Food,Oma,H,B}{0000-5999}{,s,t}',
  'itemmatl{41000-41999}{,s,t}',
  'skillicon{{0000-9999},{70000-80999}}',
  'eff{Hurt,Condit,Atk,Spark}{0000-6999}{,{a-z}}',
  '{bufficon{000-999},FactionLogo{01-99},effFireworks_z{0001-0099},PartnerCollection{,Base}{0-9}}',
  '{Cursor,HeadIcon,MainButton}{a-z}{,{0-9}}',
  'eff_items_firework_word_?',
];

const NUMBERED = [
  'Data/{ChatIcon/ChatIcon,EmotionIcon/Emotion}{001-999}.ent',
  `${ART}face{S,M,L}${CLASS}a.tga`,
  `Data/NPCFACE/Img{S,M,L,SS}{${CLASS},{10001-20999}}{a-c}.{tga,pic}`,
  `${ART}mapD{0000-9999}.map`,
  'Data/{Skill/skill,Buff/buff}{0000-65535}C.lua',
  'Data/Dialogue/dialogue{00000-99999}.lua',
  `${TABLES}MobSkill/{Mob,Pet}Skill{00000-99999}.csv`,
  'Data/DAT/client_MAP{00000001-00069999}_{instance,zonedata,pathfind}.dat',
  'Data/DAT/client_MOB{00000000-00399999}_mob.dat',
  'Data/DAT/client_NPC{00000000-00899999}_npc.dat',
];

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

function implied(stem: string, extension: string): string[] {
  if (extension === 'map') return [`${stem}_mini.tga`, `${stem}_middle.pic`];
  // A sprite's palettes add a letter to its name; a monster's put one in place of its last.
  if (extension === 'ent')
    return LETTERS.flatMap((letter) => [`${stem}${letter}.tga`, `${stem.slice(0, -1)}${letter}.tga`]);
  return extension === 'tga' ? ['', 'n', 'b'].map((ending) => `${stem.slice(0, -1)}${ending}.ent`) : [];
}

export default {
  stock: [...QUIZ, ...FIXED, ...SPRITES.map((stem) => `${ART}${stem}.ent`), ...NUMBERED],
  roots: [
    `Data/{,${any('Image Table CSV CSV/MobSkill NPCFACE ChatIcon EmotionIcon DAT DAT/OBJ Skill Buff Dialogue')}/}`,
  ],
  places: [`${ART}%.ent`, 'Data/{,NPCFACE/}%.{tga,pic}', `${TABLES}%.csv`, 'Data/%.{xml,lua}'],
  families: ['tga pic', 'ent czip', 'lua out xml', 'map blk'],
  wideStrings: true,
  implied,
} satisfies GameNames;
