import { FileDown } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { RowQuery } from '../../../core/filetypes/shared/tables/arrange';
import { t } from '../../../i18n';
import { saveCsv } from '../../../state/previews';
import { readingOptions, tableReader, withOptions } from '../../../state/readers';
import type { TableRequest } from '../../../workers/preview/tables';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import type { EncodedViewerProps } from '../WithEncoding';
import { Grid, type Cursor } from './Grid';
import './table.css';

const MANY_COLUMNS = 12;

export default function TableViewer({ file, encoding, onEncoding, controls }: EncodedViewerProps): ReactNode {
  const [query, setQuery] = useState<RowQuery>({ search: '' });
  const [cursor, setCursor] = useState<Cursor>({ row: 0, column: 0 });
  const { contentKey, type, codePage } = file;
  const request = useMemo(
    (): TableRequest => ({ ...withOptions(file, { encoding }), query }),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the key stands for the content
    [contentKey, type, codePage, encoding, query],
  );
  const { value: table, problem } = useAsync(
    (signal) => tableReader.call('readTable', request, readingOptions(file, signal)),
    [request],
  );
  useEffect(() => {
    if (table && !encoding) onEncoding(table.encoding);
  }, [table, encoding, onEncoding]);

  function sortBy(column: number): void {
    const { sort } = query;
    const next =
      sort?.column !== column
        ? { column, descending: false }
        : sort.descending
          ? undefined
          : { column, descending: true };
    setQuery({ ...query, sort: next });
  }

  return (
    <>
      <div className="bar">
        <input
          type="search"
          className="grow row-search"
          aria-label={t('table.search')}
          placeholder={t('table.search')}
          value={query.search}
          onChange={({ target }) => {
            setQuery({ ...query, search: target.value });
            setCursor({ ...cursor, row: 0 });
          }}
        />
        {table && table.header.length > MANY_COLUMNS && (
          <select
            className="column-menu"
            aria-label={t('table.goToColumn')}
            value=""
            onChange={({ target }) => setCursor({ ...cursor, column: Number(target.value) })}
          >
            <option value="" hidden>
              {t('table.goToColumn')}
            </option>
            {table.header.map((name, column) => (
              <option key={column} value={column}>
                {name || column + 1}
              </option>
            ))}
          </select>
        )}
        {controls}
        <button disabled={!table} onClick={() => void saveCsv(file, request)}>
          <FileDown />
          {t('table.export')}
        </button>
      </div>
      {problem && <HexFallback file={file} problem={problem} />}
      {table && !problem && (
        <>
          <Grid
            file={file}
            table={table}
            request={request}
            cursor={cursor}
            onCursor={setCursor}
            onSort={sortBy}
          />
          <p className="bar viewer-foot muted">
            <span className="grow">
              {t('table.size', {
                shown: table.matchCount,
                rows: table.rowCount,
                columns: table.header.length,
              })}
            </span>
            {t(file.editable && !table.readOnly ? 'table.editHint' : 'text.readOnly')}
          </p>
        </>
      )}
    </>
  );
}
