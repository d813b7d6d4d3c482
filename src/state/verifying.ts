import type { Problem } from '../core/base/problems';
import type { VerifyReport } from '../core/operations/verify/verify';
import { message, type Message } from '../i18n';
import { docOf, updateDoc, type Doc, type DocumentId } from './documents';
import { readingJob } from './extracting';
import type { JobHandle } from './jobs';
import { dismiss, notify, useNotices, type Notice } from './notices';
import { showArchivePage } from './panes';
import { words } from './verifyWords';
import { callWorkspace } from './workspace';

/** Claims no more than was checked. */
export function verdictOf(
  report: VerifyReport,
): Pick<Notice, 'tone' | 'title'> & { lines: (Message | Problem)[] } {
  const { checked: count, withChecksums, unchecked, faults, failures, signatures = [] } = report;
  const lines: (Message | Problem)[] = [message(words.compared, { count: withChecksums })];
  const rest = count - withChecksums;
  if (rest > 0) lines.push(message(unchecked > 0 ? words.unchecked : words.needNone, { count: rest }));
  lines.push(...signatures.map(({ finding }) => finding));
  if (failures.length > 0)
    return { tone: 'error', title: message('verify.unsound', { count, failed: failures.length }), lines };
  if (faults.length > 0) return { tone: 'error', title: message(words.tablesDamaged), lines };
  // Files are renamed and maps are changed on purpose, so this is no damage. Nor is it good news.
  if (signatures.some(({ result }) => result === 'mismatch'))
    return { tone: 'warning', title: message(words.signatureDiffers, { count }), lines };
  return unchecked > 0
    ? { tone: 'info', title: message(words.unpacks, { count, unchecked: rest }), lines }
    : { tone: 'success', title: message('verify.sound', { count }), lines };
}

/** The one that announces a tab's findings, while it is on show. */
export const noticeOf = ({ verified }: Doc, notices: Notice[]): Notice | undefined =>
  verified && notices.find(({ lists }) => lists?.[0]?.files === verified.report.failures);

/** They are on the archive's page, which shows where nothing else does. */
export function showFindings(id: DocumentId): void {
  const notice = noticeOf(docOf(id)!, useNotices.getState().notices);
  if (notice) dismiss(notice.id);
  showArchivePage(id);
}

/** The tab keeps the report. */
export async function verifyInJob(id: DocumentId, { options }: JobHandle): Promise<VerifyReport> {
  const report = await callWorkspace('verify', { id }, options);
  updateDoc(id, { verified: { report, at: Date.now() } });
  return report;
}

export function verify(doc: Doc): Promise<void> {
  return readingJob([doc], 'verify', async (job) => {
    const report = await verifyInJob(doc.id, job);
    const verdict = verdictOf(report);
    notify({
      ...verdict,
      lines: [...report.faults, ...verdict.lines],
      lists: [{ heading: message('verify.failures'), files: report.failures }],
    });
  });
}
