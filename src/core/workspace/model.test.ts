import fc from 'fast-check';
import { expect, test } from 'vitest';
import { incomingFile } from '../../testing/saving';
import { emptyArchive, NEW_FORMATS } from '../operations/save/newArchive';
import { MemoryChangeStore } from './changeStore';
import { filesOf, openInWorkspace } from './fixtures';

const PATHS = ['a.txt', 'b.txt', 'c.txt', 'in/d.txt', 'in/e.txt', 'in/deep/f.txt'];
const ORIGINAL = Object.fromEntries(PATHS.slice(1, 5).map((path) => [path, `first ${path}`]));

const path = fc.constantFrom(...PATHS);
/** Null stands for the bytes that the archive began with, so that edits also restore originals. */
const text = fc.option(
  fc.integer({ min: 0, max: 30 }).map((number) => `text ${number} `.repeat(number + 1)),
  { freq: 4 },
);
const texts = fc.dictionary(path, text, { minKeys: 1, maxKeys: 4 });
const kind = (...names) => fc.constantFrom(...names);
const action = fc.oneof(
  fc.record({ kind: kind('replace', 'type'), path, text }),
  fc.record({ kind: kind('add', 'import', 'import', 'mirror'), texts }),
  fc.record({ kind: kind('move', 'delete'), path, to: path }),
  fc.record({ kind: kind('undo', 'undo', 'redo', 'save') }),
);
/** A burst's actions are all given before the first has ended. */
const burst = fc.record({
  actions: fc.array(action, { minLength: 1, maxLength: 6 }),
  then: kind('nothing', 'death', 'death before storing', 'restore'),
});

const textFor = (at, chosen) => chosen ?? ORIGINAL[at] ?? 'other';
const resolved = (chosen) =>
  Object.fromEntries(Object.entries(chosen).map(([at, each]) => [at, textFor(at, each)]));

/** A plain map from path to file for every step. A file's `identity` is given its id once the workspace has one. */
class Model {
  versions = [new Map(Object.entries(ORIGINAL).map(([at, text]) => [at, { text, identity: {} }]))];
  position = 0;

  get files() {
    return this.versions[this.position];
  }

  get texts() {
    return Object.fromEntries([...this.files].map(([at, file]) => [at, file.text]));
  }

  /** Writing a pending content again is a step to undo, though no map could show it. */
  holds = (at, text) => this.files.get(at)?.text === text;

  change(work) {
    const [before, next] = [this.files, new Map(this.files)];
    work(next, (at, text) => next.set(at, { identity: {}, ...next.get(at), text }));
    if (next.size !== before.size || [...next].some(([at, { text }]) => before.get(at)?.text !== text))
      this.versions.splice(++this.position, Infinity, next);
  }

  /** Carries out the action here, and returns the same as a command. */
  commandFor({ kind, path, to, ...rest }) {
    if (kind === 'undo' || kind === 'redo') {
      this.position = Math.max(
        0,
        Math.min(this.versions.length - 1, this.position + (kind === 'undo' ? -1 : 1)),
      );
      return { kind };
    }
    if (rest.texts) {
      const incoming = resolved(rest.texts);
      if (kind === 'add' && Object.keys(incoming).some((at) => this.holds(at, incoming[at])))
        return undefined;
      this.change((files, put) => {
        if (kind === 'mirror') for (const at of files.keys()) if (!(at in incoming)) files.delete(at);
        for (const entry of Object.entries(incoming)) put(...entry);
      });
      const files = filesOf(incoming);
      if (kind === 'add') return { kind, folder: '', files };
      return {
        kind: 'import',
        files,
        fromTopLevel: true,
        overwrite: 'all',
        deleteMissing: kind === 'mirror',
      };
    }
    const file = this.files.get(path)?.identity.id;
    const text = textFor(path, rest.text);
    if (file === undefined || ('text' in rest && this.holds(path, text))) return undefined;
    this.change((files, put) => {
      if (kind === 'move' && !files.has(to)) files.set(to, files.get(path)).delete(path);
      else if (kind === 'delete') files.delete(path);
      else if (kind !== 'move') put(path, text);
    });
    if (kind === 'move') return { kind, moves: [{ id: file, path: to }] };
    if (kind === 'delete') return { kind, files: [file] };
    if (kind === 'type') return { kind: 'content', file, edit: { kind: 'text', text } };
    return { kind, file, content: incomingFile(path, text) };
  }
}

class StoreOfDyingWorker extends MemoryChangeStore {
  lostToken;

  async write(journalId, summary, latest) {
    if (summary.token === undefined || summary.token !== this.lostToken)
      await super.write(journalId, summary, latest);
  }
}

async function play(bytes, saveOptions, bursts) {
  const [model, store] = [new Model(), new StoreOfDyingWorker()];
  const start = (journalId) => openInWorkspace(bytes, { store, journalId, saveOptions });
  let driver = await start('journal');
  let tokens = 0;
  for (const { actions, then } of bursts) {
    for (const [at, { identity }] of model.files) identity.id = driver.idOf(at);
    const [underWay, stages] = [[], []];
    let last;
    for (const [index, each] of actions.entries()) {
      // A save holds every edit before it, and may hold some that follow.
      if (each.kind === 'save') underWay.push(driver.contents().then((saved) => ({ saved, since: index })));
      const command = each.kind === 'save' ? undefined : model.commandFor(each);
      stages.push(model.texts);
      if (!command) continue;
      last = [command, { token: String(++tokens) }];
      if (then === 'death before storing' && index === actions.length - 1) store.lostToken = last[1].token;
      underWay.push(driver.edit(...last));
    }
    for (const { saved, since } of await Promise.all(underWay))
      if (saved) expect(stages.slice(since)).toContainEqual(saved);

    store.lostToken = undefined;
    if (then === 'restore') {
      driver = await start(`visit ${tokens}`);
      await driver.workspace.restore(driver.opened.id, 'journal');
    } else if (then !== 'nothing') {
      driver = await start('journal');
      // The page cannot know whether its last command was carried out.
      if (last) await driver.edit(...last);
    }
  }
  expect(await driver.contents()).toEqual(model.texts);
  while (model.position > 0) await driver.edit(model.commandFor({ kind: 'undo' }));
  expect(driver.opened.history.changedCount).toBe(0);
}

const oneOfEachContainer = new Map();
for (const format of NEW_FORMATS) {
  const { bytes, options } = await emptyArchive(format);
  const driver = await openInWorkspace(bytes, { saveOptions: options });
  await driver.add(ORIGINAL);
  oneOfEachContainer.set(driver.opened.archive.container.id, [await driver.save(), options]);
}

test.each([...oneOfEachContainer])(
  '%s: overlapping edits, imports, undos, restores, deaths and saves end as a plain map does',
  (_, [bytes, options]) =>
    fc.assert(
      fc.asyncProperty(fc.array(burst, { minLength: 1, maxLength: 6 }), (bursts) =>
        play(bytes, options, bursts),
      ),
      { seed: 12, numRuns: 60 },
    ),
);
