import { any } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

const TABLES = any(`
  Arena Armor ArmType AutoMagic AutoMap Belts BodyLocs Books CharStats CharTemplate Colors CompCode Composit
  CubeMain CubeMod CubeType DifficultyLevels ElemTypes Events Experience Gamble Gems HireDesc Hireling
  HitClass Inventory ItemRatio ItemStatCost ItemTypes LevelDefs Levels LowQualityItems LvlMaze LvlPrest LvlSub
  LvlTypes LvlWarp MagicPrefix MagicSuffix Misc MissCalc Missiles MonAi MonEquip MonItemPercent MonLvl MonMode
  MonName MonPlace MonPreset MonProp MonSeq MonSounds MonStats MonStats2 MonType MonUMod Npc Objects ObjGroup
  ObjMode ObjType Overlay PetType PlayerClass PlrMode PlrType Properties QualityItems RarePrefix RareSuffix
  Runes RunesSrv SetItems Sets Shrines SkillCalc SkillDesc Skills SoundEnviron Sounds States StorePage
  SuperUniques TreasureClass TreasureClassEx UniqueAppellation UniqueItems UniquePrefix UniqueSuffix
  UniqueTitle WeaponClass Weapons AiParms`);
const LANGUAGES = any('ENG ESP DEU FRA POR ITA JPN KOR SIN CHI POL RUS');
const CLASSES = 'AM SO NE PA BA DZ AI'.split(' ');
const MODES = any('NU WL RN A1 A2 BL SC S1 S2 S3 S4 DT DD GH KB SQ TN TW TH KK OP ON');
const WEAPONS = any('HTH BOW 1HS 1HT STF 2HS 2HT XBW 1JS 1JT 1SS 1ST HT1 HT2');
const LAYERS = 'HD TR LG RA LA RH LH SH S1 S2 S3 S4 S5 S6 S7 S8'.split(' ');
const ARMOURS = any('LIT MED HVY');
const TILE_FOLDERS = any(`
  ACT1/${any('Town Outdoors Barracks Catacomb Cathedrl Caves Court Crypt Graveyard Monastry Tristram')}
  ACT2/${any('Town Outdoors Arcane BigCliff Maggot Palace Ruin Sewer Tomb')}
  ACT3/${any('Docktown Jungle Kurast Sewer Spider Temple Travincal')}
  ACT4/${any('Fort Mesa Lava Diab')} Expansion/${any('Town Siege IceCave BaalLair Wildtemple MountainTop')}`);
const UI_FOLDERS = any(
  'Panel Menu Spells Cursor FrontEnd CharSelect BigMenu AutoMap Hireables Loading Icons',
);
const CHARACTERS = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const TOKENS = CHARACTERS.flatMap((first) => CHARACTERS.map((second) => first + second));

const STOCK = [
  `data/global/excel/${TABLES}.{txt,bin,xls}`,
  'data/global/excel/{miss,items,skills,skilldesc}code.bin',
  // The menus' words are pictures, one set for each language.
  `data/local/UI/${LANGUAGES}/${any(`
    Options Exit ReturnToGame {Sound,Video,AutoMap,Cfg}Options Previous Sound Music 3DSound EAX 3DBias NpcSpeech
    AudioText AudioOnly TextOnly Resolution 640x480 800x600 LightQuality BlendShadow P{er,re}spective Gamma Contrast
    AutoMap{Mode,Fade,Center,Party,PartyNames} Full Mini {,Small}{On,Off,Yes,No} Low Medium High Center Everything
    Auto YouDied{SoftCore,HardCore,Inst} YouLost{,Gold} {Act{1-5},Expansion}/{A{1-5}L{0-40},E{1-30}}`)}.dc6`,
  `data/global/ui/BigMenu/${any(`
    Bnet {Bnet,Chat,Channel,CreateGame,JoinGame,Ladder,Waiting,Profile,Realm}{Bckg,Screen} ChatRight{,Top}Buttons
    {Game,Cancel,Ladder}Button{,Blank} RadioButton NumberArrows`)}.dc6`,
  'data/global/{AnimData,EAnimData,chars_cof,cmncof_a{1-7},expansion,monsters_cof,objects_cof}.d2',
  `data/local/LNG/${LANGUAGES}/{,patch,expansion}string.{tbl,txt}`,
  'data/local/{use,{,font/latin/}default.map}',
  `data/local/font/${any('Latin Latin2 Cyr Jpn Kor Chi')}/font${any('6 8 16 24 30 42 formal10 formal11 formal12 exocet8 exocet10 ridiculous ingamechat')}.{dc6,tbl}`,
  `data/local/UI/${LANGUAGES}/{,Expansion}Credits.txt`,
  `data/global/palette/${any('ACT{1-5} EndGame{,2} Fechar Loading Menu{0-4} Sky Static Trademark Units')}/pal.{dat,pl2}`,
  `data/global/items/palette/${any('brown gold grey grey2 greybrown invgrey invgrey2 invgreybrown')}.dat`,
  `data/global/ui/Panel/{,800}${any(`
    CtrlPnl7 ctrlpnl_popbelt invchar invchar6 bank TradeStash trade buysell buysellbtn buyselltabs supertransmogrifier
    minipanel minipanel_s minipanelbtn menubutton runbutton hlthmana overlap level levelsocket goldcoinbtn
    BorderFrame NpcInv inv_armor inv_belt inv_boots inv_helm_glove inv_ring_amulet inv_weapons`)}.dc6`,
  `data/global/ui/Spells/{{,Am,So,Ne,Pa,Ba,Dr,As}Skillicon,skltree_{a,s,n,p,b,d,i}_back}.dc6`,
  `data/global/ui/FrontEnd/${any(`
    TrademarkScreen{,EXP} GameSelectScreen{,EXP} CharacterCreate CharacterCreationScreenEXP D2Logo{Black,Fire}{Left,Right}
    {Wide,Medium,Short,Narrow,Cancel,3Wide}ButtonBlank MediumSelButtonBlank TextBox{,2} ClickBox Fire TCPIPscreen
    PopUp{OK,OKCancel,OKCancel2,Large,Largest} BlizNo`)}.dc6`,
  `data/global/ui/CharSelect/{CharacterSelectScreenEXP,CharSelectBckg,CharSelectBox,CreditsBckg{,Expand}}.dc6`,
  `data/global/ui/Menu/${any('questbackground {,exp}questtabs questdone questsockets a{1-5}q{1-6} waygatebackground {,exp}waygatetabs waygateicons boxpieces helpborder 800helpborder')}.dc6`,
  'data/global/ui/{AutoMap/MaxiMap{,S},Loading/LoadingScreen,Cursor/{ohand,protate,ppress,orotate,grasp,gaunt,buysell,pentspin}}.dc6',
  `data/global/tiles/${TILE_FOLDERS}/{Town{,N,E,S,W}{,1},LutN,LutW,DockTown3,Fortress,TownWest}.ds1`,
  `{,D2}${any('Client CMP Common DDraw Direct3D Game Gdi Gfx Glide Lang Launch MCPClient Multi Net Sound Win Fog Storm Bnclient')}.dll`,
  '{Game,Diablo II,BNUpdate,D2VidTst}.exe',
  // Each token has a standing animation, from which the companions lead to the rest.
  ...TOKENS.map(
    (token) => `data/global/{monsters,objects}/${token}/{COF/${token}NUHTH.cof,TR/${token}TRLITNUHTH.dcc}`,
  ),
];

const ANIMATION = /^(data\\global\\(?:chars|monsters|objects)\\(\w\w)\\)\w+\\\w+$/i;

function animationsOf(folder: string, token: string): string[] {
  return [
    `${folder}COF/${token}${MODES}${WEAPONS}.cof`,
    `${folder}COF/palshift.dat`,
    ...LAYERS.map((layer) => `${folder}${layer}/${token}${layer}${ARMOURS}${MODES}${WEAPONS}.{dcc,dc6}`),
  ];
}

export default {
  stock: [...STOCK, ...CLASSES.flatMap((token) => animationsOf(`data/global/chars/${token}/`, token))],
  roots: [
    'data/',
    'data/{global,local}/',
    'data/global/{sfx,music,tiles,excel,ui,items}/',
    'data/local/sfx/',
  ],
  places: [
    'data/global/excel/%.{txt,bin}',
    'data/global/items/{,inv,flp}%.dc6',
    'data/global/{overlays,missiles}/%.dcc',
    `data/global/ui/${UI_FOLDERS}/%.dc6`,
    'data/local/UI/ENG/%.dc6',
  ],
  families: ['txt bin', 'dc6 dcc', 'ds1 dt1', 'dat pl2'],
  companions(stem) {
    const [, folder, token] = ANIMATION.exec(stem) ?? [];
    return token ? animationsOf(folder, token) : [];
  },
} satisfies GameNames;
