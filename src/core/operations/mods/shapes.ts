// What a mod's JSON may hold. Fields that are not named here are passed over, so that an author can add notes.
import { CODE_PAGES } from '../../base/text';
import { MAX_TABLE_COLUMNS } from '../../filetypes/shared/limits';
import type { TextLine } from './mod';

type Test = (value: unknown) => boolean;
type Shape = Record<string, Test>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const text: Test = (value) => typeof value === 'string';
const flag: Test = (value) => typeof value === 'boolean';
const hash: Test = (value) => text(value) && /^[\da-f]{32}$/.test(value as string);
const from =
  (least: number): Test =>
  (value) =>
    Number.isSafeInteger(value) && (value as number) >= least;
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const oneOf =
  (...values: unknown[]): Test =>
  (value) =>
    values.includes(value);
const listOf =
  (test: Test, most = MAX_TABLE_COLUMNS): Test =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(test);
const shaped =
  (shape: Shape): Test =>
  (value) =>
    wrongField(value, shape) === undefined;
const cells: Test = (value) => isObject(value) && Object.values(value).every(text);
const repeated = shaped({ key: listOf(text), nth: from(1), of: from(1), like: text });
const ref: Test = (value) => listOf(text)(value) || repeated(value);

/** The name of the first field that does not fit. */
export function wrongField(value: unknown, shape: Shape): string | undefined {
  return Object.keys(shape).find((name) => !isObject(value) || !shape[name](value[name]));
}

/** Only the fields that the shape names. */
export const fieldsOf = <Value>(value: unknown, shape: Shape): Value =>
  Object.fromEntries(Object.entries(value as object).filter(([name]) => Object.hasOwn(shape, name))) as Value;

const MOST_LANDMARKS = 64;

export const HEAD: Shape = {
  game: text,
  base: shaped({
    name: text,
    isMap: optional(flag),
    title: optional(text),
    landmarks: listOf(shaped({ path: text, hash: optional(hash) }), MOST_LANDMARKS),
  }),
};

export const BODY: Shape = { title: optional(shaped({ was: text, is: text })), files: Array.isArray };

export const READING: Shape = {
  layout: optional(text),
  columnKinds: optional(listOf(oneOf('text', 'integer', 'float'))),
};

export const ENTRY: Shape = {
  path: text,
  locale: optional(from(0)),
  was: optional(hash),
  file: optional(text),
  copy: optional(shaped({ path: text, hash })),
  derived: optional(flag),
  delete: optional(flag),
  inner: optional(text),
  texts: optional(text),
  rows: optional(text),
  key: optional(listOf(text, 16)),
  count: optional(from(0)),
  gives: optional(hash),
  encoding: optional(oneOf(...CODE_PAGES, 'utf-16le', 'utf-16be')),
  reading: optional(shaped(READING)),
  exact: optional(text),
};

export const TEXT_LINE: Record<keyof TextLine, Test> = {
  at: text,
  use: optional(text),
  was: text,
  is: text,
  all: optional(flag),
  unsure: optional(flag),
};

const ROW_LINES: Shape[] = [
  { set: ref, column: text, was: text, is: text },
  { rewrite: ref, was: cells, is: cells, repeats: optional(flag) },
  { remove: ref, was: cells, ends: optional(text) },
  { move: ref, before: optional(ref) },
  {
    add: cells,
    before: optional(ref),
    copy: optional(from(1)),
    starts: optional(text),
    joins: optional(text),
  },
];

/** Its first field says what kind of change a line is. */
export const rowLineShape = (line: unknown): Shape =>
  ROW_LINES.find((shape) => isObject(line) && Object.keys(shape)[0] in line) ?? ROW_LINES[0];
