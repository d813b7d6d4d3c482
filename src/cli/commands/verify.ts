import { resolve } from 'node:path';
import { inEnglish } from '../../core/base/problems';
import type { Agreement } from '../../core/operations/verify/against';
import { plainVerification } from '../../core/operations/verify/plainVerification';
import type { VerifyReport } from '../../core/operations/verify/verify';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { extractionAt } from '../folderFiles';
import { findInputs, pathsRead } from '../inputs';
import { jobs, openInputs, scopeOf } from '../openArchives';
import { asJson } from '../plainText';
import {
  attempt,
  causes,
  counted,
  print,
  printDocument,
  printFailure,
  printNotice,
  terminalJob,
} from '../terminal';

interface VerifyOptions {
  input: string[];
  against?: string;
  json?: boolean;
  filter?: string[];
  listfile?: string[];
}

const unread = (file: string): object => ({
  sound: false,
  checked: 0,
  withChecksums: 0,
  damage: [{ message: causes.get(file) ?? 'It could not be read.' }],
});

function printReport(file: string, report: VerifyReport): void {
  const { checked, withChecksums, unchecked, faults, failures, signatures = [] } = report;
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
      `${counted(checked - withChecksums, 'file')} had no checksum to compare with, so a changed byte there can go unseen`,
    );
}

function printAgreement(file: string, against: string, { equal, mismatches }: Agreement): void {
  for (const { path, problem } of mismatches)
    print([file, path, inEnglish(problem)].filter(Boolean).join(': '));
  const verdict = mismatches.length === 0 ? 'the same as' : 'DIFFERS from';
  print(
    `${file}: ${verdict} ${against}; ${counted(equal, 'file')} equal, ${counted(mismatches.length, 'difference')}`,
  );
}

async function compare(
  opened: { id: DocumentId; file: string }[],
  path: string,
  patterns?: string[],
): Promise<Agreement[]> {
  const against = extractionAt(path);
  const [ids, paths] = [
    opened.map(({ id }) => id),
    Object.fromEntries(opened.map(({ id, file }) => [id, resolve(file)])),
  ];
  pathsRead.add(path);
  for (const { content } of 'files' in against ? against.files : [])
    if (content.kind === 'disk') pathsRead.add(content.path);
  const { agreements, strays } = await jobs.verifyAgainst(
    { ids, paths, against, patterns },
    terminalJob('comparing'),
  );
  for (const stray of strays) printFailure(path, stray.path, inEnglish(stray.problem));
  return agreements;
}

export async function verify({ input, against, json, filter, listfile }: VerifyOptions): Promise<void> {
  const { archives } = await findInputs(input, ...(against === undefined ? [] : [against]));
  const opened = await openInputs(archives, listfile);
  const ids = opened.map(({ id }) => id);
  const scope = scopeOf(ids, filter);
  const agreements =
    against === undefined || ids.length === 0
      ? []
      : await attempt(against, () => compare(opened, against, scope === 'all' ? undefined : scope.patterns));
  if (!agreements) return;
  const results = new Map<string, object>();
  for (const [at, { file, id }] of opened.entries()) {
    const report = await attempt(file, () => jobs.verify({ id, scope }, terminalJob('verifying')));
    if (!report) continue;
    const result = plainVerification(report, agreements[at]);
    results.set(file, result);
    if (!result.sound) process.exitCode = 1;
    if (json) continue;
    // The other side has a checksum for each file.
    printReport(file, against === undefined ? report : { ...report, unchecked: 0 });
    if (against !== undefined) printAgreement(file, against, agreements[at]);
  }
  const files = archives.map(({ file }) => file);
  if (json)
    printDocument(
      `${asJson(files.map((archive) => ({ archive, ...(results.get(archive) ?? unread(archive)) })))}\n`,
    );
  // A report that is read without the errors must not look clean.
  else if (results.size > 0)
    for (const file of files.filter((each) => !results.has(each)))
      print(`${file}: NOT CHECKED; ${causes.get(file)}`);
}
