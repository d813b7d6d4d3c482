import { inEnglish } from '../../core/base/problems';
import { itemProblem } from '../../core/contracts/item';
import { manifestCsv, manifestOf, type ManifestRow } from '../../core/operations/extract/manifest';
import { jobs, openForDocument, printEach, scopeOf } from '../openArchives';
import { isOnTerminal } from '../output';
import { asJson, asText } from '../plainText';
import { print, printDocument, printNotice, terminalJob } from '../terminal';

interface ListOptions {
  input: string[];
  json?: boolean;
  csv?: boolean;
  filter?: string[];
  listfile?: string[];
}

/** CSV has no escapes, so a file or a program gets the names as they are. */
const asCsv = (rows: ManifestRow[]): string =>
  manifestCsv(
    isOnTerminal() ? rows.map((row) => ({ ...row, path: asText(row.path), note: asText(row.note) })) : rows,
  );

export async function list({ json, csv, filter, ...options }: ListOptions): Promise<void> {
  const opened = await openForDocument(options, (json && '--json') || (csv && '--csv'));
  const scope = scopeOf(
    opened.map(({ id }) => id),
    filter,
  );
  await printEach(opened, async ({ id, file }) => {
    const items = await jobs.listFiles({ id, scope }, terminalJob());
    if (json || csv) {
      const rows = await manifestOf(items, terminalJob());
      printDocument(csv ? asCsv(rows) : `${asJson(rows)}\n`);
    } else {
      for (const { size, path } of items) print(size, path);
    }
    for (const item of items) {
      const found = itemProblem(item);
      if (found) printNotice('warning', file, item.path, inEnglish(found));
    }
  });
}
