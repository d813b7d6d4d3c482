import { useState, type ReactNode } from 'react';
import { say, t } from '../../i18n';
import { formatDuration } from '../../i18n/format';
import { reveal } from '../../state/browsing';
import { closeDialog } from '../../state/dialogs';
import type { Doc } from '../../state/documents';
import { tryPattern } from '../../state/names';
import { callWorkspace } from '../../state/workspace';
import { VirtualList } from '../common/VirtualList';
import { TextField } from '../common/fields';
import { onDemand } from '../common/onDemand';
import { useAsync } from '../common/useAsync';
import { Modal } from './Modal';
import { words } from './words';

/** A longer search runs with the dialog closed, where its progress and Cancel can be reached. */
const MAX_WAIT_SECONDS = 2;

const NameWork = onDemand(() => import('../structure/NameWork'));

export function TryNameDialog({ doc }: { doc: Doc }): ReactNode {
  const [pattern, setPattern] = useState('');
  const [result, setResult] = useState<{ pattern: string; names?: string[] }>();
  const estimate = useAsync(
    async () => (pattern.trim() ? callWorkspace('estimatePattern', { id: doc.id, pattern }) : undefined),
    [pattern],
  );
  const names = result?.pattern === pattern ? result.names : undefined;

  async function run(): Promise<void> {
    const { seconds } = await callWorkspace('estimatePattern', { id: doc.id, pattern }).catch(() => ({
      seconds: 0,
    }));
    const long = seconds > MAX_WAIT_SECONDS;
    if (long) closeDialog();
    setResult({ pattern, names: await tryPattern(doc, pattern, { announce: long }) });
  }

  function status(): string {
    if (estimate.problem) return say(estimate.problem);
    if (names) return t(names.length > 0 ? 'names.found' : 'names.notFound', { count: names.length });
    const { candidates = 0, seconds = 0 } = estimate.value ?? {};
    return candidates > 1 ? t(words.estimate, { count: candidates, time: formatDuration(seconds) }) : '';
  }

  return (
    <Modal
      title={t('names.try')}
      action={{ label: t(words.look), run, staysOpen: true, disabled: Boolean(estimate.problem) }}
    >
      <TextField
        label={t(words.pattern)}
        hint={t(words.patternHint)}
        required
        value={pattern}
        onChange={setPattern}
      />
      <p role="status" className={estimate.problem ? 'danger' : undefined}>
        {status()}
      </p>
      {names && names.length > 0 && (
        <VirtualList items={names} label={t('search.results')}>
          {(name) => (
            <button
              type="button"
              className="link clip"
              onClick={() => void reveal(doc.id, name).then(closeDialog)}
            >
              {name}
            </button>
          )}
        </VirtualList>
      )}
      {names && <NameWork key={pattern} doc={doc} name={pattern} />}
    </Modal>
  );
}
