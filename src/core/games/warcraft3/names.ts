import { any, leafOf, parentOf } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

const OBJECTS = any('w3u w3t w3a w3b w3d w3h w3q');
const RACES = 'Human Orc Undead NightElf';
const PICTURE = '{blp,tga,dds}';
const DISABLED = 'ReplaceableTextures\\CommandButtonsDisabled\\';
/** An icon that is dark already gets the mark a second time when its button is disabled. */
const DISABLED_MARKS = ['DISBTN', 'DISPASBTN', 'DISPAS', 'DISATC', 'DISDISBTN', 'DISDISPASBTN'];
const TILESETS = any(`
  Ashenvale/Ashen Barrens/Barrens BlackCitadel/Citadel Cityscape/City Dalaran/Dalaran DalaranRuins/DRuins
  Dungeon/Cave Dungeon2/G Felwood/Felwood Icecrown/Ice LordaeronFall/Lordf LordaeronSummer/Lords
  LordaeronWinter/Lordw Northrend/North Outland/Outland Ruins/Ruins Village/Village VillageFall/VillageFall`);
const TILES = any(`
  Dirt DirtRough DirtGrass DirtLight DirtCracks DirtGrassy RoughDirt LightDirt Grass GrassDark GrassLumpy
  GrassTrim GrassSnow GrassShort GrassThick Rock RockSmooth Vines Leaves Desert DesertDark Pebbles Snow
  SnowRock Ice DarkIce Sand Poison Brick BrickTiles BlackBricks RuneBricks TiledBricks SmallBricks
  LargeBricks RoundTiles SquareTiles BlackMarble WhiteMarble RedStones GreyStones Lava LavaCracks DarkRocks
  FlatStones FlatStonesLight Abyss Crops CobblePath StonePath Blight`);
const TREES = any(`
  AshenvaleTree/{AshenTree,AshenTreeBlight,AshenCanopyTree,FelwoodTree,FelwoodTreeBlight,Ice_Tree}
  BarrensTree/BarrensTree{,Blight} DalaranRuinsTree/DalaranRuinsTree{,Blight} NorthrendTree/NorthTree{,Blight}
  LordaeronTree/Lordaeron{Summer,Fall,Winter,Snow}Tree{,Blight} Mushroom/MushroomTree{,Blight}
  OutlandMushroomTree/MushroomTree RuinsTree/RuinsTree{,Blight} UndergroundTree/UnderMushroomTree`);

const MAP_FILES = [
  `war3map.${any('w3e w3i wtg wct wts j lua shd mmp wpm doo w3r w3c w3s imp w3o wai w3grp')}`,
  `war3{map,campaign}{,Skin}.${OBJECTS}`,
  'war3campaign.{w3f,wts,imp}',
  'war3{map,campaign}{Misc,Skin,Extra}.txt',
  `war3map{Map,Preview,Path}.{blp,tga,dds,b00}`,
  'war3mapUnits.doo',
  'scripts/war3map.{j,lua}',
  'conversation.json',
  `{,war3mapImported/}{LoadingScreen,Loading,FullScreen}{,TL,TR,BL,BR}.{mdx,blp,tga,dds}`,
];

/** Stock files that a map changes by holding one of the same name. */
const REPLACED_FILES = [
  `Scripts/{common.j,Blizzard.j,Cheats.j,InitCheats.j,{common,human,orc,undead,elf}.ai}`,
  `Units/${any(`
    UnitData UnitUI UnitBalance UnitWeapons UnitAbilities UnitMetaData ItemData AbilityData AbilityBuffData
    AbilityMetaData AbilityBuffMetaData UpgradeData UpgradeMetaData UpgradeEffectMetaData DestructableData
    DestructableMetaData MiscMetaData`)}.slk`,
  `Units/${any(`${RACES} Neutral Campaign Common Item`)}{Unit,Ability,Upgrade,}{Func,Strings}.txt`,
  'Units/{MiscData,MiscGame,CommandFunc,CommandStrings,{Unit,Item,Ability,Upgrade,Destructable}Skin}.txt',
  'Doodads/{Doodads,DoodadMetaData}.slk',
  'Splats/{LightningData,SplatData,SpawnData,UberSplatData}.slk',
  'TerrainArt/{Terrain,CliffTypes,Water,Weather}.slk',
  `UI/${any('MiscData MiscUI war3skins TriggerData TriggerStrings WorldEditData WorldEditStrings HelpStrings TipStrings')}.txt`,
  `UI/SoundInfo/${any('AnimLookups AnimSounds AbilitySounds AmbienceSounds DialogSounds UISounds UnitAckSounds UnitCombatSounds')}.slk`,
  'UI/FrameDef/{FrameDef.toc,{Global,InfoPanel}Strings.fdf}',
  `UI/FrameDef/UI/${any('ConsoleUI ResourceBar UpperButtonBar SimpleInfoPanel InfoPanelTemplates EscMenuTemplates EscMenuMainPanel')}.fdf`,
  `UI/Console/${any(RACES)}/${any(RACES)}UITile{{01-06},-InventoryCover,-TimeIndicatorFrame}.${PICTURE}`,
  `UI/Cursor/${any(RACES)}Cursor.{mdx,blp,dds}`,
  'UI/Feedback/{Confirmation/Confirmation,SelectionCircle/SelectionCircle,GoldCredit/GoldCredit}.mdx',
  `UI/Feedback/Resources/Resource{Gold,Lumber,Supply,${any(RACES)}}.${PICTURE}`,
  `UI/MiniMap/MiniMap{Icon/MinimapIcon{Gold,StartLoc,NeutralBuilding,CreepLoc},-Gold,-Hero,-NeutralBuilding}.${PICTURE}`,
  `TerrainArt/${TILESETS}_${TILES}.${PICTURE}`,
  `ReplaceableTextures/${TREES}.${PICTURE}`,
  `ReplaceableTextures/{Cliff/Cliff{0-1},Water/Water{00-44},TeamColor/TeamColor{00-27},TeamGlow/TeamGlow{00-27}}.${PICTURE}`,
  `ReplaceableTextures/Shadows/Shadow{,Flyer}.${PICTURE}`,
  `ReplaceableTextures/Selection/{SelectionCircle{Small,Med,Large},SpellAreaOfEffect{,_Orc,_NE,_Undead}}.${PICTURE}`,
  `ReplaceableTextures/CommandButtons{/,Disabled/DIS}BTN${any('Attack Move Stop HoldPosition Patrol Cancel Skillz')}.${PICTURE}`,
];

function implied(stem: string, extension: string): string[] {
  if (/^(mdl|mdx|)$/.test(extension))
    return ['_Portrait.mdx', '_V1.mdx', '0.mdx', '.blp'].map((ending) => stem + ending);
  if (!/^(blp|tga|dds)$/.test(extension)) return [];
  const leaf = leafOf(stem);
  const icon = leaf.replace(/^(DIS)*(PAS)?(BTN|ATC)?/i, '');
  const folders = [DISABLED, parentOf(stem), 'war3mapImported\\'];
  const leaves = [`DIS${leaf}`, ...DISABLED_MARKS.map((mark) => mark + icon)];
  return [
    ...folders.flatMap((folder) => leaves.map((name) => folder + name)),
    `ReplaceableTextures\\CommandButtons\\BTN${icon}`,
    `ReplaceableTextures\\PassiveButtons\\PASBTN${icon}`,
    `ReplaceableTextures\\PassiveButtons\\PAS${icon}`,
  ].flatMap((name) => [`${name}.blp`, `${name}.tga`, `${name}.dds`]);
}

export default {
  stock: [...MAP_FILES, ...REPLACED_FILES],
  roots: ['war3{map,camp}Imported/', '_{hd,sd,teen}.w3mod/{,war3mapImported/}', 'Textures/'],
  places: [
    '{,war3mapImported/,war3campImported/}%.{mdx,blp,tga,mp3,wav}',
    'ReplaceableTextures/{CommandButtons/{,BTN},CommandButtonsDisabled/DIS{,BTN,PASBTN},PassiveButtons/{,PASBTN}}%.blp',
    '{Textures,ReplaceableTextures/Shadows}/%.blp',
    '%.{w3x,w3m,lua}',
  ],
  families: ['mdx mdl', 'blp tga dds', 'w3x w3m', 'toc fdf'],
  implied,
  // Doodads and destructibles number their variations.
  companions: (stem, extension) =>
    extension === 'mdx' ? [`${stem.replace(/\d$/, '')}{,{0-9}}{,D,S}.mdx`] : [],
} satisfies GameNames;
