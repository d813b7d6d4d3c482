import { fail } from '../base/problems';
import { applyName } from '../containers/shared/naming';
import type { Archive } from '../contracts/archive';
import type { Change } from '../operations/edit/changes';
import type { Journal, StoredChange, StoredStep } from './changeStore';
import { History, type Step } from './history';
import { Vault } from './vault';
import { words } from './words';

export function storedStep({ files, title, group }: Step, archive: Archive, vault: Vault): StoredStep {
  const blobs: StoredStep['blobs'] = {};
  const stored = (change: Change): StoredChange => ({
    kind: change.kind,
    ...('path' in change && { path: change.path }),
    ...('content' in change && {
      modified: change.modified,
      origin: change.origin,
      pieces: vault.piecesOf(change.content, blobs),
    }),
  });
  return {
    files: Array.from(files, ([id, { after }]) => ({
      id,
      rawName: archive.entries[id]?.rawName,
      state: after.map(stored),
    })),
    title: title && { text: title.after },
    group,
    blobs,
  };
}

/** Takes an empty history through a journal's steps. If the journal is damaged, it throws before the first. */
export function replay({ summary, steps }: Journal, history: History, archive: Archive, vault: Vault): void {
  const revive = vault.reviver();
  const changeOf = (id: number, { pieces, ...change }: StoredChange, blobs: StoredStep['blobs']): Change =>
    ({
      ...change,
      id,
      ...(pieces && {
        content: revive(pieces, blobs),
        size: pieces.reduce((sum, { start, end }) => sum + end - start, 0),
      }),
    }) as Change;
  if (summary.position > steps.length) fail(words.journalDamaged);
  const states = steps.map(({ files, blobs }) =>
    files.map(({ id, state }) => state.map((change) => changeOf(id, change, blobs))),
  );

  steps.forEach(({ files, title, group }, index) => {
    files.forEach(({ id, rawName }, place) => {
      if (rawName !== undefined) applyName(archive, rawName, 'remembered');
      history.setState(id, states[index][place]);
    });
    if (title) history.setTitle(title.text);
    history.commitAsItWas(group);
    if (index + 1 === summary.savedPosition) history.markSaved(history.checkpoint());
  });
  while (history.position > summary.position) history.undo();
}
