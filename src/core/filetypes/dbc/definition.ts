import { MiB } from '../../base/bytes';
import { fail } from '../../base/problems';
import { decodeText } from '../../base/text';
import type { DbcField, DbcFile } from './file';
import { words } from './words';

export const MAX_DEFINITION_BYTES = 4 * MiB;

/** The builds that most people mod, the likeliest first. */
const USUAL_BUILDS = ['3.3.5.12340', '1.12.1.5875', '2.4.3.8606'];
const FIRST_WITH_16_LOCALES = '2.1.0.6692';
/** From here on a localised text is one string. */
const FIRST_WITH_ONE_LOCALE = '4.0.0.0';
const LOCALES = ['enUS', 'koKR', 'frFR', 'deDE', 'zhCN', 'zhTW', 'esES', 'esMX', 'ruRU'];

const COLUMN = /^(u?int|float|string|locstring)(?:<([^>]*)>)? +(\w+)\??$/;
const FIELD = /^(?:\$([\w,]*)\$)?(\w+)(?:<(u?)(8|16|32|64)>)?(?:\[(\d+)\])?$/;
const BUILDS = /^\d+(\.\d+){3}(-\d+(\.\d+){3})?$/;

interface DeclaredField extends Pick<DbcField, 'name' | 'isSigned' | 'isId' | 'link'> {
  type: string;
  bits: number;
  /** Set for an array. */
  length?: number;
}

/** The fields of some builds. */
interface DbcLayout {
  builds: [first: string, last: string][];
  fields: DeclaredField[];
}

const compareBuilds = new Intl.Collator('en', { numeric: true }).compare;

export function checkDefinitionSize(found: number): void {
  if (found > MAX_DEFINITION_BYTES) fail(words.definitionTooLarge, { found, limit: MAX_DEFINITION_BYTES });
}

/** Reads a `.dbd`: a block of the columns' types, then a block for each layout. */
export function readDefinition(bytes: Uint8Array): DbcLayout[] {
  checkDefinitionSize(bytes.length);
  const lines = decodeText(bytes, 'utf-8')
    .split(/\r\n?|\n/)
    .map((line) => line.split('//')[0].trim());
  const start = lines.indexOf('COLUMNS');
  if (start < 0) fail(words.notADefinition);
  const types = new Map<string, Pick<DeclaredField, 'type' | 'link'>>();
  const layouts: DbcLayout[] = [];
  lines.forEach((text, index) => {
    if (index <= start || text === '' || text.startsWith('COMMENT')) return;
    const bad = (): never => fail(words.badLine, { line: index + 1, text: text.slice(0, 80) });
    const [, keyword, list] = /^(LAYOUT|BUILD) (.*)/.exec(text) ?? [];
    if (keyword && layouts.at(-1)?.fields.length !== 0) layouts.push({ builds: [], fields: [] });
    const layout = layouts.at(-1);
    if (!layout) {
      const [, type, foreign = '', name] = COLUMN.exec(text) ?? bad();
      const [, table, column] = /^([\w-]+)::(\w+)$/.exec(foreign) ?? [];
      types.set(name, { type, link: table ? [table, column] : undefined });
    } else if (keyword === 'BUILD') {
      for (const range of list.split(',').map((each) => each.trim())) {
        const [first, last = first] = BUILDS.test(range) ? range.split('-') : bad();
        layout.builds.push([first, last]);
      }
    } else if (!keyword) {
      const [, notes = '', name, unsigned, bits = 32, length] = FIELD.exec(text) ?? bad();
      const [{ type, link }, marks] = [types.get(name) ?? bad(), notes.split(',')];
      const field = {
        name,
        type,
        link,
        bits: Number(bits),
        isSigned: !unsigned && type !== 'uint',
        isId: marks.includes('id'),
      };
      if (!marks.includes('noninline'))
        layout.fields.push({ ...field, length: length ? Number(length) : undefined });
    }
  });
  return layouts;
}

function localesOf(build: string): number {
  return compareBuilds(build, FIRST_WITH_ONE_LOCALE) >= 0
    ? 1
    : compareBuilds(build, FIRST_WITH_16_LOCALES) >= 0
      ? 16
      : 8;
}

/** The columns of one value. */
function partsOf(
  { type, bits, isSigned, isId, link }: DeclaredField,
  name: string,
  locales: number,
): DbcField[] {
  const word = (suffix: string, kind: DbcField['kind']): DbcField => ({
    name: name + suffix,
    kind,
    size: 4,
    isSigned: false,
    isLocalised: type === 'locstring',
  });
  if (type === 'locstring' && locales > 1)
    return [
      ...Array.from({ length: locales }, (_, slot) => word(`_${LOCALES[slot] ?? slot}`, 'text')),
      word('_flags', 'integer'),
    ];
  if (!type.endsWith('int')) return [word('', type === 'float' ? 'float' : 'text')];
  if (bits === 64) return [word('_low', 'integer'), word('_high', 'integer')];
  return [{ name, kind: 'integer', size: (bits / 8) as DbcField['size'], isSigned, isId, link }];
}

function fieldsIfFitting(
  declared: DeclaredField[],
  locales: number,
  { fieldCount, rowSize }: DbcFile,
): DbcField[] | undefined {
  const sum = (measure: (part: DbcField) => number): number =>
    declared.reduce(
      (total, field) =>
        total +
        (field.length ?? 1) * partsOf(field, '', locales).reduce((all, part) => all + measure(part), 0),
      0,
    );
  if (sum(() => 1) !== fieldCount || sum(({ size }) => size) !== rowSize) return undefined;
  return declared.flatMap((field) =>
    Array.from({ length: field.length ?? 1 }).flatMap((_, index) =>
      partsOf(field, field.length ? `${field.name}[${index}]` : field.name, locales),
    ),
  );
}

/** A DBC names no build. So these are all layouts with its field count and row size, by a build, the likeliest first. */
export function fittingLayouts(definition: DbcLayout[], file: DbcFile): Map<string, DbcField[]> {
  const found = definition.flatMap(({ builds, fields }) => {
    const usual = USUAL_BUILDS.filter((build) =>
      builds.some(([first, last]) => compareBuilds(first, build) <= 0 && compareBuilds(build, last) <= 0),
    );
    const byLocales = new Map(
      [...builds.flat().sort(compareBuilds), ...usual.reverse()].map((build) => [localesOf(build), build]),
    );
    return [...byLocales].map(([locales, build]) => ({
      build,
      fields: fieldsIfFitting(fields, locales, file),
    }));
  });
  const rank = (build: string): number => [...USUAL_BUILDS, build].indexOf(build);
  found.sort((a, b) => rank(a.build) - rank(b.build) || compareBuilds(a.build, b.build));
  const seen = new Set<string>();
  return new Map(
    found.flatMap(({ build, fields }) => {
      const shape = JSON.stringify(fields);
      return fields && !seen.has(shape) && seen.add(shape) ? [[build, fields]] : [];
    }),
  );
}
