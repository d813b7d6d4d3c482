import type { FileProblem } from '../../base/job';
import { baseName, extensionOf, firstFew, tidyPath } from '../../base/paths';
import { problem, toLocalProblem } from '../../base/problems';
import { decodeText, isAscii, isUtf8 } from '../../base/text';
import { openSource } from '../../containers/openSource';
import { readZip, type ZipMember } from '../../containers/zip/readZip';
import { isClutter, type IncomingFile } from '../edit/staged';
import { fileSystemKey } from '../extract/exportPaths';
import type { Destinations } from './destinations';
import { decide, type Answers, type Option, type Question } from './questions';
import { words } from './words';

export type ImportedFile = IncomingFile & Pick<ZipMember, 'problem'> & { crc32?: number };

/** Files whose paths count from one place: a zip, or everything that was picked. */
export interface Bundle {
  /** Empty while `question` is open. */
  files: ImportedFile[];
  zipName?: string;
  /** How a zip's names are to be read, where it does not say. */
  question?: Question;
}

/** What zip programs write names in. The zip's own default, code page 437, comes after them. */
const NAME_ENCODINGS = [
  'utf-8',
  'gbk',
  'big5',
  'euc-kr',
  'shift_jis',
  'ibm866',
  'windows-1251',
  'windows-1252',
] as const;

/** The members' names in each encoding that can read them all. */
function readingsOf(members: readonly ZipMember[]): Option<string[]>[] {
  const decoded = NAME_ENCODINGS.filter(
    (encoding) =>
      encoding !== 'utf-8' || members.every(({ legacyName }) => !legacyName || isUtf8(legacyName)),
  ).map((encoding): [string, string[]] => [
    encoding,
    members.map(({ name, legacyName }) => (legacyName ? decodeText(legacyName, encoding) : name)),
  ]);
  return [...decoded, ['ibm437', members.map(({ name }) => name)] as [string, string[]]].flatMap(
    ([value, names]) => {
      const doubtful = names.filter((_, index) => members[index].legacyName);
      if (doubtful.some((name) => /[\u0080-\u009f\ufffd\ue000-\uf8ff]/.test(name))) return [];
      const sample = firstFew([...new Set(doubtful.flatMap(foreignParts))]);
      return {
        value,
        meaning: names,
        label: problem(words.zipNamesAs, { encoding: value.toUpperCase(), sample }),
      };
    },
  );
}

const foreignParts = (name: string): string[] =>
  tidyPath(name)
    .split('/')
    .filter((part) => !isAscii(part));

/** Names that the archive has already are taken. Any other reading is shown first, or asked for. */
function readNames(
  zipName: string,
  members: readonly ZipMember[],
  destinations: Destinations,
  answers: Answers,
): { names?: string[]; question?: Question } {
  if (members.every(({ legacyName }) => !legacyName)) return { names: members.map(({ name }) => name) };
  const folderNames = new Set(Array.from(destinations.map.folders.keys(), baseName));
  const isKnown = (part: string): boolean =>
    folderNames.has(fileSystemKey(part)) || destinations.namesakes(part).length > 0;
  const partsOf = ({ meaning }: Option<string[]>): string[] => [
    ...new Set(meaning.flatMap((name, index) => (members[index].legacyName ? foreignParts(name) : []))),
  ];
  const readings = readingsOf(members);
  const proven = readings.filter((reading) => partsOf(reading).some(isKnown));
  if (proven.length === 1 && partsOf(proven[0]).every(isKnown)) return { names: proven[0].meaning };

  const { container, nameEncoding, codePage } = destinations.target.archive;
  const own = nameEncoding ?? (container.names.mayBeUtf8 ? undefined : codePage);
  const preferred =
    proven.length === 1 ? proven[0] : readings.find(({ value }) => value === 'utf-8' || value === own);
  const about = {
    key: `names ${zipName}`,
    title: problem(words.zipNames, { name: zipName }),
    refusal: problem(words.zipNamesUnknown, { name: zipName }),
  };
  const { question, meaning } = decide(about, readings, preferred?.meaning, answers);
  return { names: meaning, question };
}

/** Expands the zips. A zip inside a folder, or one that is an entry, is just a file. */
export async function bundlesOf(
  incoming: readonly IncomingFile[],
  destinations: Destinations,
  answers: Answers,
  signal: AbortSignal,
): Promise<{ bundles: Bundle[]; problems: FileProblem[] }> {
  const picked: Bundle = { files: [] };
  const [bundles, problems] = [[picked], [] as FileProblem[]];
  for (const file of incoming) {
    const path = tidyPath(file.path);
    const isZip = extensionOf(path) === 'zip' && !path.includes('/') && !isClutter(path);
    if (!isZip || destinations.namesakes(path).length > 0) {
      picked.files.push({ ...file, path });
      continue;
    }
    try {
      const members = await readZip(file.content, await openSource(file.content), signal);
      const { names = [], question } = readNames(path, members, destinations, answers);
      const files = names.flatMap((name, index) =>
        /[\\/]$/.test(name) ? [] : { ...members[index], path: tidyPath(name) },
      );
      bundles.push({ files, zipName: path, question });
    } catch (error) {
      problems.push({ path, problem: toLocalProblem(error) });
    }
  }
  return { bundles, problems };
}
