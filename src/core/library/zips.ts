import type { Job } from '../base/job';
import { baseName, firstFew, pathKey } from '../base/paths';
import { fail, refuse, ReliquaryError, type Problem } from '../base/problems';
import { openSource } from '../containers/openSource';
import type { SourceRef } from '../contracts/sourceRef';
import { identifyFiles } from '../operations/open/identify';
import { isPassedOver } from '../operations/open/lookalikes';
import { unzipped, type Brought } from '../operations/open/unzip';
import { words } from './words';

interface NamedFile {
  ref: SourceRef;
  name: string;
}

/** An archive of a zip by its path there, or what may be one and cannot be read. */
type Member = { path: string } & ({ file: Brought } | { problem: Problem });

/** Undefined for any other file than a zip. */
async function membersOf({ ref, name }: NamedFile, job: Job): Promise<Member[] | undefined> {
  const [found] = await identifyFiles(
    [{ path: name, content: ref, size: (await openSource(ref)).size }],
    job,
  );
  if (found.kind === 'refused') refuse(found.problem);
  if (found.kind !== 'zip') return undefined;
  const unreadable = found.refused.filter(
    ({ problem }) => found.archives.length === 0 || !isPassedOver(problem),
  );
  return [...found.archives.map((file) => ({ path: file.path, file })), ...unreadable].map((member) => ({
    ...member,
    path: member.path.slice(name.length + 1),
  }));
}

export async function archivesInZip(zip: NamedFile, job: Job): Promise<string[]> {
  return ((await membersOf(zip, job)) ?? fail(words.notAZip, { name: zip.name })).map(({ path }) => path);
}

/** The file itself, or where it is a zip, its one archive or else the one at `wanted`. */
export async function outOfZip(file: NamedFile, job: Job, wanted?: string): Promise<NamedFile> {
  const [members, { name }] = [await membersOf(file, job), file];
  if (!members) return wanted === undefined ? file : fail(words.notAZip, { name });
  const chosen = members.filter(({ path }) => wanted === undefined || pathKey(path) === pathKey(wanted));
  if (chosen.length === 0)
    fail(words.noArchiveIn, { name: wanted === undefined ? name : `${name}/${wanted}` });
  if (chosen.length > 1) fail(words.chooseMember, { name, paths: firstFew(chosen.map(({ path }) => path)) });
  const [member] = chosen;
  if ('problem' in member) throw new ReliquaryError(member.problem);
  return { ref: await unzipped(member.file, job), name: baseName(member.path) };
}
