import { List, Plus, Table2, X } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { groupBy } from '../../core/base/groupBy';
import type { Wording } from '../../core/base/wording';
import type { ObjectRef, ObjectSummary } from '../../core/contracts/objects';
import { formatNumber, say, t } from '../../i18n';
import { updateDoc, type Doc } from '../../state/documents';
import { capitalised, Catalog } from '../../state/objects/catalog';
import { createObject } from '../../state/objects/editing';
import { showObjects } from '../../state/objects/show';
import { callWorkspace } from '../../state/workspace';
import { useCaughtFocus } from '../common/focus';
import { IconButton } from '../common/IconButton';
import { ProblemNote } from '../common/ProblemNote';
import { VirtualList } from '../common/VirtualList';
import { CheckField, TextField } from '../common/fields';
import { Place, useRemembered } from '../common/place';
import { useAsync } from '../common/useAsync';
import { Modal } from '../dialogs/Modal';
import { pickArchives } from '../shell/commands';
import { words as workbenchWords } from '../workbench/words';
import { ObjectGrid } from './ObjectGrid';
import { ObjectPage } from './ObjectPage';
import { useObjectsView, useReading, ViewContext } from './context';
import { objectChoices, ObjectName, Picker } from './pieces';
import { words } from './words';
import './objects.css';

function ObjectList({
  kind,
  chosen,
  withStock,
}: {
  kind: string;
  chosen?: string;
  withStock: boolean;
}): ReactNode {
  const { doc, catalog } = useObjectsView();
  const [typed, setTyped] = useState('');
  const objects = useMemo(
    () => catalog.matching([kind], typed).filter(({ isOwn }) => isOwn || withStock || typed.trim()),
    [catalog, kind, typed, withStock],
  );
  const at = objects.findIndex(({ id }) => id === chosen);
  // A search must not hide what was made or reached by a link.
  const [lastChosen, setLastChosen] = useState(chosen);
  if (chosen !== lastChosen) {
    setLastChosen(chosen);
    if (chosen && at < 0) setTyped('');
  }
  const search = useRef<HTMLInputElement>(null);
  const choose = (object?: ObjectRef): void => object && showObjects(doc.id, { kind, id: object.id });

  /** The arrows go through the objects while the search keeps the focus. */
  function onKeyDown(event: KeyboardEvent): void {
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Enter: Math.max(at, 0) }[event.key];
    if (next === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    search.current!.focus();
    choose(objects[next]);
  }

  return (
    <div className="object-list" onKeyDown={onKeyDown}>
      <div className="bar">
        <input
          type="search"
          className="grow"
          aria-label={t(words.findObject)}
          placeholder={t(words.findObject)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          ref={search}
        />
      </div>
      <VirtualList items={objects} label={capitalised(catalog.kind(kind).title)} rowHeight={36} inView={at}>
        {(object) => (
          <button
            className="quiet grow"
            tabIndex={object === objects[Math.max(at, 0)] ? 0 : -1}
            aria-pressed={object.id === chosen}
            onClick={() => choose(object)}
          >
            <ObjectName object={object} />
          </button>
        )}
      </VirtualList>
      {objects.length === 0 && <p className="empty">{t(typed ? 'search.none' : words.noObjects)}</p>}
    </div>
  );
}

function NewObject({ kind, onClose }: { kind: string; onClose(): void }): ReactNode {
  const { doc, catalog } = useObjectsView();
  const [base, setBase] = useState<ObjectSummary>();
  const [name, setName] = useState('');
  const {
    value: id,
    problem,
    loading,
  } = useAsync(async () => base && callWorkspace('freeObjectId', { id: doc.id, base }), [base]);
  const action = {
    label: t(words.create),
    disabled: !id || loading || !name.trim(),
    run: () => createObject(doc.id, base!, id!, name.trim()),
  };
  return (
    <Modal title={t(words.newObject)} action={action} onClose={onClose}>
      <p className="muted">{t(catalog.kind(kind).unlistedIds ? words.chooseBaseOrId : words.chooseBase)}</p>
      {base ? (
        <>
          <div className="row">
            <ObjectName object={base} />
            <button type="button" onClick={() => setBase(undefined)}>
              {t(words.otherBase)}
            </button>
          </div>
          <TextField
            autoFocus
            label={t(words.name)}
            hint={id && t(words.getsId, { id })}
            value={name}
            onChange={setName}
          />
        </>
      ) : (
        <Picker
          label={t(words.base)}
          choicesFor={(typed) => objectChoices(catalog, [kind], typed)}
          onPick={(picked) => setBase(catalog.object([kind], picked))}
        />
      )}
      {problem && <ProblemNote problem={problem} />}
    </Modal>
  );
}

function Browser({ doc, catalog, kind }: { doc: Doc; catalog: Catalog; kind: string }): ReactNode {
  const [options, setOptions] = useRemembered('options', {
    asTable: false,
    withStock: false,
    pastLimits: false,
  });
  const { asTable, withStock, pastLimits } = options;
  const [isCreating, setIsCreating] = useState(false);
  const { objects, lacksStock, unread } = catalog.all;
  const { id } = doc.shownObject!;
  const showsTable = asTable && !id;
  const view = useMemo(() => ({ doc, catalog, pastLimits }), [doc, catalog, pastLimits]);
  const option = (name: keyof typeof options, label: Wording): ReactNode => (
    <CheckField
      label={t(label)}
      value={options[name]}
      onChange={(value) => setOptions({ ...options, [name]: value })}
    />
  );
  function toggleTable(): void {
    setOptions({ ...options, asTable: !showsTable });
    showObjects(doc.id, { kind });
  }

  return (
    <ViewContext value={view}>
      <div className="bar object-options" data-chosen={Boolean(id)}>
        <button onClick={() => setIsCreating(true)}>
          <Plus />
          {t(words.newObject)}
        </button>
        <button onClick={toggleTable}>
          {showsTable ? <List /> : <Table2 />}
          {t(showsTable ? words.asList : words.asTable)}
        </button>
        {objects.some(({ isOwn }) => !isOwn) && option('withStock', words.withStock)}
        {option('pastLimits', words.pastLimits)}
      </div>
      {unread.map(({ path, problem }) => (
        <p key={path} className="bar danger wrap">
          {t(words.unread, { path, reason: say(problem) })}
        </p>
      ))}
      {showsTable ? (
        <Place key={kind} name={`object table ${doc.id} ${kind}`}>
          <ObjectGrid kind={kind} withStock={withStock} />
        </Place>
      ) : (
        <div className="object-panes" data-chosen={Boolean(id)}>
          <ObjectList key={kind} kind={kind} chosen={id} withStock={withStock} />
          {id ? (
            <ObjectPage key={kind + id} object={catalog.object([kind], id)} />
          ) : (
            <div className="page stack object-hint">
              <p>{t(words.chooseObject)}</p>
              {catalog.kind(kind).unlistedIds && <p className="muted">{t(words.stockById)}</p>}
            </div>
          )}
        </div>
      )}
      {lacksStock && (
        <details className="object-foot muted">
          <summary>{t(words.lacksStock)}</summary>
          {say(lacksStock)}{' '}
          <button className="link" onClick={() => void pickArchives()}>
            {t(words.openThem)}
          </button>
        </details>
      )}
      {isCreating && <NewObject kind={kind} onClose={() => setIsCreating(false)} />}
    </ViewContext>
  );
}

/** Takes the place of the files and the inspector. */
export default function Objects({ doc }: { doc: Doc }): ReactNode {
  const { id } = doc;
  const { value, problem } = useReading(id, (signal) => callWorkspace('listObjects', { id }, { signal }), []);
  const catalog = useMemo(() => value && new Catalog(value), [value]);
  const own = groupBy(value?.objects.filter(({ isOwn }) => isOwn) ?? [], (object) => object.kind);
  const { kind = (value?.kinds.find((each) => own.has(each.id)) ?? value?.kinds[0])?.id } = doc.shownObject!;
  const close = (): void => updateDoc(id, { shownObject: undefined });
  useCaughtFocus(catalog !== undefined);

  return (
    <section className="fill objects" aria-label={t(workbenchWords.objects)}>
      <div className="bar objects-heading">
        <h2>{t(workbenchWords.objects)}</h2>
        <div className="grow object-kinds" role="group" aria-label={t(words.kinds)}>
          {value?.kinds.map((each) => (
            <button
              key={each.id}
              className="quiet"
              aria-pressed={each.id === kind}
              onClick={() => showObjects(id, { kind: each.id })}
            >
              {capitalised(each.title)}{' '}
              <span className="muted">{formatNumber(own.get(each.id)?.length ?? 0)}</span>
            </button>
          ))}
        </div>
        <IconButton icon={X} label={t(words.close)} onClick={close} />
      </div>
      {problem && <ProblemNote problem={problem} />}
      {catalog ? (
        <Place name={`objects ${id}`}>
          <Browser doc={doc} catalog={catalog} kind={kind!} />
        </Place>
      ) : (
        !problem && <p className="bar muted">{t(words.reading)}</p>
      )}
    </section>
  );
}
