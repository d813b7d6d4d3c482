import { useState, type ReactNode } from 'react';
import { CODE_PAGES, type Encoding } from '../../core/base/text';
import { kindOfExtension } from '../../core/filetypes/registry';
import { t } from '../../i18n';
import { draftOf, setDraft, useDrafts } from '../../state/drafts';
import { tableReader } from '../../state/readers';
import { onDemand } from '../common/onDemand';
import { ProblemNote } from '../common/ProblemNote';
import { useAsync } from '../common/useAsync';
import { HexFallback } from './HexFallback';
import type { ViewerProps } from './viewer';


const TextViewer = onDemand(() => import('./text/TextViewer'));
const TableViewer = onDemand(() => import('./table/TableViewer'));

const ENCODINGS: Encoding[] = [...CODE_PAGES, 'utf-16le', 'utf-16be'];
const TEXT_TABLES = ['txt', 'tsv', 'slk'];

export interface EncodedViewerProps extends ViewerProps {
  /** Undefined until the viewer has found one, so that an edit never makes it flip. */
  encoding?: Encoding;
  onEncoding(encoding: Encoding): void;
  /** For the viewer's bar. */
  controls: ReactNode;
}

export default function TextOrTable({ file }: ViewerProps): ReactNode {
  // An edit can make a file look like another type. The viewer stays.
  const [{ type }] = useState(file);
  const [encoding, setEncoding] = useState<Encoding>();
  const [prefersText, setPrefersText] = useState(() => Boolean(draftOf(file)?.wholeText));
  const [discarded, setDiscarded] = useState(0);
  const refusal = useDrafts((drafts) => draftOf(file, drafts)?.problem);
  const { value: isTable, problem } = useAsync(
    async (signal) =>
      kindOfExtension(type) === 'table' ||
      (type === 'txt' && tableReader.call('isTabSeparated', file, { signal })),
    [],
  );
  if (problem) return <HexFallback file={file} problem={problem} />;
  if (isTable === undefined) return null;

  const controls = (
    <>
      {isTable && TEXT_TABLES.includes(type) && (
        <button onClick={() => setPrefersText(!prefersText)}>
          {t(prefersText ? 'table.asTable' : 'table.asText')}
        </button>
      )}
      <select
        aria-label={t('text.encoding')}
        value={encoding ?? ''}
        onChange={({ target }) => setEncoding(target.value as Encoding)}
      >
        {ENCODINGS.map((each) => (
          <option key={each} value={each}>
            {each.toUpperCase()}
          </option>
        ))}
      </select>
    </>
  );
  function discard(): void {
    setDraft(file, undefined);
    setDiscarded(discarded + 1);
  }
  const Viewer = isTable && !prefersText ? TableViewer : TextViewer;
  return (
    <>
      <Viewer
        key={discarded}
        file={{ ...file, type }}
        encoding={encoding}
        onEncoding={setEncoding}
        controls={controls}
      />
      {refusal && (
        <ProblemNote lead={t('text.refused')} problem={refusal}>
          <button onClick={discard}>{t('text.discard')}</button>
        </ProblemNote>
      )}
    </>
  );
}
