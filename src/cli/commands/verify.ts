import { inEnglish } from '../../core/base/problems';
import { jobs, openArchives, scopeOf } from '../openArchives';
import { attempt, counted, print, printFailure, printNotice, terminalJob } from '../terminal';

interface VerifyOptions {
  input: string[];
  filter?: string[];
  listfile?: string[];
}

export async function verify({ input, filter, listfile }: VerifyOptions): Promise<void> {
  const opened = await openArchives(input, listfile);
  const scope = scopeOf(
    opened.map(({ id }) => id),
    filter,
  );
  for (const { file, id, faults } of opened) {
    const report = await attempt(file, () => jobs.verify({ id, scope }, terminalJob('verifying')));
    if (!report) continue;
    const { checked, withChecksums, unchecked, failures, signatures = [] } = report;
    for (const { path, problem } of failures) printFailure(file, path, inEnglish(problem));
    const verdict = failures.length + faults.length === 0 ? 'no damage found' : 'DAMAGED';
    print(
      `${file}: ${verdict}; ${counted(checked, 'file')} checked, ${withChecksums} with a CRC-32 or MD5, ${failures.length} failed`,
    );
    for (const { result, finding } of signatures)
      printNotice(result === 'mismatch' ? 'warning' : 'note', inEnglish(finding));
    if (unchecked > 0)
      printNotice(
        'note',
        file,
        `${counted(unchecked, 'file')} had no checksum to compare with, so a changed byte there can go unseen`,
      );
  }
}
