import type { FileProblem } from '../../base/job';
import { baseName, pathKey } from '../../base/paths';
import { problem, type Problem } from '../../base/problems';
import type { FileTexts, Markup, PlayerText, TextReference, TextRule } from '../../contracts/playerTexts';
import { NO_ZERO } from '../../filetypes/shared/playerTexts/rules';
import { hasWords } from './markup';
import { words } from './words';

/** What was read of one state of an archive. Files and inner archives go by their labels. */
export interface ArchiveTexts {
  /** The one in the archive's header, where it has one. */
  title?: string;
  files: Map<string, FileTexts>;
  inner: Map<string, ArchiveTexts>;
  problems: FileProblem[];
  /** Why none of its texts can be changed now. */
  readOnly?: Problem;
}

export interface TextPlace {
  /** The labels of any inner archives, then the file's. The header's title lies in the file "". */
  path: string[];
  key: string;
}

export interface TextChange extends TextPlace {
  text: string;
}

/** One place where a player sees a text. */
export interface TextRow extends TextPlace, Pick<PlayerText, 'where' | 'unsure' | 'readOnly' | 'rule'> {
  id: string;
  /** As it was before anything was edited here. */
  original: string;
  /** Empty while the text is as it was. */
  translation: string;
  /** A script compares something with the original. */
  isCompared?: boolean;
}

export interface TextSheet {
  rows: TextRow[];
  markup: Markup;
  /** The files whose texts could not be read. */
  problems: FileProblem[];
}

const FILE_PATH = /\.(mdl|mdx|blp|tga|dds|wav|mp3|flac|ogg|ai|pld|txt|toc|fdf|w3[mxv]|lua)$|^[\w-]+\\\S+$/i;
const TITLE_RULE: TextRule = {
  forbidden: [NO_ZERO, [/\n/, problem(words.oneLine)]],
};

/** A file in another language stands in for the one of the same name. */
const targetKey = (label: string, key: string): string =>
  `${pathKey(baseName(label).replace(/@.*/, ''))}#${key}`;
const sizeOf = ({ texts, references = [] }: FileTexts): number => texts.length + references.length;

/** Finds what a place held before. Where places came or went, keys may have moved, so `where` must agree too. */
function earlierTexts(
  now: FileTexts,
  before?: FileTexts,
): (place: Pick<PlayerText, 'key' | 'where'>) => string | undefined {
  const byKey = new Map(before?.texts.map((text) => [text.key, text]));
  const isAligned = before !== undefined && sizeOf(before) === sizeOf(now);
  return ({ key, where }) =>
    isAligned || byKey.get(key)?.where === where ? byKey.get(key)?.text : undefined;
}

interface Referrer extends TextReference {
  label: string;
  /** Where the text stood in this place before it grew too long for it. */
  original?: string;
}

/** For each text that others refer to, the first of them that surely shows it. */
function referrers(now: ArchiveTexts, before?: ArchiveTexts): Map<string, Referrer> {
  const found = new Map<string, Referrer>();
  for (const [label, file] of now.files) {
    const earlier = earlierTexts(file, before?.files.get(label));
    for (const reference of file.references ?? []) {
      const key = targetKey(reference.target.path, reference.target.key);
      if (!found.has(key) || found.get(key)!.unsure)
        found.set(key, { ...reference, label, original: earlier(reference) });
    }
  }
  return found;
}

function ownRows(now: ArchiveTexts, before?: ArchiveTexts): TextRow[] {
  const referred = referrers(now, before);
  const compared = new Set([...now.files.values()].flatMap((file) => file.compared ?? []));
  return [...now.files].flatMap(([label, file]) => {
    const earlier = earlierTexts(file, before?.files.get(label));
    return file.texts.map((found): TextRow => {
      const { key, text, readOnly, rule = file.rule } = found;
      const referrer = referred.get(targetKey(label, key));
      const movedFrom = referrer?.original === undefined ? undefined : referrer;
      const original = earlier(found) ?? movedFrom?.original ?? text;
      const keepsId = movedFrom && pathKey(label) === movedFrom.target.path;
      return {
        path: [label],
        key,
        id: keepsId ? `${movedFrom.label}#${movedFrom.key}` : `${label}#${key}`,
        where: referrer ? `${label} ${key}: ${referrer.label} ${referrer.where}` : `${label}: ${found.where}`,
        original,
        translation: text === original ? '' : text,
        unsure: referrer?.unsure ?? found.unsure,
        isCompared: compared.has(original),
        readOnly,
        rule,
      };
    });
  });
}

function titleRow({ title }: ArchiveTexts, before?: ArchiveTexts): TextRow[] {
  const original = before?.title ?? title;
  // Such a title only refers to a text of the map.
  if (title === undefined || original === undefined || original.startsWith('TRIGSTR_')) return [];
  const translation = title === original ? '' : title;
  return [
    {
      path: [''],
      key: 'title',
      id: 'title',
      where: 'title in map lists',
      original,
      translation,
      rule: TITLE_RULE,
    },
  ];
}

function allRows(now: ArchiveTexts, before?: ArchiveTexts): TextRow[] {
  const inner = [...now.inner].flatMap(([label, texts]) =>
    allRows(texts, before?.inner.get(label)).map((row) => ({
      ...row,
      path: [label, ...row.path],
      id: `${label}/${row.id}`,
      where: `${label} / ${row.where}`,
      readOnly: row.readOnly ?? texts.readOnly,
    })),
  );
  return [...titleRow(now, before), ...ownRows(now, before), ...inner];
}

function allProblems({ problems, inner }: ArchiveTexts): FileProblem[] {
  return [...inner].reduce(
    (all, [label, texts]) =>
      all.concat(allProblems(texts).map((found) => ({ ...found, path: `${label}/${found.path}` }))),
    problems,
  );
}

/** A text's translation is whatever has been made of it since `before`. */
export function textSheetOf(now: ArchiveTexts, before: ArchiveTexts, markup: Markup): TextSheet {
  const isWorthListing = ({ original, translation, unsure }: TextRow): boolean =>
    translation !== '' || (hasWords(original, markup) && !(unsure && FILE_PATH.test(original)));
  return { rows: allRows(now, before).filter(isWorthListing), markup, problems: allProblems(now) };
}
