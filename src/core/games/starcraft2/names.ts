import { any } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

const LOCALES = any('enUS enGB deDE esES esMX frFR itIT koKR plPL ptBR ruRU zhCN zhTW');
const DATA = '{SC2Data,StormData}';
const CATALOGS = any(`
  Abil Accumulator Achievement Actor Alert ArmyCategory ArmyUnit AttachMethod BankCondition Beam Behavior Button
  Camera Campaign Character Cliff CliffMesh Commander Conversation ConversationState Cursor DataCollection DSP
  Effect Footprint FoW Game GameUI Herd HerdNode Hero Item ItemClass ItemContainer Kinetic LensFlareSet Light
  Location Loot Map Model Mount Mover Objective PhysicsMaterial Ping PlayerResponse Preload Race Requirement
  RequirementNode Reverb Reward ScoreResult ScoreValue Shape Skin Sound SoundExclusivity SoundMixSnapshot
  Soundtrack TacCooldown Tactical Talent TargetFind TargetSort Terrain TerrainObject TerrainTex Texture Tile
  Turret Unit Upgrade User Validator VoiceOver Water Weapon`);

export default {
  stock: [
    `replay.${any(`
      details initData {attributes,game,message,sync,tracker,smartcam,resumable}.events load.info sync.history
      server.battlelobby gamemetadata.json`)}{,.backup}`,
    `${any(`
      Attributes DocumentHeader DocumentInfo MapInfo Objects Regions Triggers GameData GameText t3Terrain
      CellAttribute_{Cda,Pnp,Vbl} PaintedPathingLayer BankList Preload CustomAI`)}{,.version,.xml}`,
    `t3${any('CellFlags FluffDoodad HardTile HeightMap SyncCliffLevel SyncHeightMap SyncPathingInfo SyncTextureInfo TextureMasks VertCol Water')}`,
    '{MapScript.galaxy,ComponentList.{SC2,Storm}Components,PreloadAssetDB.txt,Minimap.{tga,dds},LightingMap.tga}',
    `${LOCALES}.${DATA}/LocalizedData/{GameStrings,ObjectStrings,TriggerStrings,GameHotkeys,ConversationStrings}.txt`,
    `Base.${DATA}/{GameData.xml,GameData/${CATALOGS}Data.xml,GameData/Assets.txt}`,
    `Base.${DATA}/UI/{Layout/DescIndex.{SC2,Storm}Layout,FontStyles.{SC2,Storm}Style}`,
  ],
  roots: [`Base.${DATA}/`, 'Base.{SC2,Storm}Assets/', 'Assets/{Textures,Sounds}/'],
  places: [`{,Base.${DATA}/}%.galaxy`, '{,Assets/Textures/}%.{dds,tga}'],
  families: ['dds tga jpg png', 'm3 m3a', 'galaxy'],
  implied: (stem, extension) => (extension === '' ? [`${stem}_h.galaxy`] : []),
} satisfies GameNames;
