import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { BrowserChangeStore } from '../../platform/changeStore';
import { openTab, useEmptyDatabase } from '../../platform/changeStore.fixtures';
import { openBytes } from '../../testing/archives';
import { contentsOf, incomingFile } from '../../testing/saving';
import { pathOf } from '../contracts/item';
import { emptyArchive, NEW_FORMATS } from '../operations/save/newArchive';
import { filesOf, openInWorkspace } from './fixtures';

const INNER = 'inner.w3x';
const NAMES = ['a.txt', 'b.txt', 'c.txt', 'in/d.txt', 'in/e.txt', 'in/deep/f.txt'];
/** The model has one map for both archives, in which the inner one is a folder. */
const PLACES = ['', `${INNER}/`];
const originalsIn = (place) =>
  Object.fromEntries(NAMES.slice(1, 5).map((name) => [name, `first ${place}${name}`]));
const placed = (place, texts) => Object.entries(texts).map(([name, text]) => [place + name, text]);
const ORIGINAL = Object.fromEntries(PLACES.flatMap((place) => placed(place, originalsIn(place))));

const path = fc.constantFrom(...NAMES);
/** Null stands for the bytes that the archive began with, so that edits also restore originals. */
const text = fc.option(
  fc.integer({ min: 0, max: 30 }).map((number) => `text ${number} `.repeat(number + 1)),
  { freq: 4 },
);
const texts = fc.dictionary(path, text, { minKeys: 1, maxKeys: 4 });
const kind = (...names) => fc.constantFrom(...names);
const place = fc.constantFrom(...PLACES);
const action = fc.oneof(
  fc.record({ kind: kind('replace', 'type'), place, path, text }),
  fc.record({ kind: kind('add', 'import', 'import', 'mirror'), place, texts }),
  fc.record({ kind: kind('move', 'delete'), place, path, to: path }),
  fc.record({ kind: kind('undo', 'undo', 'redo', 'save'), place }),
);
/** A burst's actions are all given before the first has ended. */
const burst = fc.record({
  actions: fc.array(action, { minLength: 1, maxLength: 6 }),
  then: kind(
    'nothing',
    'death',
    'death before storing',
    'reload',
    'second tab',
    'reload on the save',
    'reload on the save',
  ),
});

const textFor = (at, chosen) => chosen ?? ORIGINAL[at] ?? 'other';
const versionOf = (all) => new Map(Object.entries(all).map(([at, text]) => [at, { text, identity: {} }]));

/** A plain map from path to file for every step. A file's `identity` is given its id once the workspace has one. */
class Model {
  versions = [versionOf(ORIGINAL)];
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

  /** Carries out the action here, and returns the same as a command for the archive at `place`. */
  commandFor({ kind, place, path: name, to, ...rest }) {
    if (kind === 'undo' || kind === 'redo') {
      this.position = Math.max(
        0,
        Math.min(this.versions.length - 1, this.position + (kind === 'undo' ? -1 : 1)),
      );
      return { kind };
    }
    if (rest.texts) {
      const incoming = Object.fromEntries(
        Object.entries(rest.texts).map(([at, each]) => [at, textFor(place + at, each)]),
      );
      if (kind === 'add' && placed(place, incoming).some((entry) => this.holds(...entry))) return undefined;
      // Mirrored, the outer archive would lose the inner one.
      const deleteMissing = kind === 'mirror' && place !== '';
      this.change((files, put) => {
        for (const at of deleteMissing ? files.keys() : [])
          if (at.startsWith(place) && !(at.slice(place.length) in incoming)) files.delete(at);
        for (const entry of placed(place, incoming)) put(...entry);
      });
      const files = filesOf(incoming);
      return kind === 'add'
        ? { kind, folder: '', files }
        : { kind: 'import', files, fromTopLevel: true, deleteMissing };
    }
    const path = place + name;
    const [file, text] = [this.files.get(path)?.identity.id, textFor(path, rest.text)];
    if (file === undefined || ('text' in rest && this.holds(path, text))) return undefined;
    this.change((files, put) => {
      if (kind === 'move' && !files.has(place + to)) files.set(place + to, files.get(path)).delete(path);
      else if (kind === 'delete') files.delete(path);
      else if (kind !== 'move') put(path, text);
    });
    if (kind === 'move') return { kind, moves: [{ id: file, path: to }] };
    if (kind === 'delete') return { kind, files: [file] };
    if (kind === 'type') return { kind: 'content', file, edit: { kind: 'text', text } };
    return { kind, file, content: incomingFile(name, text) };
  }
}

class StoreOfDyingWorker extends BrowserChangeStore {
  lostToken;

  async write(journalId, summary, latest) {
    if (summary.token === undefined || summary.token !== this.lostToken)
      await super.write(journalId, summary, latest);
  }
}

async function textsIn(bytes) {
  const { [INNER]: inner, ...outer } = await contentsOf(bytes);
  return {
    ...outer,
    ...Object.fromEntries(placed(PLACES[1], await contentsOf(Buffer.from(inner, 'latin1')))),
  };
}

async function play(source, settings, bursts) {
  useEmptyDatabase();
  const model = new Model();
  let [tab, drivers, lastSave, tokens] = [undefined, undefined, undefined, 0];
  async function start(store = new StoreOfDyingWorker()) {
    tab = await openTab(source, { store, settings });
    drivers = { '': tab, [PLACES[1]]: await tab.inner(INNER) };
  }
  /** Restores the record that the tab has left, and forgets all others, as a user would. */
  async function reload() {
    const { store } = tab;
    const [others, all] = [await store.list(), await new BrowserChangeStore().list()];
    for (const { recordId } of others) await store.forget(recordId);
    await start();
    const isOffered = all.length > others.length && (await tab.offers()).length > 0;
    if (isOffered) expect(await tab.restore()).toMatchObject({ heldBack: [], problems: [] });
    return isOffered;
  }
  function beginAgain(first) {
    const { texts } = model;
    Object.assign(model, { versions: [versionOf(first)], position: 0 });
    return texts;
  }
  await start();

  for (const { actions, then } of bursts) {
    for (const [at, { identity }] of model.files) {
      const place = PLACES.findLast((each) => at.startsWith(each));
      identity.id = drivers[place].idOf(at.slice(place.length));
      const { entry } = drivers[place].opened.item(identity.id);
      identity.first = entry && place + pathOf(entry);
    }
    const [underWay, stages] = [[], []];
    let last;
    for (const [index, each] of actions.entries()) {
      // A save holds every edit before it, and may hold some that follow.
      if (each.kind === 'save') underWay.push(tab.save().then((saved) => ({ saved, since: index })));
      const command = each.kind === 'save' ? undefined : model.commandFor(each);
      stages.push(model.texts);
      if (!command) continue;
      last = [each.place, command, { token: String(++tokens) }];
      if (then === 'death before storing' && index === actions.length - 1)
        tab.store.lostToken = last[2].token;
      underWay.push(drivers[each.place].edit(command, last[2]));
    }
    for (const { saved, since } of await Promise.all(underWay)) {
      if (saved) expect(stages.slice(since)).toContainEqual(await textsIn((lastSave = saved)));
    }
    tab.store.lostToken = undefined;

    if (then === 'second tab') {
      const other = await openTab(source, { settings });
      const name = `from tab ${++tokens}.txt`;
      await (await other.inner(INNER)).add({ [name]: name });
      const [{ recordId }] = await tab.store.list();
      expect(await tab.restore({ recordId })).toEqual({ restored: 1, heldBack: [], problems: [] });
      await other.store.discard('journal');
      model.change((_, put) => put(PLACES[1] + name, name));
    } else if (then === 'reload on the save' && lastSave && Buffer.compare(source, lastSave) !== 0) {
      // The user has saved over the opened file. What was changed since comes back as one step.
      [source, lastSave] = [lastSave, undefined];
      const now = beginAgain(await textsIn(source));
      await reload();
      if (tab.opened.file.history.position > 0) model.versions[++model.position] = versionOf(now);
      expect(model.texts).toEqual(now);
    } else if (then.startsWith('reload')) {
      // A record without changes is not offered, and its steps and saves go with it.
      const { changed } = tab.opened.counts;
      await reload();
      if (changed === 0) [, lastSave] = [beginAgain(model.texts), undefined];
    } else if (then !== 'nothing') {
      // The note of a save may have died with the worker.
      if (then === 'death before storing') lastSave = undefined;
      await start(tab.store);
      // The page cannot know whether its last command was carried out.
      if (last) await drivers[last[0]].edit(last[1], last[2]);
    }
  }

  expect(await textsIn(await tab.save())).toEqual(model.texts);
  while (model.position > 0) await tab.edit(model.commandFor({ kind: 'undo' }));
  expect(tab.opened.counts.changed).toBe(0);
}

const oneOfEachContainer = new Map();
for (const format of NEW_FORMATS) {
  const { bytes, options } = await emptyArchive(format);
  async function holding(texts) {
    const driver = await openInWorkspace(bytes, { settings: options });
    await driver.add(texts);
    return driver.save();
  }
  const outer = await holding({ ...originalsIn(''), [INNER]: await holding(originalsIn(PLACES[1])) });
  oneOfEachContainer.set((await openBytes(outer)).container.id, [outer, options]);
}

afterEach(() => vi.unstubAllGlobals());

test.each([...oneOfEachContainer])(
  '%s: overlapping edits of an archive and one inside it, deaths, reloads, tabs and saves over it end as a plain map does',
  (_, [bytes, options]) =>
    fc.assert(
      fc.asyncProperty(fc.array(burst, { minLength: 1, maxLength: 6 }), (bursts) =>
        play(bytes, options, bursts),
      ),
      { seed: 12, numRuns: Number(process.env.MODEL_RUNS ?? 60) },
    ),
);
