import type { FieldFacts } from '../../../filetypes/w3objects/fields';

const inUnits = (...names: string[]): string[] => names.map((name) => `Units/${name}.slk`);

export interface KindFacts {
  /** As the game's metadata call it. */
  id: string;
  /** The first lists the objects. */
  tables: string[];
  metadata: string;
  /** Custom ids start with it. A unit's starts like its base's, whose case tells a hero. */
  letter?: string;
  /** How the ids of the game's own start. */
  stockLetters: string;
  /** The fields that name it, the best first. */
  names: string[];
  aliases?: string[];
  /** They often hold its name, where the map has no other. */
  tooltips?: string[];
  icon?: string;
  levelCount?: string;
}

/** By the extension of their object data. */
export const KINDS: Record<'w3u' | 'w3t' | 'w3a' | 'w3h' | 'w3q' | 'w3b' | 'w3d', KindFacts> = {
  w3u: {
    id: 'unit',
    tables: inUnits('UnitData', 'UnitBalance', 'UnitWeapons', 'UnitAbilities', 'UnitUI'),
    metadata: 'Units/UnitMetaData.slk',
    stockLetters: 'EHNOUehnouz',
    names: ['unam'],
    aliases: ['upro', 'unsf'],
    tooltips: ['utip'],
    icon: 'uico',
  },
  w3t: {
    id: 'item',
    tables: inUnits('ItemData'),
    metadata: 'Units/UnitMetaData.slk',
    letter: 'I',
    stockLetters: 'a-z',
    names: ['unam'],
    tooltips: ['utip'],
    icon: 'iico',
  },
  w3a: {
    id: 'ability',
    tables: inUnits('AbilityData'),
    metadata: 'Units/AbilityMetaData.slk',
    letter: 'A',
    stockLetters: 'AS',
    names: ['anam'],
    aliases: ['ansf'],
    tooltips: ['atp1', 'aret'],
    icon: 'aart',
    levelCount: 'alev',
  },
  w3h: {
    id: 'buff',
    tables: inUnits('AbilityBuffData'),
    metadata: 'Units/AbilityBuffMetaData.slk',
    letter: 'B',
    stockLetters: 'ABX',
    names: ['fnam', 'ftip'],
    aliases: ['fnsf'],
    icon: 'fart',
  },
  w3q: {
    id: 'upgrade',
    tables: inUnits('UpgradeData'),
    metadata: 'Units/UpgradeMetaData.slk',
    letter: 'R',
    stockLetters: 'R',
    names: ['gnam'],
    aliases: ['gnsf'],
    tooltips: ['gtp1'],
    icon: 'gar1',
    levelCount: 'glvl',
  },
  w3b: {
    id: 'destructible',
    tables: inUnits('DestructableData'),
    metadata: 'Units/DestructableMetaData.slk',
    letter: 'B',
    stockLetters: 'A-Z',
    names: ['bnam'],
    aliases: ['bsuf'],
  },
  w3d: {
    id: 'doodad',
    tables: ['Doodads/Doodads.slk'],
    metadata: 'Doodads/DoodadMetaData.slk',
    letter: 'D',
    stockLetters: 'A-Z',
    names: ['dnam'],
    levelCount: 'dvar',
  },
};
export type Kind = keyof typeof KINDS;
export const ALL_KINDS = Object.keys(KINDS) as Kind[];

/** The second is the skin file of version 3, which is read later. */
export const objectFiles = (stem: string, kind: Kind): string[] => [`${stem}.${kind}`, `${stem}Skin.${kind}`];

/** What the ids in a field of each of the game's types stand for. */
export const KINDS_BY_TYPE = new Map<string, Kind[]>([
  // Some abilities name an item where they say that they want a unit.
  ['unitCode', ['w3u', 'w3t']],
  ['unitList', ['w3u', 'w3t']],
  ['itemList', ['w3t']],
  ['abilCode', ['w3a']],
  ['abilityList', ['w3a']],
  ['heroAbilityList', ['w3a']],
  ['buffList', ['w3h']],
  ['effectList', ['w3h']],
  ['upgradeCode', ['w3q']],
  ['upgradeList', ['w3q']],
  ['techList', ['w3u', 'w3q']],
]);

/** Items with one cooldown id share their cooldown. It need be no ability's. */
export const idTypeOf = (facts?: FieldFacts): string =>
  facts?.column === 'cooldownID' ? '' : (facts?.type ?? '');

/** Blanks, and requirements that any hero, altar or town hall meets. */
export const NO_OBJECT = /^([-_0]*|HERO|TALT|TWN\d)$/;

/** The editor numbers custom objects so, and none of the game's own looks like it. */
export const CUSTOM_ID = /^[A-Za-z]0[\dA-Z]{2}$/;

export const stockIds = (kind: Kind): RegExp =>
  new RegExp(`(?!${CUSTOM_ID.source})^[${KINDS[kind].stockLetters}]\\w{3}$`);
