import { inEnglish } from '../../core/base/problems';
import { verify as verifyListing } from '../../core/workspace/extracting';
import { openArchives, workspace } from '../openArchives';
import { attempt, counted, print, printFailure, terminalJob } from '../terminal';

export async function verify({ input, listfile }: { input: string[]; listfile?: string }): Promise<void> {
  for (const { file, id } of await openArchives(input, listfile)) {
    const report = await attempt(file, () => verifyListing(workspace, { id }, terminalJob('verifying')));
    if (!report) continue;
    const { checked, withChecksums, failures, faults } = report;
    for (const { path, problem } of failures) printFailure(file, path, inEnglish(problem));
    const verdict = failures.length + faults.length === 0 ? 'no damage found' : 'DAMAGED';
    print(
      `${file}: ${verdict}; ${counted(checked, 'file')} checked, ${withChecksums} with a CRC-32 or MD5, ${failures.length} failed`,
    );
  }
}
