import type { Sink } from '../../base/job';
import { CHUNK_BYTES } from '../../base/source';
import { ZipWriter, type ZipPiece } from '../../containers/zip/zipWriter';
import type { Content } from '../edit/changes';
import { fileSystemKey, safeName } from '../extract/exportPaths';
import { inOrder, type PooledJob } from '../jobs/job';
import { labelOf } from './changeLines';
import { MANIFEST, MOD_FORMAT, MOD_VERSION, type Changes, type Mod, type ModEntry } from './mod';

export interface ModMember extends Content {
  path: string;
}

/** The day before a zip's times begin, which is the same in every time zone once it is clamped. */
const TIMELESS = Date.UTC(1979, 11, 31);

/** Git would change the line ends of the files that are kept whole. */
const GIT_ATTRIBUTES = '* -text\n';

function textMember(path: string, text: string): ModMember {
  const blob = new Blob([text]);
  return { path, content: { kind: 'blob', blob }, size: blob.size };
}

/** Paths that any disk takes, and that differ in more than case. */
function memberNames(): (folder: string, entry: ModEntry, ending?: string) => string {
  const taken = new Set<string>();
  return (folder, entry, ending = '') => {
    const parts = (labelOf(entry) + ending).split('/');
    // A name may be a folder's too, and Git would obey a file of its own names.
    const safe = parts.map((part) => safeName(part.replace(/^\./, '_.')));
    const folders = safe
      .slice(0, -1)
      .map((_, at) => fileSystemKey([folder, ...safe.slice(0, at + 1), ''].join('/')));
    let path = [folder, ...safe].join('/');
    const key = fileSystemKey(path);
    if (taken.has(key) || taken.has(`${key}/`) || folders.some((each) => taken.has(each.slice(0, -1))))
      path = `${folder}-other/${safeName(safe.at(-1)!, ` (${taken.size})`)}`;
    for (const each of [fileSystemKey(path), ...folders]) taken.add(each);
    return path;
  };
}

function membersOf({ title, entries }: Changes, head: object): ModMember[] {
  const [members, nameFor] = [[] as ModMember[], memberNames()];
  function describe(entry: ModEntry): object {
    const { path, locale, was, file, copy, isDeleted, inner, texts, table, exact } = entry;
    const whole = (folder: string, { content, size }: Content, ending?: string): string =>
      members[members.push({ path: nameFor(folder, entry, ending), content, size }) - 1].path;
    const listed = (folder: string, lines: object[]): string =>
      whole(folder, textMember('', lines.map((line) => `${JSON.stringify(line)}\n`).join('')), '.jsonl');
    const folder = inner && nameFor('inner', entry);
    for (const member of inner ? membersOf(inner, {}) : [])
      members.push({ ...member, path: `${folder}/${member.path}` });
    const { lines, ...reading } = table ?? {};
    return {
      path,
      locale: locale || undefined,
      was,
      file: file && whole(entry.isDerived ? 'derived' : 'files', file),
      derived: entry.isDerived,
      copy,
      delete: isDeleted,
      inner: folder,
      texts: texts && listed('texts', texts),
      rows: lines && listed('tables', lines),
      ...reading,
      exact: exact && whole('exact', exact),
    };
  }
  // One line for each field and each file, so that a version control system shows and merges them one by one.
  const fields = Object.entries({ format: MOD_FORMAT, version: MOD_VERSION, ...head, title })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  const files = entries.map((entry) => `\n    ${JSON.stringify(describe(entry))}`);
  return [textMember(MANIFEST, `{\n${fields.join('')}  "files": [${files.join(',')}\n  ]\n}\n`), ...members];
}

/** The files of a mod's folder or zip, the manifest first. The same mod gives the same bytes. */
export function modMembers({ game, base, ...changes }: Mod): ModMember[] {
  const members = membersOf(changes, { game, base });
  const folders = new Set(members.flatMap(({ path }) => /^([^/]+)\/.*(?<!\.jsonl)$/.exec(path)?.[1] ?? []));
  return [
    ...members,
    ...Array.from(folders, (folder) => textMember(`${folder}/.gitattributes`, GIT_ATTRIBUTES)),
  ];
}

export async function writeModZip(mod: Mod, sink: Sink, job: PooledJob): Promise<void> {
  const members = modMembers(mod);
  const pieces = members.flatMap(({ content, size }) =>
    Array.from({ length: Math.ceil(size / CHUNK_BYTES) || 1 }, (_, at) => ({
      content,
      offset: at * CHUNK_BYTES,
    })),
  );
  const deflated = inOrder(pieces, (piece) => job.runner.run('deflatePiece', piece, job.signal), job);
  let done = 0;
  async function* piecesOf({ size }: ModMember): AsyncGenerator<ZipPiece> {
    for (let offset = 0; offset === 0 || offset < size; offset += CHUNK_BYTES) {
      yield ((await deflated.next()).value as [unknown, ZipPiece])[1];
      job.report({ done: ++done, total: pieces.length, unit: 'items' });
    }
  }
  const zip = new ZipWriter(sink);
  for (const member of members) await zip.addStream({ ...member, modified: TIMELESS }, piecesOf(member));
  await zip.finish();
}
