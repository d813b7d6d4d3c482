import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathKey } from '../core/base/paths';
import { isSpecialName } from '../core/containers/shared/naming';
import { bytesOf } from '../core/containers/shared/storm/fixtures';
import { itemContent, itemsOf } from '../core/contracts/item';
import { stageAdd, stageDelete, stageMoves } from '../core/operations/edit/stage';
import { buildSave, reviewedPlan } from '../core/operations/save/save';
import { EditedArchive } from '../core/workspace/editedArchive';
import { History, stateAfter } from '../core/workspace/history';
import { openBytes, readRef, refOf, testJob } from './archives';
import { filesBelow, sharedPath, withTempFolder } from './environment';

export function incomingFile(path, data) {
  const bytes = new Uint8Array(bytesOf(data));
  return { path, content: refOf(bytes), size: bytes.length };
}

/** An archive with pending changes, and no history or game's rules around it. */
export class Draft extends EditedArchive {
  constructor(archive) {
    const history = new History((key) => this.noteChange(key));
    super('draft', 'draft', archive, { history, settings: {} });
  }

  static async of(bytes) {
    return new Draft(await openBytes(bytes));
  }

  /** `file` is a path or an id. */
  idOf(file) {
    if (typeof file === 'number') return file;
    return this.items.find((item) => item.change !== 'deleted' && pathKey(item.path) === pathKey(file)).id;
  }

  put = (change) => this.setState(change.id, stateAfter(this.stateOf(change.id), change));

  keep(staged) {
    staged.changes.forEach(this.put);
    return staged;
  }

  add = (path, data) => this.keep(stageAdd(this, '', [incomingFile(path, data)]));
  replace = (file, data) =>
    this.put({
      kind: 'replace',
      id: this.idOf(file),
      content: incomingFile('', data).content,
      size: bytesOf(data).length,
    });
  rename = (file, path) => this.keep(stageMoves(this, [{ id: this.idOf(file), path }]));
  delete = (file) => this.keep(stageDelete(this.items.filter(({ id }) => id === this.idOf(file))));

  /** The codes of what a review finds. */
  async review(options = {}) {
    const { review: found } = await reviewedPlan(this.archive, this.items, {
      fileName: 'out.mpq',
      ...options,
    });
    return {
      refusals: found.refusals.map(({ path, problem }) => `${problem.code}: ${path}`),
      warnings: found.warnings.map(({ code }) => code),
      notes: found.notes.map(({ code }) => code),
    };
  }

  async save(options = {}, store = undefined) {
    const job = testJob();
    const saved = await buildSave(
      await reviewedPlan(this.archive, this.items, { fileName: 'out.mpq', ...options }),
      job,
      store,
    );
    const chunks = [];
    await saved.writeTo(async (chunk) => void chunks.push(chunk), job);
    return new Uint8Array(Buffer.concat(chunks));
  }
}

/** Each ordinary file's content as Latin-1 text, by path. */
export async function contentsOf(bytes) {
  const contents = {};
  for (const item of itemsOf(await openBytes(bytes))) {
    if (!isSpecialName(item.path))
      contents[item.path] = Buffer.from(await readRef(itemContent(item))).toString('latin1');
  }
  return contents;
}

/** What StormLib reads under each of the names, by path key. It picks a map's rules by `fileName`. */
export function readWithStormLib(bytes, names, fileName = 'out.mpq', flags = []) {
  return withTempFolder((folder) => {
    const cwd = join(folder, 'files');
    mkdirSync(cwd);
    writeFileSync(join(folder, fileName), bytes);
    spawnSync('smpq', ['-x', '-q', '-n', '-f', ...flags, join(folder, fileName), ...names], { cwd });
    return new Map(
      filesBelow(cwd).map((path) => [pathKey(path), new Uint8Array(readFileSync(join(cwd, path)))]),
    );
  });
}

export function gdfCheck(bytes) {
  return withTempFolder((folder) => {
    writeFileSync(join(folder, 'out.gdf'), bytes);
    const { status, stdout } = spawnSync('python3', [sharedPath('tools/gdf-check'), join(folder, 'out.gdf')]);
    return { status, ...JSON.parse(String(stdout)) };
  });
}
