import { extensionOf, joinPath } from '../../core/base/paths';
import { toProblem } from '../../core/base/problems';
import { kindOfExtension } from '../../core/filetypes/registry';
import type { Extraction } from '../../core/workspace/batches';
import { message } from '../../i18n';
import type { PickedFile } from '../../platform/pickedFiles';
import { allDocs, type Doc } from '../documents';
import { incoming } from '../editing';
import { readingJob } from '../extracting';
import type { JobHandle } from '../jobs';
import { batchOf, distinctNameOf } from '../namesakes';
import { notify, type Notice, type NoticeList } from '../notices';
import { verdictOf, verifyInJob } from '../verifying';
import { callWorkspace } from '../workspace';
import { words } from './words';

type Line = Exclude<NoticeList['files'][number], string>;

const WORST_FIRST: Notice['tone'][] = ['error', 'warning', 'info', 'success'];

/** A file of one of several archives is named after that archive. */
const within = (doc: Doc, docs: Doc[], lines: Line[]): Line[] =>
  lines.map((line) =>
    docs.length > 1
      ? { ...line, path: line.path ? joinPath(distinctNameOf(doc), line.path) : doc.label }
      : line,
  );

/** One that cannot be checked leaves the others checked. */
async function checkEach(
  docs: Doc[],
  job: JobHandle,
): Promise<{ tone: Notice['tone']; verdict: Line; failures: Line[] }[]> {
  const results = [];
  for (const doc of docs) {
    try {
      const report = await verifyInJob(doc.id, job);
      const { tone, title } = verdictOf(report);
      const failures = [...report.faults.map((problem) => ({ path: '', problem })), ...report.failures];
      results.push({
        tone,
        verdict: { path: doc.label, problem: title },
        failures: within(doc, docs, failures),
      });
    } catch (error) {
      job.signal.throwIfAborted();
      results.push({
        tone: 'error' as const,
        verdict: { path: doc.label, problem: toProblem(error) },
        failures: [],
      });
    }
  }
  return results.sort((a, b) => WORST_FIRST.indexOf(a.tone) - WORST_FIRST.indexOf(b.tone));
}

/** The tabs of the archives that are too damaged to open. */
const unopenedFiles = (): Line[] =>
  allDocs().flatMap(({ name, label, origin }) =>
    origin.kind === 'rejected' && kindOfExtension(extensionOf(name)) === 'archive'
      ? { path: label, problem: origin.problem }
      : [],
  );

export function verifyAll(docs: Doc[]): Promise<void> {
  return readingJob(docs, 'verify', async (job) => {
    const unopened = unopenedFiles().map((verdict) => ({ tone: 'error' as const, verdict, failures: [] }));
    const results = [...unopened, ...(await checkEach(docs, job))];
    const [{ tone }] = results;
    const values = { count: results.length, found: results.filter((each) => each.tone === tone).length };
    const titles = {
      error: words.someFailed,
      warning: words.someMissigned,
      info: words.allUnpack,
      success: words.allSound,
    };
    notify({
      tone,
      title: message(titles[tone], values),
      lists: [
        { heading: message('verify.failures'), files: results.flatMap(({ failures }) => failures) },
        { heading: message(words.archives), files: results.map(({ verdict }) => verdict) },
      ],
    });
  });
}

function extractionOf(picked: PickedFile[]): Extraction {
  const [name, inside] = picked[0].path.split('/');
  return inside === undefined
    ? { name, file: incoming(picked[0]).content }
    : { name, files: picked.map(({ path, file }) => incoming({ path: path.slice(name.length + 1), file })) };
}

/** `picked` is a folder, or one zip or manifest. Pending changes count. */
export async function verifyAgainst(docs: Doc[], picked: PickedFile[]): Promise<void> {
  if (picked.length === 0) return;
  const against = extractionOf(picked);
  await readingJob(docs, 'verify', async (job) => {
    const { agreements, strays } = await callWorkspace(
      'verifyAgainst',
      { ...batchOf(docs), against },
      job.options,
    );
    const differences = agreements.flatMap(({ mismatches }, at) => within(docs[at], docs, mismatches));
    // Equal files say nothing of an archive's tables, checksums and signatures.
    const doubtful = (await checkEach(docs, job)).filter(
      ({ tone }) => tone === 'error' || tone === 'warning',
    );
    const count = differences.length + strays.length;
    const equal = agreements.reduce((sum, each) => sum + each.equal, 0);
    const subject = docs.length > 1 ? message(words.nArchives, { count: docs.length }) : docs[0].label;
    notify({
      tone: count > 0 ? 'error' : (doubtful.at(0)?.tone ?? 'success'),
      title: message(count > 0 ? words.differs : words.agrees, { subject, name: against.name, count }),
      lines: [message(words.equalFiles, { count: equal })],
      lists: [
        { heading: message(words.differences), files: [...strays, ...differences] },
        {
          heading: message(words.ownCheck),
          files: doubtful.flatMap(({ verdict, failures }) => [verdict, ...failures]),
        },
      ],
    });
  });
}
