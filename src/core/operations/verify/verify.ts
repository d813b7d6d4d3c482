import { hex32 } from '../../base/bytes';
import type { FileProblem } from '../../base/job';
import { problem, type Problem } from '../../base/problems';
import { isSpecialName } from '../../containers/shared/naming';
import { hasContent, itemProblem, type Item } from '../../contracts/item';
import type { SignatureCheck } from '../../contracts/structure';
import { outcomesOf, type Outcome } from '../jobs/batches';
import type { Digest } from '../jobs/contentTasks';
import { checkExpansion } from '../jobs/expansion';
import type { PooledJob } from '../jobs/job';
import { recordFindings, recordProblem } from '../jobs/survey';
import { words as operationWords } from '../words';

export interface VerifyReport {
  checked: number;
  /** How many of those had a CRC-32 or MD5 to compare with. */
  withChecksums: number;
  /** How many had none, leaving out empty files, new content and the archive's own books. */
  unchecked: number;
  faults: Problem[];
  failures: FileProblem[];
  /** Of the archives' files as they were opened. Absent where only some of their files were checked. */
  signatures?: SignatureCheck[];
}

/** ADPCM is lossy, and packers record the checksum of what went in. */
const isLossy = (codec: string): boolean => codec.includes('ADPCM');

/** A disagreement with what the archive records. The record may be the stale one, so the bytes still count. */
export function recordedMismatch(
  item: Item,
  { crc32, md5, codec }: Pick<Digest, 'crc32' | 'md5' | 'codec'>,
): Problem | undefined {
  if (item.content || isLossy(codec)) return undefined;
  const recorded = item.archive.recorded(item.entry!);
  if (recorded.crc32 !== undefined && recorded.crc32 !== crc32) {
    return problem(operationWords.checksumMismatch, {
      checksum: 'CRC-32',
      found: hex32(crc32),
      expected: hex32(recorded.crc32),
    });
  }
  if (md5 && recorded.md5 && recorded.md5 !== md5) {
    return problem(operationWords.checksumMismatch, { checksum: 'MD5', found: md5, expected: recorded.md5 });
  }
  return undefined;
}

const recordsMd5 = ({ content, archive, entry }: Item): boolean =>
  !content && archive.recorded(entry!).md5 !== undefined;

/** Reads every item to its end. Those already known to be unreadable are not tried again. */
export async function digestItems(
  items: readonly Item[],
  md5: boolean | 'recorded',
  job: PooledJob,
): Promise<Map<Item, Outcome<Digest>>> {
  await checkExpansion(items, job);
  const digests = new Map<Item, Outcome<Digest>>();
  const readable = items.filter((item) => {
    const known = itemProblem(item);
    if (known) digests.set(item, { problem: known });
    return !known;
  });
  const outcomes = outcomesOf(
    readable,
    (contents, batch) =>
      job.runner.run(
        'digestContents',
        { contents, md5: md5 === 'recorded' ? batch.map(recordsMd5) : md5 },
        job.signal,
      ),
    job,
  );
  for await (const [item, outcome] of outcomes) {
    digests.set(item, outcome);
    if (outcome.problem) recordProblem(item, outcome.problem);
    else recordFindings(item, outcome);
  }
  return digests;
}

export async function verifyItems(listed: readonly Item[], job: PooledJob): Promise<VerifyReport> {
  const items = listed.filter(hasContent);
  const faults = [...new Set(listed.map((item) => item.archive))].flatMap((archive) => archive.faults);
  const report: VerifyReport = {
    checked: items.length,
    withChecksums: 0,
    unchecked: 0,
    faults,
    failures: [],
  };
  for (const [item, outcome] of await digestItems(items, 'recorded', job)) {
    const found = outcome.problem ?? outcome.warning ?? recordedMismatch(item, outcome);
    if (found) report.failures.push({ path: item.path, problem: found });
    if (item.content) continue;
    const recorded = item.archive.recorded(item.entry!);
    if ((recorded.crc32 || recorded.md5) && (outcome.problem || !isLossy(outcome.codec)))
      report.withChecksums++;
    else if (item.size > 0 && !isSpecialName(item.entry!.name)) report.unchecked++;
  }
  return report;
}
