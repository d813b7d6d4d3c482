import { baseName, firstFew, tidyPath } from '../../core/base/paths';
import { inEnglish } from '../../core/base/problems';
import { decodeText, isUtf8 } from '../../core/base/text';
import { hasContent, type Item } from '../../core/contracts/item';
import { describeError } from '../describeError';
import { findOneInput } from '../inputs';
import { jobs, openInputs, workspace, type OpenedArchive } from '../openArchives';
import { isOnTerminal, writeBytes } from '../output';
import { asLines } from '../plainText';
import { printDocument, printNotice, terminalJob } from '../terminal';

interface CatOptions {
  input: string[];
  path: string;
  csv?: boolean;
  listfile?: string[];
}

/** A name leads straight to its file. Only the paths that `list` and `unpack` make up need the whole listing. */
async function itemAt({ id }: OpenedArchive, path: string): Promise<Item> {
  const [named] = workspace.nearestItems(id, path, { alone: true });
  if (named) return named.item;
  const job = terminalJob('finding names');
  await jobs.findNames({ id, thorough: true }, job);
  await jobs.listFiles({ id }, job);
  const { Destinations } = await import('../../core/operations/import/destinations');
  const destinations = new Destinations(workspace.archive(id), []);
  const item = destinations.existing(tidyPath(path))?.item;
  if (item && hasContent(item)) return item;
  const others = destinations.namesakes(baseName(tidyPath(path))).map((other) => other.path);
  throw new Error(`There is no such file.${others.length > 0 ? ` Did you mean ${firstFew(others)}?` : ''}`);
}

async function printFile(opened: OpenedArchive, { path, csv }: CatOptions): Promise<void> {
  const { id, file } = opened;
  const input = { id, file: (await itemAt(opened, path)).id };
  if (csv) {
    const text = await jobs.tableCsv(input, terminalJob());
    return printDocument(isOnTerminal() ? asLines(text) : text);
  }
  // A terminal would obey the control codes in a file.
  const shown: Uint8Array[] = [];
  async function emit({ bytes }: { bytes: Uint8Array }): Promise<void> {
    if (!isOnTerminal()) return writeBytes(bytes);
    if (bytes.includes(0)) throw new Error('This is not plain text. Write it to a file with -o.');
    shown.push(bytes);
  }
  const { warnings } = await jobs.extractOne(input, { ...terminalJob(), emit });
  const text = Buffer.concat(shown);
  printDocument(asLines(decodeText(text, isUtf8(text) ? 'utf-8' : workspace.archive(id).archive.codePage)));
  for (const { problem } of warnings) printNotice('warning', file, path, inEnglish(problem));
}

export async function cat(options: CatOptions): Promise<void> {
  const input = await findOneInput(options.input, 'cat');
  // A table's columns go by the game, which the names show.
  const [opened] = input
    ? await openInputs([input], options.listfile, { findsNames: Boolean(options.csv) })
    : [];
  if (!opened) return;
  // It is thrown on, so that no part of a file passes for the whole.
  await printFile(opened, options).catch((error: unknown) => {
    throw new Error(`${opened.file}: ${options.path}: ${describeError(error)}`);
  });
}
