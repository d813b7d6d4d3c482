import * as Tabs from '@radix-ui/react-tabs';
import { ChevronLeft } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { ArchiveSummary } from '../../core/workspace/describing';
import { t } from '../../i18n';
import { reveal } from '../../state/browsing';
import { openDialog } from '../../state/dialogs';
import { outerIdOf, pendingCount, type Doc } from '../../state/documents';
import { showArchivePage } from '../../state/panes';
import { callWorkspace } from '../../state/workspace';
import { ProblemNote } from '../common/ProblemNote';
import { Place } from '../common/place';
import { useAsync } from '../common/useAsync';
import { HexView, type HexSubject } from '../hex/HexView';
import { sayText } from '../previews/card/cardValues';
import { RecordGrid } from './RecordGrid';
import { words } from './words';
import './structure.css';

const BYTES = 'bytes';

function ArchiveBytes({ doc, archive }: { doc: Doc; archive: ArchiveSummary }): ReactNode {
  const { id, revision } = doc;
  // An archive inside another can be replaced.
  const contentKey = `archive:${id}:${outerIdOf(id) ? revision : ''}`;
  const annotate = useCallback<NonNullable<HexSubject['annotate']>>(
    async (extent, signal) =>
      (await callWorkspace('annotate', { id, ...extent }, { signal })).map(
        ({ label, value, file, ...note }) => ({
          ...note,
          text: () => sayText(label) + (value === undefined ? '' : ` = ${sayText(value)}`),
          link: file && { text: file.path, follow: () => void reveal(id, file.id) },
        }),
      ),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- a new revision may have new names
    [id, revision],
  );
  return (
    <HexView
      key={contentKey}
      contentKey={contentKey}
      content={archive.ref}
      size={archive.fileSize}
      spot={doc.structure?.spot}
      annotate={annotate}
    />
  );
}

/** The archive's own bytes and tables. */
export default function StructurePage({ doc, archive }: { doc: Doc; archive: ArchiveSummary }): ReactNode {
  const { id, structure: { table } = {} } = doc;
  const { value: tables, problem } = useAsync(
    (signal) => callWorkspace('structureTables', { id }, { signal }),
    [id, doc.revision],
  );
  const tab = String(table ?? BYTES);

  return (
    <Tabs.Root
      asChild
      value={tab}
      onValueChange={(chosen) => showArchivePage(id, chosen === BYTES ? {} : { table: Number(chosen) })}
    >
      <section className="fill" aria-label={t(words.structure)}>
        <div className="bar structure-heading">
          <button className="quiet" onClick={() => showArchivePage(id)}>
            <ChevronLeft />
            {t(words.overview)}
          </button>
          <Tabs.List className="file-tabs" aria-label={t(words.structure)}>
            {[{ title: words.bytes }, ...(tables ?? [])].map(({ title }, at) => (
              <Tabs.Trigger key={at} className="quiet" value={at === 0 ? BYTES : String(at - 1)}>
                {t(title)}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <button className="link" onClick={() => openDialog('tryName')}>
            {t('names.try')}
          </button>
          {pendingCount(doc) > 0 && <span className="muted">{t(words.asOpened)}</span>}
        </div>
        {problem && <ProblemNote problem={problem} />}
        <Tabs.Content className="fill" value={tab} tabIndex={-1}>
          <Place key={tab} name={`structure ${tab} of ${id}`}>
            {table === undefined ? (
              <ArchiveBytes doc={doc} archive={archive} />
            ) : (
              tables?.[table] && <RecordGrid doc={doc} table={table} {...tables[table]} />
            )}
          </Place>
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}
