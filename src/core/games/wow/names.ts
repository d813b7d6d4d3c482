import { WOW_LOCALES } from './archiveNames';
import { any } from '../shared/namePatterns';
import type { GameNames } from '../../contracts/gameNames';

const LOCALES = `{${WOW_LOCALES}}`;
const TABLES = any(`
  Achievement{,_Category,_Criteria} AnimationData Area{Group,POI,Table,Trigger} ArmorLocation AuctionHouse
  BankBagSlotPrices BannedAddOns BarberShopStyle BattlemasterList CameraShakes Cfg_{Categories,Configs}
  Char{BaseInfo,HairGeosets,HairTextures,Sections,StartOutfit,Titles,Variations} CharacterFacialHairStyles
  Chat{Channels,Profanity} Chr{Classes,Races} Cinematic{Camera,Sequences}
  Creature{DisplayInfo,DisplayInfoExtra,Family,ModelData,MovementInfo,SoundData,SpellData,Type}
  Currency{Category,Types} DeathThudLookups DeclinedWord{,Cases} DestructibleModelData
  Dungeon{Encounter,Map,MapChunk} Durability{Costs,Quality} Emotes{,Text,TextData,TextSound} EnvironmentalDamage
  Exhaustion Faction{,Group,Template} FileData FootprintTextures FootstepTerrainLookup
  GameObject{ArtKit,DisplayInfo} Game{Tables,Tips} GemProperties Glyph{Properties,Slot} GMSurvey{Answers,Questions,Surveys}
  GMTicketCategory GroundEffect{Doodad,Texture} GuildPerkSpells HelmetGeosetVisData Holiday{s,Descriptions,Names}
  gt{BarberShopCostBase,ChanceTo{Melee,Spell}Crit{,Base},CombatRatings,NPCManaCostScaler,OCTClassCombatRatingScalar,{OCT,}Regen{HP,MP}{,PerSpt},SpellScaling}
  Item{,-sparse,BagFamily,Class,CondExtCosts,CurrencyCost,DisplayInfo,ExtendedCost,GroupSounds,LimitCategory,PetFood}
  Item{PurchaseGroup,RandomProperties,RandomSuffix,Reforge,Set,SubClass,SubClassMask,VisualEffects,Visuals}
  ItemArmor{Quality,Shield,Total} ItemDamage{Ammo,OneHand,OneHandCaster,Ranged,Thrown,TwoHand,TwoHandCaster,Wand}
  Language{s,Words} LFGDungeon{s,Expansion,Group} Light{,FloatBand,IntBand,Params,Skybox} Liquid{Material,Object,Type}
  LoadingScreen{s,TaxiSplines} Lock{,Type} MailTemplate Map{,Difficulty} Material Mount{Capability,Type}
  Movie{,FileData,Variation} NameGen Names{Profanity,Reserved} NPCSounds ObjectEffect{,Group,Modifier,Package,PackageElem}
  OverrideSpellData Package PageTextMaterial PaperDollItemFrame ParticleColor Pet{itionType,Loyalty,Personality} Phase
  PowerDisplay PvpDifficulty Quest{FactionReward,Info,Sort,XP,POIBlob,POIPoint} RandPropPoints
  Research{Branch,Field,Project,Site} Resistances ScalingStat{Distribution,Values} ScreenEffect ServerMessages SheatheSoundLookups
  Skill{CostsData,Line,LineAbility,LineCategory,RaceClassInfo,Tiers}
  Sound{Ambience,Emitters,Entries,EntriesAdvanced,Filter,FilterElem,ProviderPreferences,SamplePreferences,WaterType}
  SpamMessages Spell{,AuraOptions,AuraRestrictions,CastTimes,CastingRequirements,Categories,Category,ChainEffects}
  Spell{ClassOptions,Cooldowns,DescriptionVariables,Difficulty,DispelType,Duration,Effect,EffectCameraShakes}
  Spell{EquippedItems,FocusObject,Icon,Interrupts,ItemEnchantment,ItemEnchantmentCondition,Levels,Mechanic}
  Spell{Missile,MissileMotion,Power,Radius,Range,Reagents,RuneCost,Scaling,Shapeshift,ShapeshiftForm,TargetRestrictions,Totems}
  SpellVisual{,EffectName,Kit,KitAreaModel,KitModelAttach,PrecastTransitions} StableSlotPrices Startup_Strings
  Stationery StringLookups SummonProperties Talent{,Tab,TreePrimarySpells} Taxi{Nodes,Path,PathNode}
  TeamContributionPoints TerrainType{,Sounds} TotemCategory Transport{Animation,Physics,Rotation} UISoundLookups
  UnitBlood{,Levels} Vehicle{,Seat,UIIndicator,UIIndSeat} VideoHardware VocalUISounds Weapon{ImpactSounds,SwingSounds2}
  Weather WMOAreaTable WorldChunkSounds WorldMap{Area,Continent,Overlay,Transforms} WorldSafeLocs
  WorldState{UI,ZoneSounds} WowError_Strings Zone{IntroMusicTable,Music}`);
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
