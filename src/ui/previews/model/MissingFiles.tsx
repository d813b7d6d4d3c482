import { FolderOpen, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Model } from '../../../core/contracts/views/model';
import { say, t } from '../../../i18n';
import { pickFiles } from '../../../platform/pickedFiles';
import { activate, type DocumentId } from '../../../state/documents';
import { openFiles } from '../../../state/intake';
import { words } from './words';

const MOST_SHOWN_AT_ONCE = 4;

export function MissingFiles({
  model: { missing, advice },
  documentId,
}: {
  model: Model;
  documentId: DocumentId;
}): ReactNode {
  async function openOthers(): Promise<void> {
    await openFiles(await pickFiles({ multiple: true }));
    activate(documentId);
  }
  if (missing.length + advice.length === 0) return null;
  return (
    <div role="note" className="notice warning model-missing">
      <TriangleAlert />
      <div className="grow wrap">
        {missing.length > 0 && (
          <details open={missing.length <= MOST_SHOWN_AT_ONCE}>
            <summary>{t(words.missing, { count: missing.length })}</summary>
            <ul>
              {missing.map(({ path, problem }, index) => (
                <li key={index}>
                  <span className="mono">{path}</span> {problem && say(problem)}
                </li>
              ))}
            </ul>
          </details>
        )}
        {advice.map((wording) => (
          <p key={wording[0]}>{t(wording)}</p>
        ))}
      </div>
      {advice.length > 0 && (
        <button onClick={() => void openOthers()}>
          <FolderOpen />
          <span className="wide-only">{t(words.openOthers)}</span>
        </button>
      )}
    </div>
  );
}
