import { ArrowDown, ArrowUp, Images, List, ListFilter, Search, Shapes } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileKind } from '../../core/contracts/fileType';
import { STATUSES, type Status } from '../../core/operations/browse/filter';
import type { Sort } from '../../core/operations/browse/sorting';
import { t } from '../../i18n';
import { setFilter, setQuery } from '../../state/browsing';
import type { Doc } from '../../state/documents';
import { toggleGallery } from '../../state/gallery';
import { chordOf } from '../common/chord';
import { IconButton } from '../common/IconButton';
import { IconSelect } from '../common/IconSelect';
import './browser.css';
import { KIND_ICONS } from './FileIcon';
import { FileTree, TREE_ID } from './FileTree';

export const FILTER_INPUT_ID = 'filter';

const KINDS = Object.keys(KIND_ICONS) as FileKind[];
const COLUMNS: Sort['column'][] = ['name', 'size', 'type'];

function FilterBar({ doc }: { doc: Doc }): ReactNode {
  const { filter, flat } = doc.query;
  return (
    <div className="bar filter-bar">
      <span className="filter-box">
        <Search />
        <input
          id={FILTER_INPUT_ID}
          type="search"
          aria-label={t('filter.label')}
          placeholder={t('filter.placeholder')}
          autoComplete="off"
          spellCheck={false}
          value={filter.text}
          onChange={({ target }) => void setFilter(doc, { text: target.value })}
          onKeyDown={(event) => {
            if (['ArrowDown', 'Enter'].includes(chordOf(event))) document.getElementById(TREE_ID)?.focus();
          }}
        />
      </span>
      <IconSelect
        icon={Shapes}
        label={t('filter.kind')}
        shown={filter.kind && t(`kind.${filter.kind}`)}
        value={filter.kind ?? ''}
        onChange={({ target }) => void setFilter(doc, { kind: (target.value as FileKind) || undefined })}
      >
        <option value="">{t('filter.anyKind')}</option>
        {KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {t(`kind.${kind}`)}
          </option>
        ))}
      </IconSelect>
      <IconSelect
        icon={ListFilter}
        label={t('filter.status')}
        shown={filter.status && t(`filter.${filter.status}`)}
        value={filter.status ?? ''}
        onChange={({ target }) => void setFilter(doc, { status: (target.value as Status) || undefined })}
      >
        <option value="">{t('filter.anyStatus')}</option>
        {STATUSES.map((status) => (
          <option key={status} value={status}>
            {t(`filter.${status}`)}
          </option>
        ))}
      </IconSelect>
      <IconButton
        icon={List}
        label={t('browse.flat')}
        aria-pressed={flat}
        onClick={() => void setQuery(doc.id, { flat: !flat })}
      />
      <IconButton
        icon={Images}
        label={t('browse.gallery')}
        aria-pressed={doc.gallery}
        onClick={() => toggleGallery(doc)}
      />
    </div>
  );
}

function ColumnHeadings({ doc }: { doc: Doc }): ReactNode {
  const { sort } = doc.query;
  const Arrow = sort.descending ? ArrowDown : ArrowUp;
  return (
    <div className="column-headings">
      {COLUMNS.map((column) => {
        const [active, name] = [sort.column === column, t(`column.${column}`)];
        const order = active && t(sort.descending ? 'column.descending' : 'column.ascending');
        return (
          <button
            key={column}
            className={`quiet cell-${column}`}
            aria-label={[t('column.sortBy', { name }), order].filter(Boolean).join(t('app.comma'))}
            onClick={() =>
              void setQuery(doc.id, { sort: { column, descending: active && !sort.descending } })
            }
          >
            {name}
            {active && <Arrow />}
          </button>
        );
      })}
    </div>
  );
}

export function FileBrowser({ doc }: { doc: Doc }): ReactNode {
  const nothing = doc.summary?.files
    ? 'browse.noMatches'
    : doc.origin.kind === 'comparison'
      ? 'compare.same'
      : 'browse.empty';
  return (
    <div className="fill browser">
      <FilterBar doc={doc} />
      <ColumnHeadings doc={doc} />
      {doc.layout?.ids.length === 0 && <p className="empty">{t(nothing)}</p>}
      {doc.layout && <FileTree doc={doc} layout={doc.layout} />}
    </div>
  );
}
