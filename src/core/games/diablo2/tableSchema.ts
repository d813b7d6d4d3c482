import type { ColumnLink, ColumnSchema, TableSchema } from '../../contracts/views/table';
import { LAYOUTS, type Field, type FieldKind, type Layout } from '../../filetypes/diablo2-bin/layouts';
import texts, { LANGUAGES } from './texts';

export const FOLDER = 'data/global/excel';

/** The first column is unique in only 41 of the 62 stock tables. Those that are not listed go by it. */
const KEYS: [tables: string, key: string[]][] = [
  ['armor weapons misc gems compcode properties monmode plrmode shrines itemtypes', ['code']],
  ['lvlprest', ['Def']],
  ['lvlmaze', ['Level']],
  ['lvlsub', ['File']],
  ['hireling', ['Id', 'Level', 'Version']],
  ['itemratio', ['Version', 'Uber', 'Class Specific']],
  ['magicprefix magicsuffix automagic objects uniquetitle monseq monpreset monequip', []],
];

/** Their rows are only ever reached through a name, a code or a number that the row holds. */
const FREELY_ORDERED = new Set(
  `weapons armor misc gems runes cubemain treasureclassex properties gamble npc hireling itemratio automap skilldesc
  lvlmaze lvlsub lvlwarp monstats2 monprop monsounds monseq monequip superuniques compcode`.split(/\s+/),
);

/** A class's items go with their chances, and a recipe's inputs with its output. */
const WHOLE_ROWS = ['treasureclassex', 'cubemain'];

/** The rows that a cell can name. */
export interface Target {
  /** Their rows are counted through, in this order. */
  tables: string[];
  column: string;
  /** A code is four characters, with case. A name has none, and a repeated one is not counted, unless by `row`. */
  by: 'code' | 'name' | 'row';
}

const OTHER_TARGETS: Record<string, Target> = {
  items: { tables: ['weapons', 'armor', 'misc'], column: 'code', by: 'code' },
  uniqueitems: { tables: ['uniqueitems'], column: 'index', by: 'row' },
  setitems: { tables: ['setitems'], column: 'index', by: 'row' },
  treasureclassex: { tables: ['treasureclassex'], column: 'treasure class', by: 'row' },
};

/** Undefined for strings, and for the skills' ranges, which the game itself lists. */
export function targetOf(name: string): Target | undefined {
  const layout = LAYOUTS.get(name);
  const own = layout?.fields.find(({ kind }) => kind === 'own');
  return (
    OTHER_TARGETS[name] ??
    (layout && { tables: [name], column: own?.heading ?? 'code', by: own ? 'name' : 'code' })
  );
}

/** In the order in which the game tries them. */
const TARGETS_BY_KIND: Partial<Record<FieldKind, string[]>> = {
  parameter: ['skills', 'montype', 'states'],
  input: ['itemtypes', 'items', 'uniqueitems', 'setitems'],
  output: ['items', 'itemtypes', 'uniqueitems', 'setitems'],
  place: ['superuniques', 'monstats', 'monplace'],
  mode: ['monmode', 'monseq'],
  parts: ['compcode'],
};

/** What a treasure class can drop. Its record holds the name, which the game looks up as it starts. */
export const DROP_TARGETS = ['items', 'treasureclassex', 'uniqueitems', 'setitems'];

export const targetsOf = ({ kind, target }: Field): string[] =>
  TARGETS_BY_KIND[kind] ?? (target && kind !== 'own' ? [target] : []);

/** In the order in which the game looks a key up. */
const STRINGS = ['patchstring', 'expansionstring', 'string'].map((table): ColumnLink => {
  const [path, ...otherPaths] = LANGUAGES.map((language) => `data/local/lng/${language}/${table}.tbl`);
  return { path, otherPaths, column: 'Key', shows: 'Text', markup: texts.markup.codes };
});

const linksTo = ({ tables, column, by }: Target): ColumnLink[] =>
  tables.map((table) => ({
    path: `${FOLDER}/${table}.txt`,
    column,
    ignoresCase: by !== 'code',
    divider: 'Expansion',
  }));

function columnOf(table: string, field: Field): ColumnSchema {
  const { kind, places, target } = field;
  const range = 2 ** (8 * places.length);
  const isDrop = table === 'treasureclassex' && /^item\d+$/.test(field.heading);
  const links =
    target === 'strings'
      ? STRINGS
      : (isDrop ? DROP_TARGETS : targetsOf(field)).flatMap((name) => targetOf(name) ?? []).flatMap(linksTo);
  return {
    // No field says whether it has a sign.
    type:
      kind === 'u'
        ? { kind: 'integer', min: -range / 2, max: range - 1 }
        : kind === 'flag'
          ? { kind: 'integer', min: 0, max: 1 }
          : { kind: 'text', maxBytes: kind === 'text' || kind === 'code' ? places.length : undefined },
    ...(links.length > 0 && { links }),
    ...(target === 'strings' && { isStringKey: true }),
    ...(kind === 'parameter' && { mayBeNumber: true }),
    ...(kind === 'formula' && { isFormula: true }),
  };
}

/** Those that are compiled from the text of this name. */
export const layoutsOf = (source: string): Layout[] =>
  [...LAYOUTS.values()].filter((layout) => layout.source === source);

const schemas = new Map<string, TableSchema>();

export function schemaNamed(name: string): TableSchema | undefined {
  const fields = schemas.has(name) ? [] : layoutsOf(name).flatMap((layout) => layout.fields);
  if (fields.length > 0)
    schemas.set(name, {
      key: KEYS.find(([tables]) => tables.split(' ').includes(name))?.[1],
      isPositionId: !FREELY_ORDERED.has(name),
      hasWholeRows: WHOLE_ROWS.includes(name),
      columns: new Map(
        fields.filter(({ kind }) => kind !== 'total').map((field) => [field.heading, columnOf(name, field)]),
      ),
    });
  return schemas.get(name);
}

export default function schemaOf(path: string): TableSchema | undefined {
  return schemaNamed(/(?:^|\/)excel\/(\w+)\.txt$/.exec(path)?.[1] ?? '');
}
