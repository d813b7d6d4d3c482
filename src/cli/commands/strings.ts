import { readFileSync, statSync } from 'node:fs';
import { isatty } from 'node:tty';
import { inEnglish } from '../../core/base/problems';
import { checkPreviewSize } from '../../core/filetypes/shared/limits';
import { linesOf, type Selection } from '../../core/operations/translate/repeats';
import type { TextSheet } from '../../core/operations/translate/textRows';
import { readTextsCsv, textsCsv } from '../../core/operations/translate/textsCsv';
import { changeTexts } from '../../core/workspace/changeTexts';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { listTexts } from '../../core/workspace/listTexts';
import { openArchives, workspace } from '../openArchives';
import { asText } from '../plainText';
import { attempt, counted, printDocument, printFailure, printNotice, terminalJob } from '../terminal';

interface StringsOptions extends Selection {
  input: string;
  listfile?: string;
}

async function sheetOf(file: string, id: DocumentId): Promise<TextSheet> {
  const sheet = await listTexts(workspace, { id }, terminalJob());
  for (const { path, problem } of sheet.problems) printNotice('warning', file, path, inEnglish(problem));
  return sheet;
}

export async function strings({ input, listfile, ...selection }: StringsOptions): Promise<void> {
  const [opened] = await openArchives([input], listfile);
  const sheet = opened && (await attempt(input, () => sheetOf(input, opened.id)));
  if (!sheet) return;
  const csv = textsCsv(linesOf(sheet.rows, selection));
  printDocument(isatty(1) ? csv.split(/\r?\n/).map(asText).join('\n') : csv);

  const leftOut = selection.unsure ? 0 : sheet.rows.filter(({ unsure }) => unsure).length;
  if (leftOut > 0)
    printNotice('note', input, `left out ${counted(leftOut, 'text')} that may be logic; --unsure lists them`);
  if (sheet.rows.length === 0) printNotice('note', input, 'found no texts that a player sees');
  for (const reason of new Set(sheet.rows.flatMap(({ readOnly }) => (readOnly ? inEnglish(readOnly) : []))))
    printNotice('warning', input, reason);
}

/** Resolves with what was done, in words, or with nothing where the CSV was refused. */
export async function applyStrings(csv: string, base: string, id: DocumentId): Promise<string | undefined> {
  const sheet = await sheetOf(base, id);
  return attempt(csv, async () => {
    checkPreviewSize(statSync(csv).size);
    const { changes, refused, unmatched, warnings } = await readTextsCsv(readFileSync(csv), sheet);
    for (const { row, path, problem } of [...unmatched, ...warnings])
      printNotice('warning', csv, `row ${row}`, path, inEnglish(problem));
    for (const { row, path, problem } of refused) printFailure(csv, `row ${row}`, path, inEnglish(problem));
    if (refused.length > 0) return undefined;
    await changeTexts(workspace, { id, changes }, terminalJob());
    return `translated ${counted(changes.length, 'text')}; ${counted(unmatched.length, 'row')} unmatched`;
  });
}
