// The archives that the paths on a command line stand for: files, folders, wildcards, and zips or paths into them.
import { appendFileSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative, resolve, sep } from 'node:path';
import { baseName, firstFew } from '../core/base/paths';
import { inEnglish, type Problem } from '../core/base/problems';
import type { SourceRef } from '../core/contracts/sourceRef';
import { identifyFiles, type ZipContents } from '../core/operations/open/identify';
import { isPassedOver } from '../core/operations/open/lookalikes';
import { unzipped, type Brought, type Keeper } from '../core/operations/open/unzip';
import { words } from '../core/operations/open/words';
import { diskFile } from './files';
import { willWriteIn } from './interrupt';
import { attempt, printFailure, printNotice, terminalJob } from './terminal';
import { hasWildcards, matcherOf, matchesOf, type Match } from './wildcards';

export interface Input extends Brought {
  /** What messages call it, and a path that would name it alone. */
  file: string;
  /** Itself, or the zip that it lies in. */
  diskPath: string;
}

export interface Inputs {
  archives: Input[];
  /** False where something that was asked for has been reported as a failure. */
  isWhole: boolean;
  /** A folder may hold another archive tomorrow, so it counts as several. */
  areSeveral: boolean;
}

/** The files that this run reads, and so must not write. */
export const pathsRead = new Set<string>();

let scratch: string | undefined;
let kept = 0;

/** What comes out of a zip lies among the system's temporary files until the command ends. */
const keepOnDisk: Keeper = async (_, chunks) => {
  if (scratch === undefined) {
    const folder = (scratch = mkdtempSync(join(tmpdir(), 'reliquary-')));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    willWriteIn(folder);
  }
  const path = join(scratch, String(kept++));
  writeFileSync(path, '');
  for await (const chunk of chunks) appendFileSync(path, chunk);
  return diskFile(path);
};

export const openable = async (input: Input): Promise<{ ref: SourceRef; name: string }> => ({
  ref: await unzipped(input, terminalJob('unzipping'), keepOnDisk),
  name: baseName(input.path),
});

function inputAt(file: string, path: string): Input {
  const content = diskFile(file);
  return { file, diskPath: file, path, content, size: content.size };
}

/** Links to folders are not followed, and nor are those in `skipped`, such as an earlier run's output. */
function filesBelow(folder: string, skipped: string[]): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((each) => {
      const path = join(folder, each.name);
      if (each.isDirectory()) return skipped.includes(resolve(path)) ? [] : filesBelow(path, skipped);
      return each.isFile() || statSync(path, { throwIfNoEntry: false })?.isFile() ? path : [];
    });
}

class Search {
  readonly archives: Input[] = [];
  failures = 0;
  hasFolder = false;
  private isStorageNamed = false;

  constructor(private readonly skipped: string[]) {}

  async add(typed: string): Promise<void> {
    const [found, failed] = [this.archives.length, this.failures];
    await this.attempt(typed, async () => {
      const matches = matchesOf(typed);
      if (matches.length === 0 && hasWildcards(typed)) throw new Error('No file matches.');
      // Looking at a path that is not there gives the system's reason.
      for (const match of matches.length > 0 ? matches : [{ path: typed, inside: [] }])
        await this.attempt(match.path, () => this.addMatch(match));
      if (this.archives.length === found && this.failures === failed)
        throw new Error('There is no MPQ or GDF archive there.');
    });
  }

  private async attempt(file: string, work: () => unknown): Promise<void> {
    if (!(await attempt(file, async () => (await work(), true)))) this.failures++;
  }

  private async addMatch({ path, inside }: Match): Promise<void> {
    const isFolder = statSync(path).isDirectory();
    const files = isFolder ? [] : [inputAt(path, basename(path))];
    this.hasFolder ||= isFolder;
    for (const file of isFolder ? filesBelow(path, this.skipped) : [])
      await this.attempt(file, () =>
        files.push(inputAt(file, `folder/${relative(path, file).replaceAll(sep, '/')}`)),
      );
    const identities = await identifyFiles(files, terminalJob(), keepOnDisk);
    identities.forEach((identity, at) => {
      if (identity.kind === 'zip') this.addZip(files[at], identity, inside);
      else if (identity.kind === 'refused') this.refuse(files[at].file, identity.problem, !isFolder);
      else if (inside.length > 0) throw new Error('This is neither a folder nor a zip.');
      else if (identity.kind === 'archive' || !isFolder) this.archives.push(files[at]);
    });
  }

  private addZip(zip: Input, { archives, refused }: ZipContents, inside: string[]): void {
    const matchers = inside.flatMap((part) => part.split('\\')).map(matcherOf);
    const within = ({ path }: { path: string }): string => path.slice(zip.path.length + 1);
    const isWanted = (member: { path: string }): boolean =>
      matchers.every((fits, at) => fits(within(member).split('/')[at] ?? ''));
    const fileOf = (member: { path: string }): string => `${zip.file}/${within(member)}`;
    for (const each of archives.filter(isWanted))
      this.archives.push({ ...each, file: fileOf(each), diskPath: zip.diskPath });
    for (const each of refused.filter(isWanted)) this.refuse(fileOf(each), each.problem, false);
  }

  /** What merely came along and is for another program is no failure. */
  private refuse(file: string, problem: Problem, wasAskedFor: boolean): void {
    if (wasAskedFor || !isPassedOver(problem)) {
      this.failures++;
      return printFailure(file, inEnglish(problem));
    }
    // A storage has hundreds of files.
    const isStorage = problem.code === words.cascStorage.code;
    if (!isStorage || !this.isStorageNamed) printNotice('skipped', file, inEnglish(problem));
    this.isStorageNamed ||= isStorage;
  }
}

/** Reports what cannot be found, and goes on. A folder is searched, but not its subfolders in `skipped`. */
export async function findInputs(typed: readonly string[], ...skipped: string[]): Promise<Inputs> {
  const search = new Search(skipped.map((folder) => resolve(folder)));
  for (const each of new Set(typed)) await search.add(each);
  const archives = [...new Map(search.archives.map((each) => [resolve(each.file), each])).values()];
  for (const { diskPath } of archives) pathsRead.add(diskPath);
  return {
    archives,
    isWhole: search.failures === 0,
    areSeveral: search.hasFolder || archives.length + search.failures > 1,
  };
}

/** For what `takes` only one. Undefined where the reason has been reported. */
export const findOneInput = async (typed: readonly string[], takes: string): Promise<Input | undefined> =>
  onlyInput(await findInputs(typed), takes);

export function onlyInput({ archives, isWhole }: Inputs, takes: string): Input | undefined {
  if (archives.length > 1)
    throw new Error(
      `${takes} takes one archive, and there are ${archives.length}. Name one: ${firstFew(archives.map(({ file }) => file))}`,
    );
  return isWhole ? archives[0] : undefined;
}
