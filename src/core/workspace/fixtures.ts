import { readRef, refOf, testJob } from '../../testing/archives';
import { contentsOf, incomingFile } from '../../testing/saving';
import { inEnglish, refuse } from '../base/problems';
import { itemContent } from '../contracts/item';
import { inlineRunner } from '../operations/jobs/tasks';
import { blobOfSave, currentListing } from './deriving';
import { facadeOf } from './jobs';
import { Workspace } from './workspace';

export const filesOf = (texts) => Object.entries(texts).map(([path, text]) => incomingFile(path, text));

export const bytesOfBlob = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** Drives one archive of a workspace by paths. */
export function driverOf(workspace, id) {
  const jobs = facadeOf(workspace);
  const call = (name, input, context) => jobs[name]({ id, ...input }, { ...testJob(), ...context });
  const idOf = (path) => workspace.listing(id).itemAt(path)?.id;
  const edit = (command, { attendant, ...options } = {}) =>
    call('edit', { command, ...options }, { attendant });
  async function save(options) {
    let blob;
    const deliver = async (saved) => (blob = await blobOfSave(saved, testJob()));
    refuse(
      (await call('save', { options }, { deliver })).findings.find(({ stopsSave }) => stopsSave)?.problem,
    );
    return bytesOfBlob(blob);
  }
  return {
    workspace,
    get opened() {
      return workspace.archive(id);
    },
    call,
    idOf,
    edit,
    save,
    review: async (options) => (await call('save', { options }, { confirm: async () => false })).findings,
    add: (texts) => edit({ kind: 'add', folder: '', files: filesOf(texts) }),
    import: (texts, options, attendant) =>
      edit({ kind: 'import', files: filesOf(texts), ...options }, { attendant }),
    async extract(options, from = id, onWritten = undefined) {
      const files = {};
      const target = { add: async ({ path }, bytes) => void (files[path] = bytes.slice()) };
      await call(
        'extract',
        { parts: [{ id: from, name: '', scope: 'all' }], ...options },
        { target, onWritten },
      );
      return files;
    },
    changes: () =>
      workspace
        .listing(id)
        .items.flatMap(({ change, path }) => (change ? `${change} ${path}` : []))
        .sort(),
    type: (path, text) => edit({ kind: 'content', file: idOf(path), edit: { kind: 'text', text } }),
    read: async (path) => readRef(itemContent((await currentListing(workspace, id)).itemAt(path))),
    inner: async (path) => driverOf(workspace, await call('openInner', { file: idOf(path) })),
    contents: async (options) => contentsOf(await save(options)),
  };
}

/**
 * A user at the review, who takes these steps and then presses Apply: 'take all', settings, or the start of an
 * option's label as `choose`, or as `ifAsked` where it need not be offered.
 */
export class Reviewer {
  reviews = [];

  constructor(...steps) {
    this.steps = steps;
  }

  /** Of the last review. */
  get lines() {
    return this.reviews.at(-1)?.files.map(({ action, path }) => `${action} ${path}`);
  }

  decodeSound = async ({ sampleRate }) => ({ sampleRate, channels: [new Float32Array(8)] });

  async review(review) {
    const { files, questions, settings } = review;
    this.reviews.push(review);
    const step = this.steps.shift();
    if (!step || step === 'take all')
      return { apply: files.flatMap(({ key, objection }) => (step || !objection ? key : [])) };
    const wanted = step.choose ?? step.ifAsked;
    if (!wanted) return { settings: { ...settings, ...step } };
    for (const { key, options } of [...questions, ...files.flatMap(({ question }) => question ?? [])]) {
      const option = options.find(({ label }) => inEnglish(label).startsWith(wanted));
      if (option) return { settings: { ...settings, answers: { ...settings.answers, [key]: option.value } } };
    }
    if (step.choose) throw new Error(`The review does not offer "${wanted}".`);
    return this.review(review);
  }
}

/** Keeps nothing, but has the workspace copy new content as the page's does. */
export const FORGETFUL_STORE = { keep: async (...[, , blob]) => blob, async write() {}, async read() {} };

export async function openInWorkspace(bytes, { store = FORGETFUL_STORE, onChange, ...opening } = {}) {
  const workspace = new Workspace({ runner: inlineRunner, store, onChange });
  const ref = bytes instanceof Blob ? { kind: 'blob', blob: bytes } : refOf(bytes);
  return driverOf(
    workspace,
    await facadeOf(workspace).open({ ref, name: 'test.mpq', ...opening }, testJob()),
  );
}
