import { readRef, refOf, testJob } from '../../testing/archives';
import { contentsOf, incomingFile } from '../../testing/saving';
import { refuse } from '../base/problems';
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
    import: (texts, options) => edit({ kind: 'import', files: filesOf(texts), ...options }),
    type: (path, text) => edit({ kind: 'content', file: idOf(path), edit: { kind: 'text', text } }),
    read: async (path) => readRef(itemContent((await currentListing(workspace, id)).itemAt(path))),
    inner: async (path) => driverOf(workspace, await call('openInner', { file: idOf(path) })),
    contents: async (options) => contentsOf(await save(options)),
  };
}

/** Keeps nothing, but has the workspace copy new content as the page's does. */
const FORGETFUL_STORE = { keep: async (...[, , blob]) => blob, async write() {}, async read() {} };

export async function openInWorkspace(bytes, { store = FORGETFUL_STORE, onChange, ...opening } = {}) {
  const workspace = new Workspace({ runner: inlineRunner, store, onChange });
  const ref = bytes instanceof Blob ? { kind: 'blob', blob: bytes } : refOf(bytes);
  return driverOf(
    workspace,
    await facadeOf(workspace).open({ ref, name: 'test.mpq', ...opening }, testJob()),
  );
}
