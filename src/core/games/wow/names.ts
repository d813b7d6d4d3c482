import { TABLE_NAMES } from '../../filetypes/dbc/tableNames';
import { WOW_LOCALES } from './archiveNames';
import { any } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

const LOCALES = `{${WOW_LOCALES}}`;
const TABLES = any(TABLE_NAMES);
const RACES = 'Human Orc Dwarf NightElf Scourge Tauren Gnome Troll Goblin BloodElf Draenei Worgen'.split(' ');
const ADD_ONS = `
  AchievementUI ArenaUI AuctionUI BarbershopUI BattlefieldMinimap BindingUI Calendar CombatLog CombatText CraftUI
  DebugTools GlyphUI GMChatUI GMSurveyUI GuildBankUI InspectUI ItemSocketingUI MacroUI RaidUI TalentUI TimeManager
  TokenUI TradeSkillUI TrainerUI`.match(/\w+/g)!;

/** Update archives put one of these before each name. */
const UPDATE_ROOT = `{base,${LOCALES}}/`;

function implied(stem: string, extension: string): string[] {
  if (/^(m2|mdx|mdl)$/.test(extension)) return [`${stem}00.skin`];
  if (extension === 'wmo') return [`${stem}_000.wmo`];
  return [];
}

function companions(stem: string, extension: string): string[] {
  if (extension === 'm2') return [`${stem}{0000-0800}-0{0-3}.anim`];
  if (extension === 'wdt') return [`${stem}_{0-63}_{0-63}{,_obj0,_obj1,_tex0,_tex1}.adt`];
  return extension === 'adt' ? [`${stem.replace(/_\d+_\d+\w*$/, '')}.{wdt,wdl,tex}`] : [];
}

export default {
  stock: [
    `{,${UPDATE_ROOT}}{DBFilesClient/${TABLES}.{dbc,db2},(patch_metadata)}`,
    `{component.wow-{data,${LOCALES}}.txt,{base,${LOCALES}}-md5.lst}`,
    'Interface/{FrameXML/FrameXML,GlueXML/GlueXML}.toc{,.sig}',
    'Interface/FrameXML/{Bindings.xml,GlobalStrings.lua,UI.xsd}',
    `Interface/{FrameXML,GlueXML}/${any(`
      UIParent Constants Fonts Localization ChatFrame CharacterFrame PaperDollFrame SpellBookFrame WorldMapFrame
      GlueStrings GlueParent GlueDialog AccountLogin CharacterCreate CharacterSelect RealmList`)}.{lua,xml}`,
    ...ADD_ONS.map((name) => `Interface/AddOns/Blizzard_${name}/Blizzard_${name}.toc`),
    'Fonts/{FRIZQT__,ARIALN,MORPHEUS,SKURRI,FRIENDS}.ttf',
    'Textures/Minimap/md5translate.trs',
    ...RACES.flatMap((race) => ['Male', 'Female'].map((sex) => `Character/${race}/${sex}/${race}${sex}.m2`)),
    ...['Azeroth', 'Kalimdor', 'Expansion01', 'Northrend'].map((map) => `World/Maps/${map}/${map}.wdt`),
  ],
  roots: [UPDATE_ROOT, 'Interface/{FrameXML,GlueXML}/', 'Textures/{Minimap,BakedNpcTextures}/'],
  places: [
    'DBFilesClient/%.{dbc,db2}',
    'Interface/Icons/%.blp',
    'Item/ObjectComponents/{Weapon,Shield,Shoulder,Head,Cape,Ammo,Quiver}/%.{m2,blp}',
    'Item/TextureComponents/{{Arm,Leg,Torso}{Upper,Lower},Hand,Foot}Texture/%_{U,M,F}.blp',
    'World/Maps/%/%.wdt',
    'Creature/%/%.m2',
    'Interface/AddOns/%/%.toc',
    'Interface/WorldMap/%/%1.blp',
  ],
  families: ['m2 mdx mdl', 'blp tga', 'lua xml toc', 'wdt wdl'],
  implied,
  companions,
} satisfies GameNames;
