import type { FileProblem } from '../../core/base/job';
import { inEnglish } from '../../core/base/problems';
import { linesOf, type Selection } from '../../core/operations/translate/repeats';
import { textsCsv } from '../../core/operations/translate/textsCsv';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { diskFile } from '../files';
import { jobs, openOneArchive } from '../openArchives';
import { isOnTerminal } from '../output';
import { asLines } from '../plainText';
import { attempt, counted, printDocument, printFailure, printNotice, terminalJob } from '../terminal';

interface StringsOptions extends Selection {
  input: string[];
  listfile?: string[];
}

function warnOfUnread(file: string, problems: FileProblem[]): void {
  for (const { path, problem } of problems) printNotice('warning', file, path, inEnglish(problem));
}

export async function strings({ input: typed, listfile, ...selection }: StringsOptions): Promise<void> {
  const opened = await openOneArchive(typed, 'strings', listfile);
  if (!opened) return;
  const input = opened.file;
  const sheet = await attempt(input, () => jobs.listTexts(opened, terminalJob()));
  if (!sheet) return;
  warnOfUnread(input, sheet.problems);
  const csv = textsCsv(linesOf(sheet.rows, selection));
  printDocument(isOnTerminal() ? asLines(csv) : csv);

  const leftOut = selection.unsure ? 0 : sheet.rows.filter(({ unsure }) => unsure).length;
  if (leftOut > 0)
    printNotice('note', input, `left out ${counted(leftOut, 'text')} that may be logic; --unsure lists them`);
  if (sheet.rows.length === 0) printNotice('note', input, 'found no texts that a player sees');
  for (const reason of new Set(sheet.rows.flatMap(({ readOnly }) => (readOnly ? inEnglish(readOnly) : []))))
    printNotice('warning', input, reason);
}

/** Resolves with what was done, in words, or with nothing where the CSV was refused. */
export async function applyStrings(
  csv: string,
  base: string,
  id: DocumentId,
  encoding?: string,
): Promise<string | undefined> {
  return attempt(csv, async () => {
    const { changes, refused, unmatched, warnings, problems } = await jobs.readTranslations(
      { id, csv: diskFile(csv), encoding },
      terminalJob(),
    );
    warnOfUnread(base, problems);
    for (const { row, path, problem } of [...unmatched, ...warnings])
      printNotice('warning', csv, `row ${row}`, path, inEnglish(problem));
    for (const { row, path, problem } of refused) printFailure(csv, `row ${row}`, path, inEnglish(problem));
    if (refused.length > 0) return undefined;
    await jobs.edit({ id, command: { kind: 'texts', changes } }, terminalJob());
    return `translated ${counted(changes.length, 'text')}; ${counted(unmatched.length, 'row')} unmatched`;
  });
}
