import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileDescription } from '../../core/workspace/describing';
import { t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { objectsOfGame, showObjects } from '../../state/objects/show';
import { callWorkspace } from '../../state/workspace';
import { words } from '../workbench/words';

/** Leads to Objects from an archive's page, or from a `file` that objects lie in. */
export function ObjectsLink({ doc, file }: { doc: Doc; file?: FileDescription }): ReactNode {
  const objects = objectsOfGame(doc);
  if (!objects || (file && !objects.files.test(file.path))) return null;
  async function show(): Promise<void> {
    const { kinds = [] } = file ? await callWorkspace('listObjects', { id: doc.id }) : {};
    showObjects(doc.id, { kind: kinds.find(({ files }) => files.test(file!.path))?.id });
  }
  return (
    <p>
      <button onClick={() => void show()}>
        <Swords />
        {t(file ? words.objects : words.editObjects)}
      </button>
    </p>
  );
}
