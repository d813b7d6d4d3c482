import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { openChosen, useCollection, type Arrival } from '../../state/arrivals';
import { words } from '../../state/intakeWords';
import { VirtualList } from '../common/VirtualList';
import { CheckField, TextField } from '../common/fields';
import { Modal } from './Modal';

const { compare } = new Intl.Collator('en', { numeric: true });

export default function CollectionDialog(): ReactNode {
  const { archives } = useCollection();
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<ReadonlySet<Arrival>>(new Set());
  const shown = archives
    .filter(({ path }) => path.toLowerCase().includes(text.trim().toLowerCase()))
    .sort((a, b) => compare(a.path, b.path));
  function choose(files: Arrival[], on?: boolean): void {
    const next = new Set(chosen);
    for (const file of files) next[on ? 'add' : 'delete'](file);
    setChosen(next);
  }
  return (
    <Modal
      title={t(words.collection, { count: archives.length })}
      action={{
        label: t(words.openChosen, { count: chosen.size }),
        disabled: chosen.size === 0,
        run: () => openChosen([...chosen]),
      }}
    >
      <TextField label={t(words.narrow)} autoFocus value={text} onChange={setText} />
      <CheckField
        label={t(words.chooseShown)}
        value={shown.length > 0 && shown.every((file) => chosen.has(file))}
        onChange={(on) => choose(shown, on)}
      />
      <VirtualList items={shown} label={t('search.results')}>
        {(archive) => (
          <>
            <span className="grow clip" title={archive.path}>
              <CheckField
                label={archive.path}
                value={chosen.has(archive)}
                onChange={(on) => choose([archive], on)}
              />
            </span>
            <span className="muted">{formatSize(archive.size)}</span>
          </>
        )}
      </VirtualList>
    </Modal>
  );
}
