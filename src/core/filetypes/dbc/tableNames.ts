/** The game's tables. Each word may have choices in braces. */
export const TABLE_NAMES = `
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
  WorldState{UI,ZoneSounds} WowError_Strings Zone{IntroMusicTable,Music}`;

function expanded(word: string): string[] {
  const [choice, list] = /\{([^{}]*)\}/.exec(word) ?? [];
  return choice ? list.split(',').flatMap((each) => expanded(word.replace(choice, each))) : [word];
}

/** An archive's names have any case, and a web server's only one. */
export const usualSpelling = (table: string): string =>
  TABLE_NAMES.trim()
    .split(/\s+/)
    .flatMap(expanded)
    .find((name) => name.toLowerCase() === table.toLowerCase()) ?? table;
