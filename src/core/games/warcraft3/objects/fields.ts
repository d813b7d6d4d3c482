import { groupBy } from '../../../base/groupBy';
import type { Wording } from '../../../base/wording';
import type { FieldOption, ObjectField, ObjectFieldType, ObjectKind } from '../../../contracts/objects';
import { listItems } from '../../../filetypes/shared/tables/fieldValues';
import {
  dataHeading,
  FIELDS,
  SHOWN_FIELDS,
  storageOf,
  type FieldFacts,
} from '../../../filetypes/w3objects/fields';
import { composed, LABELS } from '../../../filetypes/w3objects/labels';
import type { FieldChange } from '../../../filetypes/w3objects/objectData';
import { TableFile } from './files';
import { idTypeOf, KINDS, KINDS_BY_TYPE, stockIds, type Kind } from './kinds';
import type { Spec } from './tables';

// What each field is called and how it is edited: our own description, and the game's metadata where they are open.

/** Each is a value, then its label if that is another word, then any other spelling. */
const optionsOf = (list: string): FieldOption[] =>
  list.split(', ').map((entry) => {
    const [value, label = value.toLowerCase(), short] = entry.split('=');
    return { value, label: composed(label), short };
  });
const choice = (list: string, more?: { isList?: boolean; isOpen?: boolean }): ObjectFieldType => ({
  kind: 'choice',
  options: optionsOf(list),
  ...more,
});
const several = (list: string): ObjectFieldType => choice(list, { isList: true });
const flags = (list: string): ObjectFieldType => ({ kind: 'flags', options: optionsOf(list) });

const PATHING = several(
  'blighted=blight, unbuildable=not buildable, unwalkable=not walkable, unflyable=not flyable, unfloat=not navigable, unamph=not amphibious',
);

/** By the game's name for the type. */
const TYPES = new Map(
  Object.entries<ObjectFieldType>({
    bool: { kind: 'switch' },
    icon: { kind: 'file', of: 'picture' },
    texture: { kind: 'file', of: 'picture' },
    pathingTexture: { kind: 'file', of: 'picture' },
    model: { kind: 'file', of: 'model' },
    modelList: { kind: 'file', of: 'model' },
    armorType: choice('Flesh, Metal, Wood, Ethereal, Stone'),
    attackBits: choice('0=none, 1=attack 1, 2=attack 2, 3=both'),
    attackType: choice('normal, pierce=piercing, siege, magic, chaos, spells, hero, unknown'),
    attributeType: choice('STR=strength, AGI=agility, INT=intelligence'),
    channelFlags: flags('1=visible, 2=targeting image, 4=physical spell, 8=universal spell, 16=unique cast'),
    channelType: choice('0=none, 1=unit, 2=point, 3=unit or point'),
    deathType: flags('1=can be raised, 2=decays'),
    defenseType: choice(
      'normal, small=light, medium, large=heavy, fort=fortified, hero, divine, none=unarmoured',
    ),
    detectionType: choice('0=none, 1=invisible, 2=burrowed, 3=both'),
    itemClass: choice('Permanent, Charged, PowerUp=power-up, Artifact, Purchasable, Campaign, Miscellaneous'),
    moveType: choice('foot, horse, fly=flying, hover=hovering, float=floating, amph=amphibious'),
    pathingListPrevent: PATHING,
    pathingListRequire: PATHING,
    regenType: choice('always, day, night, blight, none'),
    silenceFlags: flags('1=melee, 2=ranged, 4=special, 8=spells'),
    stackFlags: flags('1=damage, 2=movement speed, 4=attack speed, 8=kills'),
    targetList: several(
      'air, ground, structure=building, ward, item, tree, wall, debris, decoration, bridge, terrain, self, notself=not self, player=own units, allies=allies=ally, friend=friends, neutral, enemies=enemies=enemy, alive, dead, hero, nonhero=not hero, organic, mechanical, vulnerable=vulnerable=vuln, invulnerable=invulnerable=invu, ancient, nonancient=not ancient, sapper=suicidal, nonsapper=not suicidal, none',
    ),
    unitClass: several(
      'ancient, giant, mechanical, neutral, peon=worker, sapper=suicidal, standon=walkable, summoned, tauren, townhall=town hall, tree, undead, ward',
    ),
    unitRace: choice(
      'human, orc, undead, nightelf=night elf, naga, demon, creeps=creep, critters=critter, commoner, other, unknown',
    ),
    upgradeClass: choice('armor=armour, artillery, melee, ranged, caster'),
    upgradeEffect: choice(
      'ratd=extra damage dice, ratx=extra damage, rats=extra attack speed, ratr=extra attack range, rarm=extra armour, rhpx=extra hit points, rhpr=extra hit point regeneration, rmnx=extra mana, rmnr=extra mana regeneration, rmvx=extra movement speed, rsig=extra sight, rlev=ability level',
      { isOpen: true },
    ),
    weaponType: choice(
      'normal, instant, missile, msplash=splash missile, mbounce=bouncing missile, mline=line missile, artillery, aline=line artillery',
    ),
  }),
);

/** By the editor's category, in the order in which they are shown. */
const GROUPS = new Map(
  optionsOf(
    'data, stats, combat, move=movement, abil=abilities, text, tech=tech tree, art, sound, path=pathing, editor, other',
  ).map(({ value, label }) => [value, label]),
);
const TITLES: Record<Kind, Wording> = {
  w3u: composed('units'),
  w3t: composed('items'),
  w3a: composed('abilities'),
  w3h: composed('buffs'),
  w3q: composed('upgrades'),
  w3b: composed('destructibles'),
  w3d: composed('doodads'),
};
const RANKS = new Map(Array.from(LABELS.keys(), (id, rank) => [id, rank]));

function typeOf(id: string, facts: FieldFacts): ObjectFieldType {
  const { type, storedAs } = facts;
  const kinds = KINDS_BY_TYPE.get(idTypeOf(facts))?.map((kind) => KINDS[kind].id);
  if (kinds)
    return {
      kind: 'objects',
      kinds,
      isList: type.endsWith('List'),
      mostItems: Number(facts.most) || undefined,
    };
  if (TYPES.has(type)) return TYPES.get(type)!;
  if (storedAs === 'text')
    return {
      kind: 'text',
      isShown: SHOWN_FIELDS.has(id),
      isLong: /ubertip|description/i.test(facts.column),
      isKey: type === 'char',
    };
  const [least, most] = [facts.least, facts.most].map((limit = '') =>
    isNaN(parseFloat(limit)) ? undefined : parseFloat(limit),
  );
  return { kind: 'number', isWhole: storedAs === 'int', least, most };
}

function specOf(id: string, facts: FieldFacts, gameLabel?: string): Spec {
  const { column, hasLevels, onlyFor, category } = facts;
  const name = gameLabel ?? id;
  const field: ObjectField = {
    id,
    label: LABELS.get(id) ?? [name, name, name],
    gameLabel,
    group: GROUPS.get(category) ?? GROUPS.get('other')!,
    type: typeOf(id, facts),
    hasLevels,
  };
  if (onlyFor && /^(Data.|UnitID)$/.test(column))
    field.column = { id: column, label: composed(column === 'UnitID' ? 'unit data' : `data ${column[4]}`) };
  return { ...facts, field };
}

/** A map may bring metadata with fields of its own, and with other limits. */
function factsIn(metadata: TableFile, id: string, kind: Kind): FieldFacts | undefined {
  const cell = (heading: string): string => metadata.cell(id, heading) ?? '';
  const [known, bases] = [
    FIELDS.get(id.padEnd(4, '\0')),
    listItems(cell('usespecific').replaceAll('.', ',')),
  ];
  const limits = { least: cell('minval'), most: cell('maxval') };
  if (known) return { ...known, ...limits, onlyFor: known.onlyFor?.concat(bases) };
  const uses =
    kind === 'w3t' ? ['useitem'] : kind === 'w3u' ? ['useunit', 'usehero', 'usebuilding'] : undefined;
  if (id.length !== 4 || !cell('type') || uses?.every((use) => cell(use) !== '1')) return undefined;
  const dataColumn = Number(cell('data')) || 0;
  return {
    ...limits,
    objects: [KINDS[kind].id],
    category: cell('category'),
    type: cell('type'),
    storedAs: storageOf(cell('type')),
    hasLevels: Number(cell('repeat')) > 0,
    dataColumn,
    table: cell('slk'),
    column: dataColumn > 0 ? dataHeading(dataColumn) : cell('field'),
    onlyFor: bases.length > 0 ? bases : undefined,
  };
}

/** A field that nothing describes goes by how it is stored. Only the objects that have it can have it. */
function factsOfStored({ type, level, dataColumn }: FieldChange, kind: Kind): FieldFacts {
  const storedAs = typeof type === 'number' ? 'text' : type;
  const place = { table: '', column: '?', onlyFor: [] };
  return {
    objects: [KINDS[kind].id],
    category: 'other',
    type: storedAs,
    storedAs,
    hasLevels: level > 0,
    dataColumn,
    ...place,
  };
}

/** The fields of one kind by id, in the order in which they are shown. */
export function specsOf(
  kind: Kind,
  metadata: TableFile | undefined,
  stored: readonly FieldChange[],
  editorText: (key: string) => string,
): Map<string, Spec> {
  const all = new Map(FIELDS);
  for (const id of metadata?.rowsById.keys() ?? []) {
    const facts = factsIn(metadata!, id, kind);
    if (facts) all.set(id.padEnd(4, '\0'), facts);
  }
  const own = new Map([...all].filter(([, { objects }]) => objects.includes(KINDS[kind].id)));
  for (const change of stored)
    if (!own.has(change.field))
      own.set(change.field, { ...(all.get(change.field) ?? factsOfStored(change, kind)), onlyFor: [] });
  const specs = Array.from(own, ([id, facts]) => {
    const label = editorText(metadata?.cell(id.replace('\0', ''), 'displayname') ?? '');
    return specOf(id, facts, /^(WESTRING_|$)/.test(label) ? undefined : label);
  });
  const shared = specs.filter(({ table, onlyFor }) => table === 'Profile' && !onlyFor);
  for (const pair of groupBy(shared, ({ column }) => column).values())
    if (pair.length === 2)
      pair
        .toSorted((a, b) => (a.field.id < b.field.id ? -1 : 1))
        .forEach((spec, index) => (spec.index = index));

  const groups = [...GROUPS.values()];
  const rankOf = ({ field, dataColumn }: Spec): number =>
    field.column ? dataColumn || 26 : (RANKS.get(field.id) ?? RANKS.size);
  specs.sort(
    (a, b) =>
      groups.indexOf(a.field.group) - groups.indexOf(b.field.group) ||
      Number(b.hasLevels) - Number(a.hasLevels) ||
      rankOf(a) - rankOf(b),
  );
  return new Map(specs.map((spec) => [spec.field.id, spec]));
}

export const describeKind = (kind: Kind, specs: Map<string, Spec>, isComplete: boolean): ObjectKind => ({
  id: KINDS[kind].id,
  title: TITLES[kind],
  files: new RegExp(`(\\.${kind}|${KINDS[kind].tables.join('|')})$`, 'i'),
  unlistedIds: isComplete ? undefined : stockIds(kind),
  fields: Array.from(specs.values(), ({ field }) => field),
});
