import { useMemo, useState, type ReactNode } from 'react';
import { looseKey } from '../../core/base/paths';
import { fileTypeOf } from '../../core/filetypes/registry';
import type { ChangeList, FileHandle, PendingChange } from '../../core/workspace/describing';
import { t } from '../../i18n';
import { formatSize } from '../../i18n/format';
import type { Doc } from '../../state/documents';
import { applyEdit } from '../../state/editing';
import { loadPicture } from '../../state/previews';
import { callWorkspace } from '../../state/workspace';
import { ChangeBadge } from '../common/ChangeBadge';
import { ProblemNote } from '../common/ProblemNote';
import { VirtualList } from '../common/VirtualList';
import { useAsync } from '../common/useAsync';
import { Modal } from '../dialogs/Modal';
import { exactSize } from '../inspector/Facts';
import { TextDiff } from '../inspector/TextDiff';
import { Canvas } from '../previews/Canvas';
import { ObjectChanges } from './ObjectChanges';
import { words } from './words';
import './changes.css';
import '../previews/previews.css';

const PICTURE_SIDE = 360;

function Picture({ file }: { file: FileHandle }): ReactNode {
  const { value, problem } = useAsync(
    (signal) => loadPicture(file, { thumbnailSide: PICTURE_SIDE }, signal),
    [],
  );
  return problem ? <ProblemNote problem={problem} /> : value && <Canvas image={value.bitmap} />;
}

function Side({ title, file, drawn }: { title: string; file?: FileHandle; drawn: boolean }): ReactNode {
  return (
    <figure>
      <figcaption className="wrap">
        <strong>{title}</strong>
        <p className="muted">{file ? `${file.path} · ${exactSize(file.size)}` : t(words.noFile)}</p>
      </figcaption>
      {file && drawn && <Picture file={file} />}
    </figure>
  );
}

function BeforeAndAfter({
  change: { change, type, path, before, after },
}: {
  change: PendingChange;
}): ReactNode {
  const views = fileTypeOf(type, path)?.views ?? [];
  const drawn = views.includes('picture') || views.includes('sprite');
  const written = views.includes('text') || views.includes('table');
  return (
    <section className="before-and-after" aria-label={t(words.beforeAndAfter)}>
      <div className="change-sides">
        <Side title={t(words.before)} file={before} drawn={drawn} />
        <Side title={t(words.after)} file={after} drawn={drawn} />
      </div>
      {written && change === 'replaced' && before && after && (
        <TextDiff before={before.content} file={{ ...after, type }} />
      )}
    </section>
  );
}

const sizeOf = ({ after, before }: PendingChange): number => (after ?? before)!.size;
const byPath = new Intl.Collator(undefined, { numeric: true }).compare;

const ORDERS = {
  byTime: () => 0,
  byPath: (a, b) => byPath(a.path, b.path),
  byKind: (a, b) => a.change.localeCompare(b.change) || byPath(a.path, b.path),
  bySize: (a, b) => sizeOf(b) - sizeOf(a),
} satisfies Record<string, (a: PendingChange, b: PendingChange) => number>;
type Order = keyof typeof ORDERS;

function TitleChange({
  doc,
  path,
  from,
  to,
  revert,
}: { doc: Doc } & ChangeList['titles'][number]): ReactNode {
  const name = (path && `${path} › `) + t('fact.mapTitle');
  return (
    <div className="row">
      <ChangeBadge doc={doc} change="replaced" />
      <span className="grow wrap">{`${name}: ${from} → ${to}`}</span>
      <button
        type="button"
        aria-label={t('changes.revert', { path: name })}
        onClick={() => void applyEdit(doc.id, revert)}
      >
        {t('edit.revert')}
      </button>
    </div>
  );
}

export default function ChangesDialog({ doc }: { doc: Doc }): ReactNode {
  const { value } = useAsync(() => callWorkspace('pendingChanges', { id: doc.id }), [doc.id, doc.revision]);
  const [filter, setFilter] = useState('');
  const [order, setOrder] = useState<Order>('byTime');
  const [chosenKey, setChosenKey] = useState<string>();
  const { files, titles = [] } = value ?? {};
  const shown = useMemo(() => {
    const wanted = looseKey(filter.trim());
    const textOf = ({ path, formerPath, change }: PendingChange): string =>
      looseKey([path, formerPath, t(`change.${change}`)].join(' '));
    return (files ?? []).filter((change) => textOf(change).includes(wanted)).sort(ORDERS[order]);
  }, [files, filter, order]);
  const chosen = shown.find(({ key }) => key === chosenKey) ?? shown.at(0);
  const count = (files?.length ?? 0) + titles.length;

  function revertShown(): void {
    const edits = [...shown, ...(filter ? [] : titles)].flatMap(({ revert }) => revert ?? []);
    // Made together, files that have swapped places can both go back.
    const files = edits.flatMap((edit) => (edit.kind === 'revert' ? edit.files : []));
    void applyEdit(doc.id, {
      kind: 'several',
      edits: [...edits.filter(({ kind }) => kind !== 'revert'), { kind: 'revert', files }],
    });
  }

  return (
    <Modal title={t('changes.title')} wide>
      <p className="muted">{t(value && count === 0 ? 'changes.none' : 'changes.hint')}</p>
      {titles.map((title) => (
        <TitleChange key={title.path} doc={doc} {...title} />
      ))}
      <ObjectChanges doc={doc} filter={filter} />
      <div className="row">
        <input
          type="search"
          className="grow"
          aria-label={t(words.narrow)}
          placeholder={t(words.narrow)}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
        <select
          aria-label={t(words.order)}
          value={order}
          onChange={({ target }) => setOrder(target.value as Order)}
        >
          {(Object.keys(ORDERS) as Order[]).map((name) => (
            <option key={name} value={name}>
              {t(words[name])}
            </option>
          ))}
        </select>
        {count > 1 && (
          <button type="button" disabled={shown.length === 0} onClick={revertShown}>
            {filter ? t(words.revertShown, { count: shown.length }) : t('changes.revertAll')}
          </button>
        )}
      </div>
      <div className="change-list">
        <VirtualList items={shown} label={t('changes.title')} rowHeight={34}>
          {({ key, revert, path, change, formerPath, saved, before, after }) => (
            <>
              <button
                type="button"
                className="quiet grow"
                title={path}
                aria-pressed={key === chosen?.key}
                onClick={() => setChosenKey(key)}
              >
                <ChangeBadge doc={doc} change={change} saved={saved} />
                <span className="grow clip clip-start">
                  <bdi dir="ltr">{formerPath ? `${formerPath} → ${path}` : path}</bdi>
                </span>
                <span className="muted wide-only">
                  {[before, after].map((side) => (side ? formatSize(side.size) : '–')).join(' → ')}
                </span>
              </button>
              {revert ? (
                <button
                  type="button"
                  aria-label={t('changes.revert', { path })}
                  onClick={() => void applyEdit(doc.id, revert)}
                >
                  {t('edit.revert')}
                </button>
              ) : (
                <span className="muted">{t(words.follows)}</span>
              )}
            </>
          )}
        </VirtualList>
      </div>
      {chosen && <BeforeAndAfter key={`${chosen.key} ${doc.revision}`} change={chosen} />}
    </Modal>
  );
}
