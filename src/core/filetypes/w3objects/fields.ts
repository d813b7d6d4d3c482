import { FIELD_TABLE } from './fieldTable';

/** What the game's metadata say of a field. Its id alone decides how a change to it is stored. */
export interface FieldFacts {
  /** Such as "unit". */
  objects: string[];
  /** The editor's, such as "art". */
  category: string;
  /** The game's, such as "icon" or "abilityList". */
  type: string;
  storedAs: 'int' | 'real' | 'unreal' | 'text';
  hasLevels: boolean;
  dataColumn: number;
  /** The editor's limits, which the game does not enforce. A text's `most` is a length or names one. */
  least?: string;
  most?: string;
  /** Where the stock value lies: an SLK's name or "Profile", and a column that a level may follow. */
  table: string;
  column: string;
  /** The bases that have it, if not all do. */
  onlyFor?: string[];
}

const INTEGERS =
  /^(int|bool|attackBits|(channel|death|detection)Type|defenseTypeInt|spellDetail|teamColor|\w+Flags)$/;

export const storageOf = (type: string): FieldFacts['storedAs'] =>
  type === 'real' || type === 'unreal' ? type : INTEGERS.test(type) ? 'int' : 'text';

/** The game reads both kinds of fraction alike. */
export const isStoredAs = (type: string | number, { storedAs }: FieldFacts): boolean =>
  type === storedAs || (String(type).endsWith('real') && storedAs.endsWith('real'));

export const dataHeading = (dataColumn: number): string => `Data${String.fromCharCode(0x40 + dataColumn)}`;

function readSection(section: string): [string, FieldFacts][] {
  const [objects, category, table, ...fields] = section.trim().split(/\s/);
  return fields.map((field) => {
    const [id, type, place = '', least, most, column, onlyFor] = field.split('|');
    const dataColumn = Number(place.replace('*', ''));
    const facts: FieldFacts = {
      objects: objects.split(','),
      category,
      type,
      storedAs: storageOf(type),
      hasLevels: place.startsWith('*'),
      dataColumn,
      least: least || undefined,
      most: most || undefined,
      table,
      column: column || dataHeading(dataColumn),
      onlyFor: onlyFor?.split(','),
    };
    // Two ids have three letters.
    return [id.padEnd(4, '\0'), facts];
  });
}

export const FIELDS: ReadonlyMap<string, FieldFacts> = new Map(FIELD_TABLE.split('#').flatMap(readSection));

/** The fields that a player reads. */
export const SHOWN_FIELDS = new Set(
  `unam upro utip utub utpr uawt ides ucun ucut anam atp1 aub1 aut1 auu1 aret arut ftip fube gnam gtp1 gub1
  bnam`.split(/\s+/),
);

export const NAME_FIELDS = ['unam', 'anam', 'gnam', 'bnam', 'dnam', 'fnam', 'ftip'];

/** Those that stand for the object come first. */
export const ICON_FIELDS = ['uico', 'iico', 'aart', 'fart', 'gar1', 'arar', 'auar', 'ussi', 'ucua'];
