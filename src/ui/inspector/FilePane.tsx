import * as Tabs from '@radix-ui/react-tabs';
import { Archive, Download, Info } from 'lucide-react';
import { useCallback, useEffect, useReducer, type ReactNode } from 'react';
import { baseName, folderOf } from '../../core/base/paths';
import { fileTypeOf, kindOfExtension } from '../../core/filetypes/registry';
import type { FileDescription } from '../../core/workspace/describing';
import { say, t } from '../../i18n';
import type { Doc } from '../../state/documents';
import { downloadFile } from '../../state/extracting';
import { openNested } from '../../state/arrivals';
import { showArchivePage } from '../../state/panes';
import { useGoal, type Goal } from '../../state/problems/problems';
import { remedyFor } from '../../state/remedy';
import { callWorkspace } from '../../state/workspace';
import { ChangeBadge } from '../common/ChangeBadge';
import { Guard } from '../common/Guard';
import { IconButton } from '../common/IconButton';
import { ProblemNote } from '../common/ProblemNote';
import { onDemand } from '../common/onDemand';
import { memoryOf, Place } from '../common/place';
import { useAsync } from '../common/useAsync';
import { HexView } from '../hex/HexView';
import { ObjectsLink } from '../objects/ObjectsLink';
import { FileDetails } from './FileDetails';
import { TextDiff } from './TextDiff';

type Tab = 'diff' | 'preview' | 'hex' | 'details';

/** For files that are new to the user. "diff" stands for the preview where there is nothing to compare. */
let lastChosen: Tab = 'diff';

/** A file comes back with the tab that it was left with. */
function useFileTab(place: string, spot: Doc['spot'], goal?: Goal): [Tab, (tab: string) => void] {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const memory = memoryOf(place);
  if (!memory.has('tab')) memory.set('tab', lastChosen);
  const show = useCallback(
    (tab: string) => {
      memory.set('tab', (lastChosen = tab as Tab));
      redraw();
    },
    [memory],
  );
  useEffect(() => {
    if (spot || goal) show(spot ? 'hex' : 'preview');
  }, [spot, goal, show]);
  return [memory.get('tab') as Tab, show];
}

const Preview = onDemand(() => import('../previews/Preview'));

interface HeadingProps {
  doc: Doc;
  fileId: number;
  file?: FileDescription;
  tabs: Tab[];
}

/** Stands for the selected file from the start, though a slow host may take long to give `file`. */
function FileHeading({ doc, fileId, file, tabs }: HeadingProps): ReactNode {
  const { value: path = '' } = useAsync(
    () => callWorkspace('pathOfFile', { id: doc.id, file: fileId }),
    [doc.id, fileId, doc.revision],
  );
  const readable = !file?.problem && file?.entry?.role !== 'deletion';
  return (
    <div className="bar file-heading">
      <h2 className="clip" title={path}>
        {baseName(path)}
      </h2>
      <ChangeBadge doc={doc} change={file?.change} saved={file?.saved} />
      <span className="grow clip muted">{file?.nameless ? '' : folderOf(path)}</span>
      <Tabs.List className="file-tabs">
        {tabs.map((tab) => (
          <Tabs.Trigger key={tab} value={tab} className="quiet">
            {t(`tab.${tab}`)}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {file && readable && kindOfExtension(file.type) === 'archive' && (
        <button onClick={() => void openNested(file)}>
          <Archive />
          {t('open.nested')}
        </button>
      )}
      {file && <ObjectsLink doc={doc} file={file} />}
      <button disabled={!readable} onClick={() => void downloadFile(doc, fileId)}>
        <Download />
        <span className="wide-only">{t('extract.download')}</span>
      </button>
      <IconButton icon={Info} label={t('details.archive')} onClick={() => showArchivePage(doc.id)} />
    </div>
  );
}

/** What stands in for the content where there is none to show. */
function whyNoContent({ problem, entry, change }: FileDescription): ReactNode {
  if (problem) return <ProblemNote lead={t('file.unreadable')} problem={problem} />;
  return (
    entry?.role === 'deletion' && change !== 'replaced' && <p className="empty">{t('file.deletionMarker')}</p>
  );
}

export function FilePane({ doc, fileId }: { doc: Doc; fileId: number }): ReactNode {
  const place = `${doc.id}:${fileId}`;
  const [chosen, showTab] = useFileTab(place, doc.spot, useGoal(doc.id, fileId));
  const { value: file, problem } = useAsync(
    (signal) => callWorkspace('describe', { id: doc.id, file: fileId }, { signal }),
    [doc.id, fileId, doc.revision],
  );

  const isCurrent = file?.id === fileId && file.documentId === doc.id;
  const comparable =
    doc.origin.kind === 'comparison' &&
    file !== undefined &&
    file.hides.length > 0 &&
    fileTypeOf(file.type, file.path)?.views?.some((view) => view === 'text' || view === 'table');
  const tabs: Tab[] = [...(comparable ? ['diff' as const] : []), 'preview', 'hex', 'details'];
  const shown = tabs.includes(chosen) ? chosen : 'preview';
  const remedy = problem && remedyFor(doc.id, [problem]);
  const missing = file && whyNoContent(file);

  return (
    <Tabs.Root className="fill file-pane" value={shown} onValueChange={showTab}>
      <FileHeading doc={doc} fileId={fileId} file={isCurrent ? file : undefined} tabs={tabs} />
      {problem && (
        <ProblemNote problem={problem}>
          {remedy && <button onClick={() => void remedy.run()}>{say(remedy.label)}</button>}
        </ProblemNote>
      )}
      {isCurrent && (
        <Place key={place} name={`${place}:${shown}`}>
          <Guard key={shown}>
            <Tabs.Content value="diff" className="fill" tabIndex={-1}>
              {missing ||
                (comparable && <TextDiff key={file.contentKey} before={file.hides[0].content} file={file} />)}
            </Tabs.Content>
            <Tabs.Content value="preview" className="fill" tabIndex={-1} aria-labelledby={undefined}>
              <section className="fill" aria-label={t('tab.preview')}>
                {missing || <Preview key={`${doc.id}:${file.id}`} file={file} />}
              </section>
            </Tabs.Content>
            <Tabs.Content value="hex" className="fill" tabIndex={-1}>
              {missing || <HexView key={file.contentKey} {...file} spot={doc.spot} />}
            </Tabs.Content>
            <Tabs.Content value="details" className="page">
              <FileDetails key={file.contentKey} doc={doc} file={file} />
            </Tabs.Content>
          </Guard>
        </Place>
      )}
    </Tabs.Root>
  );
}
