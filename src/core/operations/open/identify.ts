// What a file that was brought is. The page, the command line and the library all ask here.
import type { FileProblem, Job } from '../../base/job';
import { LIMITS } from '../../base/limits';
import { extensionOf, folderOf } from '../../base/paths';
import { fail, problem, toLocalProblem, type Problem } from '../../base/problems';
import { openSource } from '../../containers/openSource';
import { namedMembers } from '../../containers/zip/names';
import { isZip, readZip } from '../../containers/zip/readZip';
import { detectExtension } from '../../filetypes/detect';
import { kindOfExtension } from '../../filetypes/registry';
import { isClutter } from '../edit/staged';
import { isManifest, modFolderFinder } from '../mods/mod';
import { LOOKALIKE_BYTES, lookalikeProblem } from './lookalikes';
import { unzipped, type Brought, type Keeper } from './unzip';
import { words } from './words';

export interface ZipContents {
  /** With those of the zips inside it. Their paths start with its own. */
  archives: Brought[];
  /** What may be or hold an archive, and cannot be read. */
  refused: FileProblem[];
  /** Whether there is more in it to look at. */
  hasOthers: boolean;
  /** Its table definitions. */
  definitions: Brought[];
}

export type Identity =
  /** An `archive` has the name or the first bytes of one. Only opening it tells for sure, as it does of any `other`. */
  | { kind: 'archive' | 'other' | 'definition' }
  | ({ kind: 'zip' } & ZipContents)
  /** A mod's zip, or one of the files of its folder. */
  | { kind: 'mod' }
  /** Another program's file, or a zip that is not read. */
  | { kind: 'refused'; problem: Problem };

type Glance = Exclude<Identity, { kind: 'zip' }> | { kind: 'zip' };

type Member = Brought & { problem?: Problem };

const PACKERS = ['zip', 'rar', '7z', 'gz'];
/** Of a zip's files whose names say nothing, the largest are looked at. Each look may be a request to a server. */
const MOST_GLANCES = 64;

/** Undefined where the name leaves it open. */
function glanceAtName(path: string): Glance | undefined {
  const extension = extensionOf(path);
  if (extension === 'dbd') return { kind: 'definition' };
  const kind = kindOfExtension(extension);
  if (isClutter(path) || (kind !== 'archive' && kind !== 'other')) return { kind: 'other' };
  return kind === 'archive' && !PACKERS.includes(extension) ? { kind: 'archive' } : undefined;
}

async function glanceAtBytes({ path, content, size }: Brought): Promise<Glance> {
  const head = await (await openSource(content)).read(0, LOOKALIKE_BYTES);
  if (isZip(head)) return { kind: 'zip' };
  const problem = lookalikeProblem(head);
  if (problem) return { kind: 'refused', problem };
  if (kindOfExtension(detectExtension(head, size)) === 'archive') return { kind: 'archive' };
  // Reading it as what it is called says what is wrong with it, such as that it is the last part of several.
  return extensionOf(path) === 'zip' && size > 0
    ? { kind: 'zip' }
    : (glanceAtName(path) ?? { kind: 'other' });
}

/** Goes through a zip and the zips in it, within limits that hold for all of them together. */
class ZipWalk {
  readonly found: ZipContents = { archives: [], refused: [], hasOthers: false, definitions: [] };
  isMod = false;
  private bytes = 0;
  private zips = 0;

  constructor(
    private readonly limit: number,
    private readonly job: Job,
    private readonly keep?: Keeper,
  ) {}

  async enter(zip: Brought, depth = 1): Promise<void> {
    for (const inner of await this.sortMembers(zip, depth)) await this.enter(inner, depth + 1);
  }

  /** Resolves with the zips among them. */
  private async sortMembers(zip: Brought, depth: number): Promise<Brought[]> {
    const zips: Brought[] = [];
    const members = await this.membersOf(zip, depth).catch((error: unknown) => {
      if (depth === 1) throw error;
      this.found.refused.push({ path: zip.path, problem: toLocalProblem(error) });
      return [];
    });
    // A mod's own files are not looked into.
    if (members.some(({ path }) => isManifest(path))) {
      this.isMod ||= depth === 1;
      this.found.hasOthers = true;
      return zips;
    }
    members.sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const [member, glance] of await this.glancesAt(members)) {
      if (glance.kind === 'refused') this.found.refused.push({ path: member.path, problem: glance.problem });
      if (glance.kind === 'definition' && !isClutter(member.path))
        this.found.definitions.push(this.counted(member));
      if (glance.kind === 'archive') this.found.archives.push(this.counted(member));
      else if (glance.kind === 'zip') zips.push(this.counted(member));
      else this.found.hasOthers ||= !isClutter(member.path);
    }
    if ((this.zips += zips.length) > LIMITS.innerZips) fail(words.tooManyZips, { limit: LIMITS.innerZips });
    return zips;
  }

  private async membersOf(zip: Brought, depth: number): Promise<Member[]> {
    if (depth > LIMITS.zipNesting) fail(words.nestedTooDeep, { limit: LIMITS.zipNesting });
    const ref = await unzipped(zip, this.job, this.keep);
    return namedMembers(await readZip(ref, await openSource(ref), this.job.signal)).map(
      ({ path, content, size, modified, problem }) => ({
        path: `${zip.path}/${path}`,
        content,
        size,
        modified,
        problem,
      }),
    );
  }

  private async glancesAt(members: Member[]): Promise<[Brought, Glance][]> {
    const isPacked = ({ path }: Member): boolean => PACKERS.includes(extensionOf(path));
    const unnamed = members.filter(
      (member) => !glanceAtName(member.path) && !isPacked(member) && !member.problem,
    );
    const largest = new Set(unnamed.sort((a, b) => b.size - a.size).slice(0, MOST_GLANCES));
    const glances: [Brought, Glance][] = [];
    for (const member of members) {
      this.job.signal.throwIfAborted();
      const { path, problem } = member;
      let glance =
        glanceAtName(path) ?? (isPacked(member) || largest.has(member) ? undefined : { kind: 'other' });
      if (problem && (!glance || glance.kind === 'archive')) glance = { kind: 'refused', problem };
      glances.push([member, glance ?? (await glanceAtBytes(member).catch(refusal))]);
    }
    return glances;
  }

  private counted(member: Brought): Brought {
    if ((this.bytes += member.size) > this.limit)
      fail(words.zipBomb, { found: this.bytes, limit: this.limit });
    return member;
  }
}

const refusal = (error: unknown): Identity & { kind: 'refused' } => ({
  kind: 'refused',
  problem: toLocalProblem(error),
});

const isInFolder = ({ path }: Brought): boolean => path.includes('/');

/** A file that comes by itself is told by its content. In a folder, which may hold thousands, a clear name is believed. */
async function glanceAt(file: Brought): Promise<Glance> {
  const byName = isInFolder(file) ? glanceAtName(file.path) : undefined;
  // Opening a file that cannot be read will say why.
  return byName ?? glanceAtBytes(file).catch(() => ({ kind: 'other' }));
}

/** In the order of the files. */
export async function identifyFiles(files: readonly Brought[], job: Job, keep?: Keeper): Promise<Identity[]> {
  const glances: Glance[] = [];
  const modFolderOf = modFolderFinder(files.map(({ path }) => path));
  for (const file of files) {
    job.signal.throwIfAborted();
    const folder = modFolderOf(file.path);
    // What a mod brings lies in its subfolders. An archive beside its manifest may be the one that it is for.
    const isOfMod =
      folder !== undefined &&
      (isManifest(file.path) || folderOf(file.path) !== folder || glanceAtName(file.path)?.kind === 'other');
    glances.push(isOfMod ? { kind: 'mod' } : await glanceAt(file));
  }
  // The zips in a game's folder are backups and mods that the game does not read.
  const hasOwn = glances.some(({ kind }, at) => kind === 'archive' && isInFolder(files[at]));
  const identities: Identity[] = [];
  for (const [at, glance] of glances.entries()) {
    const file = files[at];
    if (glance.kind !== 'zip') identities.push(glance);
    else if (hasOwn && isInFolder(file))
      identities.push({ kind: 'refused', problem: problem(words.zipPassedOver) });
    else {
      const walk = new ZipWalk(Math.max(LIMITS.unzipFloorBytes, LIMITS.unzipRatio * file.size), job, keep);
      identities.push(
        await walk
          .enter(file)
          .then((): Identity => (walk.isMod ? { kind: 'mod' } : { kind: 'zip', ...walk.found }), refusal),
      );
    }
  }
  return identities;
}
