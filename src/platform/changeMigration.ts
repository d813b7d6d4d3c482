import type { IDBPTransaction, StoreNames } from 'idb';
import { groupBy } from '../core/base/groupBy';
import { baseName, tidyPath } from '../core/base/paths';
import { isAscii } from '../core/base/text';
import { TITLE } from '../core/operations/edit/changes';
import type { StoredChange, StoredFile } from '../core/workspace/journal';
import type { ChangeSchema, StepRecord } from './changeStore';

// Version 1 of `reliquary-changes` kept a journal for each inner archive, named "outer › inner", and packed that archive
// into the outer one's journal when the editing paused. It also kept a map's title apart from the files.

type Upgrade = IDBPTransaction<ChangeSchema, StoreNames<ChangeSchema>[], 'versionchange'>;
type Summary = ChangeSchema['journals']['value'];

interface OldStep {
  files: { id: number; rawName?: string; state: (StoredChange & { origin?: 'typed' | 'imported' })[] }[];
  title?: { text?: string };
  group?: string;
  blobKeys: string[];
}

interface Migrated {
  summary: Summary;
  steps: StepRecord[];
  /** How many steps the last save holds. */
  savedPosition?: number;
  /** The records whose blobs it has taken over. */
  parts: string[];
}

const AUTHORS = { typed: 'editor', imported: 'import' } as const;
const SEPARATOR = ' › ';
/** An inner journal was written this soon after the outer one that had taken it in. */
const PACKING_MS = 5000;

const isPacking = ({ group }: StepRecord): boolean => group?.startsWith('inner ') ?? false;

function stepOf({ files, title, ...step }: OldStep): StepRecord {
  const own = files.map(({ id, rawName, state }) => ({
    key: String(id),
    rawName,
    state: state.map(({ origin, ...change }) =>
      change.pieces ? { ...change, author: origin ? AUTHORS[origin] : ('user' as const) } : change,
    ),
  }));
  const titles = title
    ? [
        {
          key: String(TITLE),
          state: title.text === undefined ? [] : [{ kind: 'title' as const, title: title.text }],
        },
      ]
    : [];
  return { ...step, files: [...own, ...titles] };
}

const statesAfter = (steps: StepRecord[]): StoredFile[] => [
  ...new Map(steps.flatMap(({ files }) => files).map((file) => [file.key, file])).values(),
];

/** Puts an inner journal's steps in place of the packed copies that they led to, where it is sure that they did. */
function fold(outer: Migrated, inner: Migrated): boolean {
  const name = inner.summary.name.split(SEPARATOR).at(-1)!;
  const packed = statesAfter(outer.steps.filter(isPacking));
  // A name outside ASCII is stored as bytes, whose encoding is not known here.
  const [file, rival] = packed.filter(({ rawName = '' }) =>
    isAscii(name) ? baseName(tidyPath(rawName)) === name : !isAscii(rawName),
  );
  const touching = outer.steps.filter(({ files }) => files.some(({ key }) => key === file?.key));
  const sizes = touching.flatMap(({ files }) =>
    files.flatMap(({ state }) =>
      state.map(({ pieces = [] }) => pieces.reduce((sum, { start, end }) => sum + end - start, 0)),
    ),
  );
  const inForce = outer.steps.slice(0, outer.summary.position);
  const beganOnOriginal =
    !sizes.includes(inner.summary.size) &&
    touching.every((step) => isPacking(step) && inForce.includes(step));
  if (!file || rival || !beganOnOriginal || file.state.length !== 1) return false;

  const kept = inForce.filter((step) => !touching.includes(step));
  const moved = inner.steps.map((step) => ({
    ...step,
    files: [
      { ...file, state: [] },
      ...step.files.map((each) => ({ ...each, key: `${file.key}/${each.key}` })),
    ],
  }));
  const position = kept.length + inner.summary.position;
  const ownRedo = outer.steps.slice(inForce.length);
  const changed = outer.summary.changed - 1 + inner.summary.changed;
  const isSaved = outer.summary.unsaved + inner.summary.unsaved === 0;
  outer.steps =
    ownRedo.length > 0
      ? [...kept, ...moved.slice(0, inner.summary.position), ...ownRedo]
      : [...kept, ...moved];
  outer.savedPosition = isSaved ? position : undefined;
  Object.assign(outer.summary, { position, changed, unsaved: isSaved ? 0 : changed });
  outer.parts.push(inner.summary.recordId, ...inner.parts);
  return true;
}

export async function migrateFromVersion1(upgrade: Upgrade): Promise<void> {
  const [journals, stepStore, blobs] = [
    upgrade.objectStore('journals'),
    upgrade.objectStore('steps'),
    upgrade.objectStore('blobs'),
  ];
  const rangeOf = (recordId: string): IDBKeyRange => IDBKeyRange.bound([recordId], [recordId, []]);
  const all: Migrated[] = [];
  for (const { savedPosition, ...old } of (await journals.getAll()) as (Summary & {
    savedPosition?: number;
  })[]) {
    const steps = (await stepStore.getAll(rangeOf(old.recordId))) as unknown as OldStep[];
    all.push({
      summary: { ...old, marks: [], settings: {} },
      steps: steps.map(stepOf),
      savedPosition,
      parts: [],
    });
  }
  const named = groupBy(all, ({ summary }) => summary.name);
  const folded = new Set<Migrated>();
  for (const inner of all.filter(({ summary }) => summary.name.includes(SEPARATOR))) {
    const { name, owner, unsaved, changedAt } = inner.summary;
    const outers = named.get(name.slice(0, name.lastIndexOf(SEPARATOR))) ?? [];
    // Opened again, in that visit or a later one, the map began on a packed copy.
    const ofItsVisit = outers.filter(
      ({ summary }) => summary.owner === owner && parseInt(summary.recordId) >= parseInt(owner),
    );
    const isPacked =
      unsaved === 0 &&
      outers.some(
        ({ summary, steps }) => steps.some(isPacking) && summary.changedAt > changedAt - PACKING_MS,
      );
    if ((named.get(name)!.length === 1 && ofItsVisit.length === 1 && fold(ofItsVisit[0], inner)) || isPacked)
      folded.add(inner);
    else {
      // It counted as saved once it was packed. It is offered wherever its archive is opened.
      inner.savedPosition = undefined;
      inner.summary.unsaved = inner.summary.changed;
    }
  }

  await Promise.all([journals.clear(), stepStore.clear()]);
  for (const { summary, steps, savedPosition, parts } of all.filter((each) => !folded.has(each))) {
    const { recordId } = summary;
    const saved = steps.slice(0, savedPosition ?? 0);
    await journals.put(
      { ...summary, length: steps.length, marks: savedPosition ? [undefined] : [] },
      recordId,
    );
    for (const [index, step] of steps.entries()) await stepStore.put(step, [recordId, index]);
    if (savedPosition)
      await stepStore.put(
        { files: statesAfter(saved), blobKeys: saved.flatMap(({ blobKeys }) => blobKeys) },
        [recordId, -1],
      );
    for (const part of parts) {
      for (const place of await blobs.getAllKeys(rangeOf(part)))
        await blobs.put((await blobs.get(place))!, [recordId, place[1]]);
      await blobs.delete(rangeOf(part));
    }
  }
}
