import { inEnglish } from '../../core/base/problems';
import { itemProblem } from '../../core/contracts/item';
import { manifestCsv, manifestOf } from '../../core/operations/extract/manifest';
import { openArchives, workspace } from '../openArchives';
import { attempt, print, printNotice, terminalJob } from '../terminal';

interface ListOptions {
  input: string;
  json?: boolean;
  csv?: boolean;
  listfile?: string;
}

export async function list({ input, json, csv, listfile }: ListOptions): Promise<void> {
  const [opened] = await openArchives([input], listfile);
  if (!opened) return;
  const items = workspace
    .listing(opened.id)
    .items.toSorted((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
  if (json || csv) {
    const rows = await attempt(input, () => manifestOf(items, terminalJob()));
    if (rows) process.stdout.write(csv ? manifestCsv(rows) : `${JSON.stringify(rows, undefined, 2)}\n`);
  } else {
    for (const { size, path } of items) print(size, path);
  }
  for (const item of items) {
    const found = itemProblem(item);
    if (found) printNotice('warning', input, item.path, inEnglish(found));
  }
}
