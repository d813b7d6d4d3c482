import type { Job } from '../base/job';
import { problem, toLocalProblem } from '../base/problems';
import { typeOf, type Item } from '../contracts/item';
import type { FileRequest } from '../contracts/locate';
import { inOrder, type PooledJob } from '../operations/jobs/job';
import { textSheetOf, type ArchiveTexts, type TextSheet } from '../operations/translate/textRows';
import { beforeTyping } from './beforeTyping';
import { EditedArchive, type DocumentId } from './editedArchive';
import { settle } from './saving';
import { storedTitleOf } from './staging';
import { gameTextsOf, openApart, textFilesOf } from './textFiles';
import { words } from './words';
import { Workspace } from './workspace';

/** By content: what was read of it, and how. */
type Readings = Map<unknown, { how: string; result: Promise<unknown> }>;

/** Those of each archive's last listing, so that an edit costs only the files that it changed. */
const lastReadings = new WeakMap<EditedArchive, Readings>();

class TextReader {
  readonly readings: Readings = new Map();

  constructor(
    private readonly workspace: Workspace,
    private readonly opened: EditedArchive,
    private readonly job: PooledJob,
  ) {}

  /** `versionOf` picks the content to read of each file. */
  async read(
    title: string | undefined,
    versionOf = (item: Item): Item | undefined => item,
  ): Promise<ArchiveTexts> {
    const { workspace, opened, job } = this;
    const { files, inner } = await textFilesOf(workspace, opened);
    const problems: ArchiveTexts['problems'] = [];
    const readAll = async <Found>(
      items: Map<string, Item>,
      read: (request: FileRequest) => Promise<Found>,
    ): Promise<Map<string, Found>> => {
      const found = new Map<string, Found>();
      const readOne = async ([label, item]: [string, Item]): Promise<Found | void> => {
        const version = versionOf(item);
        return (
          version &&
          this.once(version, read).catch(
            (error: unknown) => void problems.push({ path: label, problem: toLocalProblem(error) }),
          )
        );
      };
      for await (const [[label], result] of inOrder(items, readOne, job))
        if (result) found.set(label, result);
      return found;
    };
    const texts = await readAll(files, (request) => job.runner.run('listFileTexts', request, job.signal));
    const innerTexts = await readAll(inner, (request) => this.readInner(request));
    for (const { outer } of workspace.archives.values())
      for (const [label, found] of outer?.owner === opened ? innerTexts : [])
        if (inner.get(label)!.id === outer!.file)
          innerTexts.set(label, { ...found, readOnly: problem(words.openInTab) });
    return { title, files: texts, inner: innerTexts, problems };
  }

  private async readInner(request: FileRequest): Promise<ArchiveTexts> {
    const [workspace, opened] = await openApart(request, this.job);
    return new TextReader(workspace, opened, this.job).read(storedTitleOf(opened.archive));
  }

  private once<Found>(item: Item, read: (request: FileRequest) => Promise<Found>): Promise<Found> {
    const request = { ...this.workspace.requestFor(item), type: typeOf(item) };
    const [key, how] = [
      item.content ?? item.entry,
      JSON.stringify([request.path, request.codePage, request.options]),
    ];
    const known = this.readings.get(key) ?? lastReadings.get(this.opened)?.get(key);
    const reading = known?.how === how ? known : { how, result: read(request) };
    this.readings.set(key, reading);
    return reading.result as Promise<Found>;
  }
}

/** Every text that a player sees, with what the pending changes have made of it. */
export async function listTexts(
  workspace: Workspace,
  { id }: { id: DocumentId },
  job?: Job,
): Promise<TextSheet> {
  await settle(workspace, { id }, job);
  const opened = workspace.archive(id);
  return opened.inTurn(async () => {
    const { archive, history } = opened;
    const reader = new TextReader(workspace, opened, workspace.pooled(job));
    const before = await reader.read(storedTitleOf(archive), (item) => beforeTyping(item, history));
    const now = await reader.read(history.title ?? before.title);
    lastReadings.set(opened, reader.readings);
    return textSheetOf(now, before, (await gameTextsOf(opened)).markup);
  });
}
