import { useState, type ReactNode } from 'react';
import { folderOf, tidyPath, withoutExtension } from '../../core/base/paths';
import { isFiltering } from '../../core/operations/browse/filter';
import type { Move } from '../../core/operations/edit/stage';
import { t } from '../../i18n';
import { selectedFileId } from '../../state/browsing';
import type { Doc } from '../../state/documents';
import { move } from '../../state/editing';
import { callWorkspace } from '../../state/workspace';
import { TextField } from '../common/fields';
import { useAsync } from '../common/useAsync';
import { Modal } from './Modal';
import { words } from './words';

function useFirstSelectedPath({ id, selection: [row] }: Doc): string | undefined {
  return useAsync(() => callWorkspace('measure', { id, ids: [row] }), [id, row]).value?.path;
}

/** Says what a command will act on, where that is more than the eye can tell. */
function AffectedFiles({ doc }: { doc: Doc }): ReactNode {
  const { id, selection, query } = doc;
  const { value } = useAsync(() => callWorkspace('measure', { id, ids: [...selection] }), [id, selection]);
  if (!value || selectedFileId(doc) !== undefined) return null;
  return <p>{t(isFiltering(query.filter) ? words.affectsShown : words.affects, { count: value.files })}</p>;
}

function moving({ id }: Doc, find: () => Promise<Move[]>): Record<'check' | 'run', () => Promise<unknown>> {
  return {
    check: async () => callWorkspace('checkMoves', { id, moves: await find() }),
    run: () => move(id, find()),
  };
}

export function RenameDialog({ doc }: { doc: Doc }): ReactNode {
  const [row] = doc.selection;
  const current = useFirstSelectedPath(doc);
  const [typed, setTyped] = useState<string>();
  if (current === undefined) return null;
  const path = typed ?? current;
  return (
    <Modal
      title={t('edit.renameTitle')}
      action={{
        label: t('edit.renameTitle'),
        ...moving(doc, () => callWorkspace('movesForRename', { id: doc.id, row, path: path.trim() })),
      }}
    >
      <AffectedFiles doc={doc} />
      <TextField
        label={t('edit.newPath')}
        hint={t('edit.newPathHint')}
        required
        autoFocus
        value={path}
        onChange={setTyped}
        onFocus={({ target }) =>
          typed === undefined &&
          target.setSelectionRange(path.lastIndexOf('/') + 1, withoutExtension(path).length)
        }
      />
    </Modal>
  );
}

export function MoveDialog({ doc }: { doc: Doc }): ReactNode {
  const current = useFirstSelectedPath(doc);
  const [typed, setTyped] = useState<string>();
  if (current === undefined) return null;
  const folder = typed ?? folderOf(current);
  const target = /^[\s./\\]*$/.test(folder) ? '' : tidyPath(folder.trim());
  const action = moving(doc, () =>
    callWorkspace('movesInto', { id: doc.id, rows: [...doc.selection], folder: target }),
  );
  return (
    <Modal title={t('edit.moveTitle')} action={{ label: t('edit.moveTitle'), ...action }}>
      <AffectedFiles doc={doc} />
      <TextField
        label={t('edit.targetFolder')}
        hint={t('edit.targetFolderHint')}
        value={folder}
        onChange={setTyped}
      />
    </Modal>
  );
}
