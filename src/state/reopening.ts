import type { NewFormat } from '../core/operations/save/newArchive';
import { message } from '../i18n';
import { formatMoment } from '../i18n/format';
import type { StoredChanges } from '../platform/changeStore';
import { pickFiles } from '../platform/pickedFiles';
import type { RecentArchive } from '../platform/recentStore';
import { takeIn } from './arrivals';
import { memberOf, urlIn } from './documents';
import { openFiles, openingJob } from './intake';
import { openUrl } from './links';
import { notify } from './notices';
import { openSamples } from './samples';
import { createArchive } from './saving';
import { words } from './words';

/**
 * Where there is neither an address nor a copy, the user has to pick the file again. `member` is the one archive of
 * a zip that is wanted.
 */
export async function reopenRecent(
  { name, url, copy, openedAt }: Partial<RecentArchive>,
  member?: string,
): Promise<void> {
  if (url) return openUrl(url, member);
  if (!name || !copy) return openFiles(await pickFiles({ multiple: true }), member);
  const opened = await openingJob(name, async (job) => {
    // The stored blob goes when the list is cleared or moves on.
    const blob = new Blob([await copy.arrayBuffer()]);
    return takeIn([{ path: name, content: { kind: 'blob', blob }, size: blob.size }], job, member);
  });
  if (opened)
    notify({ tone: 'info', title: message(words.keptCopy, { name, time: formatMoment(openedAt!) }) });
}

/** Opens the archive that stored changes belong to, which then offers them. */
export function reopenChanged(
  { reopening, fingerprint }: StoredChanges,
  recent?: RecentArchive,
): Promise<unknown> {
  if (reopening && 'format' in reopening)
    return createArchive(reopening.format as NewFormat, [], fingerprint);
  if (reopening && 'sample' in reopening) return openSamples(reopening.sample);
  return reopenRecent({ ...recent, url: urlIn(reopening) ?? recent?.url }, memberOf(reopening));
}
