import { refOf } from '../../testing/archives';
import { contentsOf, incomingFile } from '../../testing/saving';
import { inlineRunner } from '../operations/jobs/tasks';
import { MemoryChangeStore } from './changeStore';
import { saveToBlob } from './saving';
import { Workspace } from './workspace';

export const filesOf = (texts) => Object.entries(texts).map(([path, text]) => incomingFile(path, text));

export const bytesOfBlob = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** Drives one archive of a workspace by paths. */
export function driverOf(workspace, opened) {
  const idOf = (path) => opened.listing.itemAt(path).id;
  const edit = (command, options) => workspace.edit(opened.id, command, options);
  const save = async (options) => bytesOfBlob(await saveToBlob(workspace, { id: opened.id, options }));
  return {
    workspace,
    opened,
    idOf,
    edit,
    save,
    add: (texts) => edit({ kind: 'add', folder: '', files: filesOf(texts) }),
    import: (texts, options) => edit({ kind: 'import', files: filesOf(texts), ...options }),
    type: (path, text) => edit({ kind: 'content', file: idOf(path), edit: { kind: 'text', text } }),
    contents: async (options) => contentsOf(await save(options)),
  };
}

export async function openInWorkspace(bytes, { store = new MemoryChangeStore(), ...opening } = {}) {
  const workspace = new Workspace({ runner: inlineRunner, store });
  return driverOf(workspace, await workspace.open(refOf(bytes), { name: 'test.mpq', ...opening }));
}
