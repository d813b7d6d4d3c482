// Several archives leave in one zip. Of many downloads, browsers block or drop some unseen, and number the namesakes.
import { runningCrc32 } from '../base/digests';
import type { Job, Sink } from '../base/job';
import { baseName, folderOf, joinPath } from '../base/paths';
import { toProblem, type Problem } from '../base/problems';
import { ZipWriter } from '../containers/zip/zipWriter';
import type { Finding } from '../contracts/rules';
import { exportFolders, fileSystemKey, safeName } from '../operations/extract/exportPaths';
import type { DocumentId } from './editedArchive';
import { prepareSave, type SaveReport } from './saving';
import type { Workspace } from './workspace';

export interface SaveAllJob extends Job {
  confirm(id: DocumentId, findings: Finding[]): Promise<boolean>;
  sink: Sink;
  /** Called once the zip is whole, unless it holds nothing. When it resolves, the changes in it count as saved. */
  finish(): Promise<void>;
}

/** The `fileName` of one that was saved is its path in the zip. */
export type SaveOutcome = { id: DocumentId } & ({ report: SaveReport } | { problem: Problem });

/** Each is saved as it would be alone, and one that fails leaves the others done. `folder` is its place in the zip. */
export async function saveAll(
  workspace: Workspace,
  { parts }: { parts: { id: DocumentId; folder?: string }[] },
  job: SaveAllJob,
): Promise<SaveOutcome[]> {
  const [zip, pooled] = [new ZipWriter(job.sink), workspace.pooled(job)];
  const outcomes: SaveOutcome[] = [];
  const written: { path: string; markDelivered(): Promise<void> }[] = [];

  function freePath(folder: string, name: string): string {
    const beside = written.filter(({ path }) => fileSystemKey(folderOf(path)) === fileSystemKey(folder));
    const names = [...beside.map(({ path }) => baseName(path)), name];
    return joinPath(folder, exportFolders(names).at(-1)!);
  }

  for (const { id, folder = '' } of parts) {
    const crc32 = await runningCrc32();
    let prepared;
    try {
      prepared = await prepareSave(workspace, { id }, { ...job, confirm: (found) => job.confirm(id, found) });
      // A stored file's checksum comes first. This also finds a failing read before it can spoil the zip.
      await prepared.output?.writeTo(async (bytes) => crc32.update(bytes), pooled);
    } catch (error) {
      job.signal.throwIfAborted();
      outcomes.push({ id, problem: toProblem(error) });
      continue;
    }
    const { report, output, markDelivered } = prepared;
    if (output) {
      const place = folder.split('/').flatMap((part) => (part ? safeName(part) : []));
      const path = (report.fileName = freePath(place.join('/'), report.fileName));
      await zip.addFrom({ path, size: output.size }, crc32.finish(), (sink) => output.writeTo(sink, pooled));
      written.push({ path, markDelivered });
    }
    outcomes.push({ id, report });
  }
  if (written.length > 0) {
    await zip.finish();
    await job.finish();
  }
  for (const { markDelivered } of written) await markDelivered();
  return outcomes;
}
