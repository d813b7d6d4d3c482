import { dropOnRow } from '../../state/dropping';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type DragEvent, type MouseEvent, type ReactNode } from 'react';
import { baseName, folderOf } from '../../core/base/paths';
import { NAMELESS_FOLDER } from '../../core/contracts/item';
import type { Row } from '../../core/workspace/browsing';
import { formatNumber, t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { fromDrop } from '../../platform/pickedFiles';
import { select, setExpanded } from '../../state/browsing';
import { docOf, unsavedCount, type Doc } from '../../state/documents';
import { moveRows } from '../../state/editing';
import { ChangeBadge } from '../common/ChangeBadge';
import { FileIcon } from './FileIcon';
import { openRow } from './treeKeys';
import { words } from './words';

const ROWS_TYPE = 'application/x-reliquary-rows';
const INDENT = 14;

export const rowElementId = (id: number): string => `row${id}`;

function Badges({ doc, row }: { doc: Doc; row: Row }): ReactNode {
  const isUncompared = doc.origin.kind === 'comparison' && row.kind !== 'folder' && !row.change;
  return (
    <>
      {row.locale && <span className="badge">{row.locale}</span>}
      {row.role && row.role !== 'file' && <span className="badge">{t(`role.${row.role}`)}</span>}
      {(row.damaged || isUncompared) && <span className="badge danger">{t('browse.unreadable')}</span>}
      {row.change === 'inside' ? (
        <span
          className="unsaved-dot"
          data-saved={unsavedCount(doc) === 0}
          role="img"
          aria-label={t('browse.changedInside')}
        />
      ) : (
        <ChangeBadge doc={doc} change={row.change} saved={row.saved} />
      )}
      {doc.origin.kind === 'merged' && row.origin && (
        <span className="origin muted clip">{docOf(row.origin)?.label}</span>
      )}
    </>
  );
}

function RowName({ row: { path }, flat }: { row: Row; flat: boolean }): ReactNode {
  const name = path === NAMELESS_FOLDER ? t('browse.namelessFolder') : baseName(path);
  if (!flat) return <span className="clip row-name">{name}</span>;
  return (
    <span className="clip row-name clip-start">
      <bdi dir="ltr">
        <span className="muted">{path.slice(0, -name.length)}</span>
        {name}
      </bdi>
    </span>
  );
}

interface Props {
  doc: Doc;
  row: Row;
  top: number;
  /** It lies in a selected folder. */
  included: boolean;
}

export function TreeRow({ doc, row, top, included }: Props): ReactNode {
  const [dropping, setDropping] = useState(false);
  const isFolder = row.kind === 'folder';
  const folder = isFolder ? row.path : folderOf(row.path);
  const editable = doc.origin.kind === 'archive';
  const selected = doc.selection.has(row.id);
  const Chevron = row.expanded ? ChevronDown : ChevronRight;

  function onClick({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const mode = shiftKey ? 'range' : ctrlKey || metaKey ? 'toggle' : 'only';
    select(doc, row.id, mode);
    // A first click opens a folder but never closes one, so that selecting it does not hide its files.
    if (isFolder && mode === 'only' && (!row.expanded || selected))
      void setExpanded(doc.id, [row.id], !row.expanded);
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setDropping(false);
    if (event.dataTransfer.types.includes(ROWS_TYPE)) void moveRows(doc.id, [...doc.selection], folder);
    else void fromDrop(event.dataTransfer).then((files) => dropOnRow(doc.id, row, files));
  }

  const dropHandlers = editable &&
    row.path !== NAMELESS_FOLDER && {
      onDragOver(event: DragEvent) {
        if (row.nameless && event.dataTransfer.types.includes(ROWS_TYPE)) return;
        event.preventDefault();
        setDropping(true);
      },
      onDragLeave: () => setDropping(false),
      onDrop,
    };

  return (
    <div
      id={rowElementId(row.id)}
      role="treeitem"
      className="tree-row"
      style={{ top }}
      title={row.path}
      aria-level={row.depth + 1}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-selected={selected}
      aria-description={included && !selected ? t(words.included) : undefined}
      data-included={included}
      aria-expanded={isFolder ? row.expanded : undefined}
      data-focused={doc.focusId === row.id}
      data-dropping={dropping}
      data-gone={row.change === 'deleted' || row.role === 'deletion'}
      draggable={editable}
      onClick={onClick}
      onDoubleClick={() => isFolder || void openRow(doc, row.id, { download: false })}
      onContextMenu={() => selected || select(doc, row.id, 'only')}
      onDragStart={({ dataTransfer }) => {
        if (!selected) select(doc, row.id, 'only');
        dataTransfer.setData(ROWS_TYPE, 'selection');
      }}
      {...dropHandlers}
    >
      <span className="cell-name" style={{ paddingLeft: row.depth * INDENT }}>
        {!doc.query.flat && (
          <span
            className="twisty"
            onClick={(event) => {
              if (!isFolder) return;
              event.stopPropagation();
              void setExpanded(doc.id, [row.id], !row.expanded);
            }}
          >
            {isFolder && <Chevron />}
          </span>
        )}
        <FileIcon row={row} />
        <RowName row={row} flat={doc.query.flat} />
        <Badges doc={doc} row={row} />
      </span>
      <span className="cell-size muted">{formatSize(row.size)}</span>
      <span className="cell-type muted clip">
        {isFolder ? `(${formatNumber(row.fileCount!)})` : row.type.toUpperCase()}
      </span>
    </div>
  );
}
