import type { Job } from '../base/job';
import { Queue } from '../base/queue';
import { blobSource } from '../base/source';
import { uniqueKey } from '../base/uniqueKey';
import { applyName } from '../containers/shared/naming';
import { contentOf, type Archive, type Entry, type RawName } from '../contracts/archive';
import type { SourceRef } from '../contracts/sourceRef';
import type { Content } from '../operations/edit/changes';
import { readAsset } from '../operations/files/readAsset';
import { EditedArchive, type DocumentId, type Settings, type Surroundings } from './editedArchive';
import type { CommandOptions } from './edits';
import { contentIn, History, withBase, type Checkpoint, type FileKey } from './history';
import {
  fingerprintOf,
  revive,
  SAVES_KEPT,
  SMALL_ARCHIVE_BYTES,
  storedStep,
  type ChangeStore,
  type Journal,
  type JournalSummary,
  type SaveMark,
  type StoredStep,
} from './journal';
import { Vault } from './vault';

export interface FileOpening {
  name: string;
  /** Where its changes are stored. If the store has that journal already, they are made again. */
  journalId?: string;
  settings?: Settings;
  /** For an archive that began empty, whose bytes do not tell it from the next. */
  fingerprint?: string;
}

async function haveEqualBytes(a?: Content, b?: Content): Promise<boolean> {
  if (!a || a.size !== b?.size) return false;
  const [first, second] = [await readAsset(a.content), await readAsset(b.content)];
  return first.every((byte, at) => byte === second[at]);
}

/** A file that the user opened. It has one history and one journal, whichever of its archives is edited. */
export class OpenedFile implements Surroundings {
  readonly root: EditedArchive;
  /** Whatever changes its archives, or must see them whole, waits its turn. */
  readonly turns = new Queue();
  /** As it was picked, though a copy may be read in its place. */
  readonly pickedBlob?: Blob;
  readonly journalId: string;
  readonly vault?: Vault;
  history = this.newHistory();
  settings: Surroundings['settings'];
  /** The vault's copies of entries that a save has replaced or deleted. */
  private readonly formers = new WeakMap<Entry, SourceRef>();
  private marks: JournalSummary['marks'] = [];
  private token?: string;
  private knownFingerprint?: string;
  private isCopied = false;

  constructor(
    id: DocumentId,
    archive: Archive,
    { name, journalId = uniqueKey(), settings, fingerprint }: FileOpening,
    readonly store?: ChangeStore,
  ) {
    [this.journalId, this.settings, this.knownFingerprint] = [journalId, { '': settings }, fingerprint];
    this.vault = store && new Vault((key, blob) => store.keep(journalId, key, blob));
    if (archive.ref.kind === 'blob') this.pickedBlob = archive.ref.blob;
    this.root = new EditedArchive(id, name, archive, this);
  }

  async fingerprint(): Promise<string> {
    return (this.knownFingerprint ??= await fingerprintOf(this.root.archive));
  }

  /** People save over the file that they opened, so a small one is copied before it is first changed or saved. */
  async copySource(): Promise<void> {
    if (this.isCopied || !this.store) return;
    const { ref } = this.root.archive;
    if (ref.kind === 'blob' && ref.blob.size <= SMALL_ARCHIVE_BYTES) {
      const bytes = await blobSource(ref.blob).read(0, ref.blob.size);
      ref.blob = new File([bytes as Uint8Array<ArrayBuffer>], this.root.name);
    }
    await this.fingerprint();
    this.isCopied = true;
  }

  /**
   * The one way to change the history. What `work` sets is one step, made whole or not at all, and is in the store
   * when this resolves. A repeat of the last token is not carried out. Call it in turn.
   */
  async change(work: () => unknown, { group, token }: CommandOptions = {}): Promise<void> {
    if (token !== undefined && token === this.token) return;
    await this.copySource();
    try {
      await work();
      // A cell that is given up gets its old text again, which must leave no step to undo.
      for (const [key, before] of this.history.groupStart(group))
        if (await haveEqualBytes(contentIn(before), contentIn(this.history.stateOf(key))))
          this.history.setState(key, before);
    } catch (error) {
      this.history.rollBack();
      throw error;
    } finally {
      await this.root.renewInner();
    }
    const { history } = this;
    const step = history.commit(group) ? history.steps[history.position - 1] : undefined;
    const states = step && new Map(Array.from(step.files, ([key, { after }]) => [key, after]));
    this.token = token;
    await this.write({ step: states && this.store && storedStep(states, this.root, { group }) });
  }

  /** What a save of these changes leaves in the journal, so that undoing one later outlives the opened file. Call it in turn. */
  async storedSave(checkpoint: Checkpoint, job: Job): Promise<StoredStep | undefined> {
    if (!this.vault) return undefined;
    let room = SMALL_ARCHIVE_BYTES;
    const lost = this.root.all.flatMap((opened) =>
      opened.changedIds().flatMap((id) => {
        const [{ archive, prefix }, entry] = [opened, opened.archive.entries[id]];
        const isLost = entry && !entry.problem && opened.stateOf(id).some(({ kind }) => kind !== 'rename');
        return isLost && (room -= entry.size) >= 0
          ? { key: prefix + id, entry, content: contentOf(archive, entry) }
          : [];
      }),
    );
    const lacking = lost.filter(({ entry }) => !this.formers.has(entry));
    const taken = await this.vault.take(
      lacking.map(({ content }) => content),
      [],
      job,
    );
    taken.forEach((copy, at) => copy.problem || this.formers.set(lacking[at].entry, copy.content));
    const formers = new Map(
      lost.flatMap(({ key, entry }) => (this.formers.has(entry) ? [[key, this.formers.get(entry)!]] : [])),
    );
    return storedStep(checkpoint, this.root, { formers });
  }

  /** Call it in turn. */
  async markSaved(checkpoint: Checkpoint, stored?: StoredStep, mark?: SaveMark): Promise<void> {
    this.history.markSaved(checkpoint);
    this.marks = [...this.marks, mark].slice(-SAVES_KEPT);
    await this.write({ save: stored });
  }

  /** Goes on with a journal of this very file, in place of the history so far. Call it in turn. */
  async replay(journal: Journal): Promise<void> {
    const { summary } = journal;
    const { steps, saves } = revive(journal, this.vault!);
    await this.copySource();
    const history = (this.history = this.newHistory());
    const chosenHere = Object.entries(this.settings[''] ?? {}).filter(([, value]) => value !== undefined);
    this.settings = {
      ...summary.settings,
      '': { ...summary.settings[''], ...Object.fromEntries(chosenHere) },
    };
    [this.marks, this.token] = [summary.marks, summary.token];
    for (const archive of this.root.all) archive.restart();
    for (const [index, files] of steps.entries()) {
      for (const { key, rawName, state } of files) {
        history.setState(
          key,
          state.map((change) => withBase(change, history.stateOf(key))),
        );
        if (rawName !== undefined && (state.length > 0 || files.length > 1))
          await this.learnName(key, rawName);
      }
      history.commitAsItWas(journal.steps[index].group);
    }
    while (history.position > summary.position) history.undo();
    history.markSaved(new Map(saves.at(-1)?.map(({ key, state }) => [key, state])));
    await this.root.renewInner();
  }

  private async learnName(key: FileKey, rawName: RawName): Promise<void> {
    let edited: EditedArchive | undefined = this.root;
    // A step that takes an inner archive away also lists the files that were changed in it.
    for (const id of key.split('/').slice(0, -1))
      edited = await edited?.openInner(Number(id)).catch(() => undefined);
    if (edited) applyName(edited.archive, rawName, 'remembered');
  }

  private newHistory(): History {
    return new History((key) => this.root.noteChange(key));
  }

  private async write(latest: Parameters<ChangeStore['write']>[2]): Promise<void> {
    const { history, root, marks, settings, token } = this;
    if (!this.store) return;
    const summary: JournalSummary = {
      fingerprint: await this.fingerprint(),
      name: root.name,
      size: root.archive.source.size,
      position: history.position,
      length: history.steps.length,
      ...root.counts,
      marks,
      settings,
      token,
      changedAt: Date.now(),
    };
    await this.store.write(this.journalId, summary, latest);
  }
}
