import type { FileProblem } from '../../base/job';
import { baseName, pathKey } from '../../base/paths';
import { problem } from '../../base/problems';
import type { FileTexts, Markup, PlayerText, TextReference, TextRule } from '../../contracts/playerTexts';
import { NO_ZERO } from '../../filetypes/shared/playerTexts/rules';
import { matchRows } from '../../filetypes/shared/tables/matchRows';
import { hasWords } from './markup';
import { words } from './words';

/** What was read of one state of an archive. Files and inner archives go by their labels. */
export interface ArchiveTexts {
  /** The one in the archive's header, where it has one. */
  title?: string;
  files: Map<string, FileTexts>;
  inner: Map<string, ArchiveTexts>;
  problems: FileProblem[];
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
  /** The id of the place that refers to it. */
  use?: string;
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
/** By key, the keys that places had before other places came or went. One that cannot be told has none. */
function earlierKeys(now: FileTexts, before: FileTexts): Map<string, string> {
  const [olds, news] = [before, now].map(({ texts, references = [] }): Omit<PlayerText, 'where'>[] =>
    references.length === 0
      ? texts
      : [...texts, ...references.map(({ key, target }) => ({ key, text: target.key }))].sort(
          (a, b) => parseFloat(a.key) - parseFloat(b.key),
        ),
  );
  const [oldRows, newRows] = [olds, news].map((places) =>
    places.map(({ cell, text }) => [cell ?? text, text]),
  );
  const partners = matchRows(oldRows, newRows, [0], { followsRenames: false });
  const taken = new Set(partners);
  // A text that has no row to go by is known by its neighbours, where as many places lie between those.
  for (let start = 0, end = 0; start < news.length; start = ++end) {
    while (end < news.length && partners[end] === undefined) end++;
    const shift = (partners[start - 1] ?? -1) + 1 - start;
    if ((partners[end] ?? olds.length) !== end + shift) continue;
    for (let at = start; at < end; at++)
      if (!news[at].cell && !taken.has(at + shift)) partners[at] = at + shift;
  }
  return new Map(partners.flatMap((old, at) => (old === undefined ? [] : [[news[at].key, olds[old].key]])));
}

/** Finds what a place held before. */
function earlierTexts(
  now: FileTexts,
  before?: FileTexts,
): (place: Pick<PlayerText, 'key'>) => string | undefined {
  const byKey = new Map(before?.texts.map(({ key, text }) => [key, text]));
  const keys = before && before !== now && now.hasCountingKeys ? earlierKeys(now, before) : undefined;
  return ({ key }) => byKey.get(keys ? keys.get(key)! : key);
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
    if (!file.references?.length) continue;
    const earlier = earlierTexts(file, before?.files.get(label));
    for (const reference of file.references) {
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
        use: referrer && `${referrer.label}#${referrer.key}`,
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

/** Even where it only refers to a text of the map. */
export function titleRow({ title }: ArchiveTexts, before?: ArchiveTexts): TextRow[] {
  const original = before?.title ?? title;
  if (title === undefined || original === undefined) return [];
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
    })),
  );
  const title = titleRow(now, before).filter(({ original }) => !original.startsWith('TRIGSTR_'));
  return [...title, ...ownRows(now, before), ...inner];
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
