import { firstFew, joinPath } from '../../core/base/paths';
import type { FileProblem } from '../../core/base/job';
import { isSpecialName } from '../../core/containers/shared/naming';
import type { SplitImport } from '../../core/workspace/batches';
import type { Edit, EditReport } from '../../core/workspace/edits';
import { message } from '../../i18n';
import { editJob } from '../commands';
import { ask } from '../dialogs';
import { docOf, type DocumentId } from '../documents';
import { applyEdit, editInJob, outcomeOf, tallyOf } from '../editing';
import { runJob } from '../jobs';
import { notify } from '../notices';
import { words } from './words';

type Import = Extract<Edit, { kind: 'import' }>;
type Part = SplitImport['parts'][number] & { name: string; report?: EditReport };

function announce(parts: Part[], leftOut: string[]): void {
  const done = parts.flatMap(({ name, folder, report }) => (report ? { name, folder, report } : []));
  const undone = parts.flatMap(({ name, report }) => (report ? [] : name));
  const pathsOf = (list: 'ignored' | 'skipped'): string[] =>
    done.flatMap(({ folder, report }) => report[list].map((path) => joinPath(folder, path)));
  const problemsOf = (list: 'problems' | 'warnings'): FileProblem[] =>
    done.flatMap(({ folder, report }) =>
      report[list].map((each) => ({ ...each, path: joinPath(folder, each.path) })),
    );
  const changed = done.filter(({ report }) => report.firstId !== undefined);
  const { tone, lists } = outcomeOf({
    firstId: changed.at(0)?.report.firstId,
    // Each archive's own lists are ignored, which is no news.
    ignored: pathsOf('ignored').filter((path) => !isSpecialName(path.slice(path.indexOf('/') + 1))),
    skipped: pathsOf('skipped'),
    problems: problemsOf('problems'),
    warnings: problemsOf('warnings'),
  });
  notify({
    tone: tone !== 'error' && undone.length + leftOut.length > 0 ? 'warning' : tone,
    title: message(words.imported, { changed: changed.length, count: parts.length }),
    lists: [
      { heading: message(words.notImported), files: undone },
      { heading: message(words.noOpenArchive), files: leftOut },
      {
        heading: message(words.changed),
        files: changed.map(({ name, report }) => ({ path: name, problem: tallyOf(report) })),
      },
      ...lists,
    ],
    action:
      changed.length > 1
        ? { label: message(words.saveAll), run: async () => (await import('./saving')).saveAll() }
        : undefined,
  });
}

/** Shows which folder goes where, and then imports each as a step of its own archive, with its own review. */
export async function importBatch(id: DocumentId, whole: Import, split: SplitImport): Promise<boolean> {
  const { leftOut, guessedNames } = split;
  const parts = split.parts.map((part): Part => ({ ...part, name: docOf(part.id)?.label ?? part.folder }));
  const isWanted = await ask({
    title: message(words.importTitle, { count: parts.length }),
    lines: [
      ...(leftOut.length > 0 ? [message(words.leftOut, { names: firstFew(leftOut) })] : []),
      ...(guessedNames.length > 0 ? [message(words.guessedNames, { names: firstFew(guessedNames) })] : []),
      ...(whole.deleteMissing ? [message(words.deletesMissing)] : []),
    ],
    list: parts.map(({ folder, name, files }) =>
      message(words.goesInto, { folder, name, count: files.length }),
    ),
    confirm: message(words.importAll),
    instead: {
      label: message(words.importOnly, { name: docOf(id)?.label ?? '' }),
      run: () => applyEdit(id, whole),
    },
  });
  if (!isWanted) return false;
  for (const [at, part] of parts.entries()) {
    const { name, files } = part;
    let signal: AbortSignal | undefined;
    const spec = {
      ...editJob(part.id),
      label: message(words.importing, { name }),
      failure: message(words.importFailed, { name }),
    };
    part.report = await runJob(spec, (job) => {
      ({ signal } = job);
      return editInJob(part.id, { ...whole, files, fromTopLevel: true }, job, { isQuiet: true });
    });
    const count = parts.length - at - 1;
    const question = {
      title: message(words.goOnTitle, { count }),
      lines: [message(words.importFailed, { name })],
      confirm: message(words.goOn),
    };
    if (!part.report && signal!.aborted && count > 0 && !(await ask(question))) break;
  }
  announce(parts, leftOut);
  return parts.some(({ report }) => report?.firstId !== undefined);
}
