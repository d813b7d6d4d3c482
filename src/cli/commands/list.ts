import { isatty } from 'node:tty';
import { inEnglish } from '../../core/base/problems';
import { itemProblem } from '../../core/contracts/item';
import { manifestCsv, manifestOf, type ManifestRow } from '../../core/operations/extract/manifest';
import { jobs, openArchives, scopeOf } from '../openArchives';
import { asJson, asText } from '../plainText';
import { attempt, print, printDocument, printNotice, terminalJob } from '../terminal';

interface ListOptions {
  input: string;
  json?: boolean;
  csv?: boolean;
  filter?: string[];
  listfile?: string[];
}

/** CSV has no escapes, so a file or a program gets the names as they are. */
const asCsv = (rows: ManifestRow[]): string =>
  manifestCsv(
    isatty(1) ? rows.map((row) => ({ ...row, path: asText(row.path), note: asText(row.note) })) : rows,
  );

export async function list({ input, json, csv, filter, listfile }: ListOptions): Promise<void> {
  const [opened] = await openArchives([input], listfile);
  if (!opened) return;
  const items = await jobs.listFiles({ id: opened.id, scope: scopeOf([opened.id], filter) }, terminalJob());
  if (json || csv) {
    const rows = await attempt(input, () => manifestOf(items, terminalJob()));
    if (rows) printDocument(csv ? asCsv(rows) : `${asJson(rows)}\n`);
  } else {
    for (const { size, path } of items) print(size, path);
  }
  for (const item of items) {
    const found = itemProblem(item);
    if (found) printNotice('warning', input, item.path, inEnglish(found));
  }
}
