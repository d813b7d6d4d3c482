import { useState, type ReactNode } from 'react';
import { hex32, MiB } from '../../core/base/bytes';
import type { FileDescription } from '../../core/workspace/describing';
import { formatNumber, say, t } from '../../i18n';
import { docOf, type Doc } from '../../state/documents';
import { readers } from '../../state/readers';
import { useLanguage } from '../../state/settings';
import { onDemand } from '../common/onDemand';
import { useAsync } from '../common/useAsync';
import { exactSize, Facts, rowsOf, type FactRow } from './Facts';

const RelatedFiles = onDemand(() => import('./related/RelatedFiles'));

/** A larger file is read through only when the user asks. */
const AUTO_DIGEST_BYTES = 64 * MiB;

function checksum(found: string | undefined, recorded: string | undefined): ReactNode {
  if (!found) return recorded && <span className="mono">{recorded}</span>;
  const verdict =
    recorded && (found === recorded ? t('details.matches') : t('details.differs', { recorded }));
  return (
    <>
      <span className="mono">{found}</span>{' '}
      <span className={found === recorded ? 'muted' : 'danger'}>{verdict}</span>
    </>
  );
}

export function FileDetails({ doc, file }: { doc: Doc; file: FileDescription }): ReactNode {
  const language = useLanguage();
  const [wanted, setWanted] = useState(file.size <= AUTO_DIGEST_BYTES);
  const { value: outcome, problem } = useAsync(
    async (signal) =>
      wanted && !file.problem
        ? (await readers.call('digestContents', { contents: [file.content], md5: true }, { signal }))[0]
        : undefined,
    [wanted],
  );
  const digest = outcome?.problem ? undefined : outcome;
  const trouble = file.problem ?? problem ?? outcome?.problem ?? digest?.warning;
  // Once the content is replaced or patched, what the archive says of the entry is about other bytes.
  const stored =
    file.content.kind === 'entry' && (file.change !== 'replaced' || doc.origin.kind === 'comparison')
      ? file.entry
      : undefined;
  const { crc32, md5, modified } = stored?.recorded ?? {};
  const codec = digest?.codec ?? stored?.codec;

  const rows: FactRow[] = [
    [t('details.path'), file.path],
    [t('details.problem'), trouble && <span className="danger">{say(trouble)}</span>],
    [t('details.storedName'), file.entry?.name !== file.path && file.entry?.name],
    [t('details.nameSource'), file.entry && t(`nameSource.${file.entry.nameSource ?? 'none'}`)],
    [t('details.kind'), stored && stored.role !== 'file' && t(`role.${stored.role}`)],
    [t('details.duplicate'), file.entry?.shadowed && t('details.shadowed')],
    [t('details.origin'), doc.origin.kind !== 'archive' && docOf(file.origin)?.label],
    [
      t('details.hides'),
      doc.origin.kind === 'merged' && file.hides.map(({ origin }) => docOf(origin)?.label).join(', '),
    ],
    [t('column.type'), file.type.toUpperCase()],
    [t('column.size'), exactSize(file.size)],
    [t('details.storedSize'), stored && exactSize(stored.storedSize)],
    [
      t('details.codec'),
      stored && (codec === 'stored' || codec === 'compressed' ? t(`codec.${codec}`) : codec),
    ],
    [t('details.locale'), stored && (stored.locale || t('details.neutral'))],
    [t('details.modified'), modified && new Date(modified).toLocaleString(language)],
    [
      t('details.offset'),
      stored && `${formatNumber(stored.offset)} (0x${stored.offset.toString(16).toUpperCase()})`,
    ],
    ...rowsOf(stored?.facts ?? []),
    ['CRC-32', checksum(digest && hex32(digest.crc32), crc32 === undefined ? undefined : hex32(crc32))],
    ['MD5', checksum(digest?.md5, md5)],
  ];
  return (
    <div className="stack">
      <Facts rows={rows} />
      {!wanted && !file.problem && (
        <p>
          <button onClick={() => setWanted(true)}>{t('details.computeChecksums')}</button>
        </p>
      )}
      <RelatedFiles file={file} />
    </div>
  );
}
