import type { Job } from '../core/base/job';
import { baseName } from '../core/base/paths';
import { bundleOf } from '../core/containers/registry';
import type { Samples } from '../core/contracts/conversion';
import type { Finding } from '../core/contracts/rules';
import type { SoundRequest } from '../core/operations/convert/conversion';
import type { ExtractReport } from '../core/operations/extract/extract';
import { poolRunner, type Tasks } from '../core/operations/jobs/tasks';
import type { Mod } from '../core/operations/mods/mod';
import type { Choices, ModOutcome } from '../core/operations/mods/outcome';
import { ThreadPool } from '../core/threads/pool';
import type { CallContext } from '../core/threads/protocol';
import type { DocumentId } from '../core/workspace/editedArchive';
import type { Attendant, EditReport, Review, ReviewAnswer } from '../core/workspace/edits';
import type { Chunk, ExtractRequest } from '../core/workspace/extracting';
import { facadeOf, type Facade } from '../core/workspace/jobs';
import type { ChangeStore } from '../core/workspace/journal';
import type { SaveReport } from '../core/workspace/saving';
import type { SaveOutcome } from '../core/workspace/savingAll';
import { Workspace } from '../core/workspace/workspace';
import { recallDefinition, rememberDefinition } from '../platform/definitionStore';
import { folderTarget, type FolderDestination, type OpenFile } from '../platform/folderTarget';
import { loadRememberedNames, rememberNames } from '../platform/nameStore';
import { requestSibling } from './siblingWorkers';

const DECODERS = { least: 2, most: 6 };
const pool = new ThreadPool<Tasks>(
  Math.min(Math.max(navigator.hardwareConcurrency, DECODERS.least), DECODERS.most),
  requestSibling,
);

/** What the worker needs of the page, which outlives it and so holds the store. */
export interface PageServices extends ChangeStore {
  changed(ids: DocumentId[]): Promise<void>;
}

export type PageCall = {
  [Name in keyof PageServices]: [name: Name, ...Parameters<PageServices[Name]>];
}[keyof PageServices];

let attached: (context: CallContext<PageCall>) => void;
const page = new Promise<CallContext<PageCall>>((resolve) => (attached = resolve));
const ask = async (...call: PageCall): Promise<never> => (await page).emit(call) as Promise<never>;

const workspace = new Workspace({
  runner: poolRunner(pool),
  nameRunner: poolRunner(new ThreadPool<Tasks>(2, requestSibling)),
  checkRunner: poolRunner(new ThreadPool<Tasks>(1, requestSibling)),
  onChange: (ids) => ask('changed', ids),
  store: {
    keep: (...input) => ask('keep', ...input),
    write: (...input) => ask('write', ...input),
    read: (...input) => ask('read', ...input),
    adopt: (...input) => ask('adopt', ...input),
  },
  memory: {
    recallNames: () => loadRememberedNames().catch(() => []),
    rememberNames: (key, names) => rememberNames(key, names).catch(() => undefined),
    recallFile: (name) => recallDefinition(name).catch(() => undefined),
    rememberFile: (name, bytes) =>
      rememberDefinition(name, bytes).then(
        () => true,
        () => false,
      ),
  },
});
const jobs = facadeOf(workspace);

/** What an edit asks of the page. */
export type EditQuestion = { review: Review } | { mods: ModOutcome[] } | { sound: SoundRequest };

/** A save asks whether to go on, and then gives a whole file, or a name, its bytes and their end. */
export type SaveEvent = { findings: Finding[] } | { fileName: string; blob?: Blob } | Chunk | { isEnd: true };

export type SaveAllEvent = { id: DocumentId; findings: Finding[] } | Chunk | { isEnd: true };

/** The facade, with its callbacks as events. */
export const api = {
  ...jobs,
  bundleOf,

  /** It never returns: its events are the worker's calls to the page. */
  attachPage(_: undefined, context: CallContext<PageCall>): Promise<never> {
    attached(context);
    // The user is still choosing a file.
    pool.start(DECODERS.least);
    return new Promise(() => undefined);
  },

  async close(input: { id: DocumentId }, job: Job): Promise<void> {
    await jobs.close(input, job);
    if (workspace.archives.length === 0) pool.releaseIdle();
  },

  edit(input: Parameters<Facade['edit']>[0], context: CallContext<EditQuestion>): Promise<EditReport> {
    const attendant: Attendant = {
      review: (review) => context.emit({ review }) as Promise<ReviewAnswer>,
      reviewMods: (mods) => context.emit({ mods }) as Promise<Choices['answers']>,
      decodeSound: (sound) => context.emit({ sound }) as Promise<Samples>,
    };
    return jobs.edit(input, { ...context, attendant });
  },

  extract(
    { folder, ...request }: ExtractRequest & { folder?: FolderDestination },
    context: CallContext<Chunk>,
  ): Promise<ExtractReport> {
    const openFiles = workspace.archives.flatMap(({ id, archive }): OpenFile[] => {
      const { pickedBlob } = workspace.fileOf(id);
      if (pickedBlob instanceof File) return [pickedBlob];
      return archive.container.loose
        ? archive.entries.map(({ name, size }) => ({ name: baseName(name!), size }))
        : [];
    });
    return jobs.extract(request, folder ? { ...context, target: folderTarget(folder, openFiles) } : context);
  },

  writeMod(mod: Mod, context: CallContext<Chunk>): Promise<void> {
    return jobs.writeMod(mod, { ...context, sink: async (bytes) => void (await context.emit({ bytes })) });
  },

  save(input: Parameters<Facade['save']>[0], context: CallContext<SaveEvent>): Promise<SaveReport> {
    return jobs.save(input, {
      ...context,
      confirm: (findings) => context.emit({ findings }) as Promise<boolean>,
      async deliver({ blob, writeTo }, fileName) {
        await context.emit({ fileName, blob });
        if (blob) return;
        await writeTo(async (bytes) => void (await context.emit({ bytes })), workspace.pooled(context));
        await context.emit({ isEnd: true });
      },
    });
  },

  saveAll(
    input: Parameters<Facade['saveAll']>[0],
    context: CallContext<SaveAllEvent>,
  ): Promise<SaveOutcome[]> {
    return jobs.saveAll(input, {
      ...context,
      confirm: (id, findings) => context.emit({ id, findings }) as Promise<boolean>,
      sink: async (bytes) => void (await context.emit({ bytes })),
      finish: async () => void (await context.emit({ isEnd: true })),
    });
  },
};

export type WorkspaceApi = typeof api;
