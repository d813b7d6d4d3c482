import type { ArchiveInfo, Json } from '../../api';
import { fillIn } from '../../base/problems';
import { templateOf } from '../../base/wording';
import type { FileKind } from '../../contracts/fileType';
import type { Overview } from '../../contracts/game';
import {
  cardText,
  clockTime,
  phrase,
  type CardNode,
  type CardSection,
  type CardText,
  type CardValue,
} from '../../contracts/views/card';
import { kindCounts } from './kindCounts';

export const english = (text: CardText): string =>
  cardText(text, (wording, values) => fillIn(templateOf(wording, 'en', values.count), values));

function jsonOf(value: CardValue): Json {
  if (typeof value !== 'object' || 'width' in value) return value;
  if ('moment' in value) return new Date(value.moment).toISOString().replace(/\.\d+/, '');
  return 'seconds' in value ? value : english(value);
}

function jsonOfNode({ text, isOff, script, children = [] }: CardNode): Json {
  return {
    text: english(text),
    ...(isOff && { off: true }),
    ...(script && { script }),
    ...(children.length > 0 && { children: children.map(jsonOfNode) }),
  };
}

function entriesOf(section: CardSection): [string, Json][] {
  if ('facts' in section) return section.facts.map(({ key, value }) => [key, jsonOf(value)]);
  if ('text' in section) return [[section.key, english(section.text)]];
  if ('tree' in section) return [[section.key, section.tree.map(jsonOfNode)]];
  if (!('rows' in section)) return [];
  const rows = section.rows.map((row) =>
    Object.fromEntries(
      section.columns.flatMap(({ key }) => (row[key] === undefined ? [] : [[key, jsonOf(row[key])]])),
    ),
  );
  return [[section.key, rows]];
}

/** All that the page shows of a card, but for its pictures and colours. */
export function cardFacts({ kind, title, sections, notes = [] }: Overview): NonNullable<ArchiveInfo['card']> {
  return {
    kind,
    ...(title && { title: english(title) }),
    ...Object.fromEntries(sections.flatMap(entriesOf)),
    notes: notes.map(english),
  };
}

type Fields = { [key: string]: Json | undefined };

const INDENT = '  ';

/** "startLocations" becomes "Start locations". */
const headingOf = (key: string): string =>
  key.replace(/^.|[A-Z]/g, (letter, at) => (at === 0 ? letter.toUpperCase() : ` ${letter.toLowerCase()}`));

function valueText(value: Json | undefined = ''): string {
  if (typeof value !== 'object') return String(value);
  const { seconds, width, height } = value as Record<string, number>;
  return seconds === undefined ? `${width} × ${height}` : clockTime(seconds);
}

function treeLines({ text, off, script, children = [] }: Fields, indent: string): string[] {
  return [
    `${indent}${text}${off ? ' (off)' : ''}`,
    ...(script ? String(script).split('\n') : []).map((line) => indent + INDENT + line),
    ...(children as Fields[]).flatMap((child) => treeLines(child, indent + INDENT)),
  ];
}

/** Wider cells push the rest of their row along. */
const MOST_PADDING = 32;

function tableLines(rows: Fields[]): string[] {
  const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cells = [keys.map(headingOf), ...rows.map((row) => keys.map((key) => valueText(row[key])))];
  const widths = keys.map((_, at) => cells.reduce((most, row) => Math.max(most, row[at].length), 0));
  return cells.map((row) =>
    (INDENT + row.map((cell, at) => cell.padEnd(Math.min(widths[at], MOST_PADDING))).join('  ')).trimEnd(),
  );
}

function linesOf([key, value]: [string, Json | undefined]): string[] {
  if (!Array.isArray(value))
    return `${headingOf(key)}: ${valueText(value)}`.replaceAll('\n', `\n${INDENT}`).split('\n');
  const rows = value as Fields[];
  return [
    `${headingOf(key)}:`,
    ...(key.endsWith('Tree') ? rows.flatMap((node) => treeLines(node, INDENT)) : tableLines(rows)),
  ];
}

/** The same facts as lines for a person. They hold the file's own texts, control characters included. */
export function infoLines({ card, contents, ...archive }: ArchiveInfo): string[] {
  const { notes = [], ...facts } = card ?? {};
  const kinds = Object.entries(contents).map(([kind, count]) =>
    english(phrase(kindCounts[kind as FileKind], { count })),
  );
  return [
    ...Object.entries({
      ...archive,
      size: `${archive.size} bytes`,
      contents: kinds.join(', ') || 'nothing',
    }).flatMap(linesOf),
    ...(card ? [''] : []),
    ...notes.map((note) => `Note: ${note}`),
    ...Object.entries(facts as Fields).flatMap(linesOf),
  ];
}
