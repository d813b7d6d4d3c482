import { ArrowLeft, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { groupBy } from '../../core/base/groupBy';
import type {
  ObjectDetails,
  ObjectField,
  ObjectRef,
  ObjectSummary,
  ObjectValue,
} from '../../core/contracts/objects';
import { fieldMatcher, nameOfObject } from '../../core/operations/objects/names';
import { say, t } from '../../i18n';
import { reveal } from '../../state/browsing';
import { capitalised } from '../../state/objects/catalog';
import { removeObject } from '../../state/objects/editing';
import { showObjects } from '../../state/objects/show';
import { callWorkspace } from '../../state/workspace';
import { IconButton } from '../common/IconButton';
import { ProblemNote } from '../common/ProblemNote';
import { CheckField } from '../common/fields';
import { FieldEditor } from './FieldEditor';
import { useObjectsView, useReading } from './context';
import { ObjectIcon, PickerButton } from './pieces';
import { words } from './words';

const LEVELS_AT_ONCE = 10;
const MOST_USES_SHOWN = 300;

function UsedBy({ object }: { object: ObjectRef }): ReactNode {
  const {
    doc: { id },
    catalog,
  } = useObjectsView();
  const { value, problem } = useReading(
    id,
    (signal) => callWorkspace('usesOfObject', { id, object }, { signal }),
    [],
  );
  if (!value)
    return problem ? <ProblemNote problem={problem} /> : <p className="muted">{t(words.reading)}</p>;
  const { objects, lines } = value;
  const more = [objects, lines].reduce((sum, { length }) => sum + Math.max(0, length - MOST_USES_SHOWN), 0);
  return (
    <ul className="object-uses">
      {objects.length + lines.length === 0 && <li className="muted">{t(words.unused)}</li>}
      {objects.slice(0, MOST_USES_SHOWN).map(({ field = '', ...user }, index) => (
        <li key={index}>
          <button className="link" onClick={() => showObjects(id, user)}>
            {nameOfObject(catalog.object([user.kind], user.id))}
          </button>{' '}
          <span className="muted">
            {user.id} · {t(catalog.field(user.kind, field)?.label ?? words.isBasedOnIt)}
          </span>
        </li>
      ))}
      {lines.slice(0, MOST_USES_SHOWN).map(({ path, line, text }) => (
        <li key={path + line} className="wrap">
          <button className="link" onClick={() => void reveal(id, path)}>
            {t(words.line, { path, line: String(line) })}
          </button>{' '}
          <code className="mono muted">{text}</code>
        </li>
      ))}
      {more > 0 && <li className="muted">{t(words.moreUses, { count: more })}</li>}
    </ul>
  );
}

function FieldLabel({ field: { id, label, gameLabel, type } }: { field: ObjectField }): ReactNode {
  const { least, most } = type.kind === 'number' ? type : {};
  const range = (least ?? most) === undefined ? undefined : `${least ?? ''}…${most ?? ''}`;
  return (
    <span className="grow wrap">
      {capitalised(label)}{' '}
      <small className="muted">{[id.replace('\0', ''), gameLabel, range].filter(Boolean).join(' · ')}</small>
    </span>
  );
}

const differs = (value?: ObjectValue): boolean =>
  Boolean(value && (value.stock === undefined ? value.path : value.stock !== value.text));

function Fields({
  object,
  details,
}: {
  object: ObjectSummary;
  details: ObjectDetails & { turn: number };
}): ReactNode {
  const { catalog } = useObjectsView();
  const [typed, setTyped] = useState('');
  const [onlyChanged, setOnlyChanged] = useState(false);
  /** Those that were added or touched here stay on show, with or without a value. The last one added gets the focus. */
  const [kept, setKept] = useState<{ ids: string[]; added?: string }>({ ids: [] });
  const [[first, extra], setLevels] = useState([0, 0]);

  const last = details.levels.at(-1) ?? 0;
  const levels = [
    ...new Set([
      ...details.levels,
      ...Array.from({ length: Math.max(0, extra - last) }, (_, at) => last + 1 + at),
    ]),
  ];
  const start = first < levels.length ? first : 0;
  const all = catalog.kind(object.kind).fields.filter(({ id }) => details.fields.has(id));
  const valuesOf = ({ id }: ObjectField): (ObjectValue | undefined)[] =>
    Object.values(details.fields.get(id)!);
  const isListed = (field: ObjectField): boolean =>
    kept.ids.includes(field.id) || (onlyChanged ? valuesOf(field).some(differs) : valuesOf(field).length > 0);
  // A search also finds the fields that have no value yet.
  const shown = all.filter(typed.trim() ? fieldMatcher(typed) : isListed);
  const hasStock = all.some((field) => valuesOf(field).some((value) => value?.stock !== undefined));
  const keep = (id: string, added?: string): void =>
    setKept(({ ids }) => ({ ids: [...new Set([...ids, id])], added }));

  return (
    <>
      <div className="row">
        <input
          type="search"
          className="grow"
          aria-label={t(words.findField)}
          placeholder={t(words.findField)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {hasStock && (
          <CheckField
            label={t(words.onlyChanged)}
            value={onlyChanged}
            onChange={(value = false) => setOnlyChanged(value)}
          />
        )}
        {levels.length > LEVELS_AT_ONCE && (
          <select
            aria-label={t(words.levels)}
            value={start}
            onChange={({ target }) => setLevels([Number(target.value), extra])}
          >
            {levels.map(
              (level, at) =>
                at % LEVELS_AT_ONCE === 0 && (
                  <option
                    key={at}
                    value={at}
                  >{`${t(words.levels)} ${level}–${levels[at + LEVELS_AT_ONCE - 1] ?? levels.at(-1)}`}</option>
                ),
            )}
          </select>
        )}
        {details.mayHaveMoreLevels && (
          <button
            onClick={() => setLevels([levels.length - (levels.length % LEVELS_AT_ONCE), levels.at(-1)! + 1])}
          >
            {t(words.oneMoreLevel)}
          </button>
        )}
        <PickerButton
          label={t(words.findField)}
          choicesFor={(text) =>
            all
              .filter((field) => !isListed(field))
              .filter(fieldMatcher(text))
              .map((field) => ({
                key: field.id,
                view: (
                  <>
                    <FieldLabel field={field} />
                    <span className="muted">{capitalised(field.group)}</span>
                  </>
                ),
              }))
          }
          onPick={(id) => {
            setTyped('');
            keep(id, id);
          }}
        >
          <Plus />
          {t(words.addField)}
        </PickerButton>
      </div>
      {shown.length === 0 && <p className="muted">{t(typed ? 'search.none' : words.noFields)}</p>}
      {Array.from(
        groupBy(shown, ({ group }) => group[0]),
        ([name, fields]) => (
          <fieldset key={name} className="field-group" disabled={Boolean(details.readOnly)}>
            <legend>{capitalised(fields[0].group)}</legend>
            {fields.map((field) => (
              <div
                key={field.id}
                className="object-field"
                onFocus={() => kept.ids.includes(field.id) || keep(field.id)}
              >
                <FieldLabel field={field} />
                <div className="field-values" data-type={field.type.kind} data-levels={field.hasLevels}>
                  {(field.hasLevels ? levels.slice(start, start + LEVELS_AT_ONCE) : [0]).map((level, at) => (
                    <FieldEditor
                      key={level}
                      object={object}
                      field={field}
                      level={level}
                      value={details.fields.get(field.id)![level]}
                      turn={details.turn}
                      takesFocus={at === 0 && kept.added === field.id}
                    />
                  ))}
                </div>
              </div>
            ))}
          </fieldset>
        ),
      )}
    </>
  );
}

export function ObjectPage({ object }: { object: ObjectSummary }): ReactNode {
  const {
    doc: { id },
    catalog,
  } = useObjectsView();
  const ref = { kind: object.kind, id: object.id };
  const { value: details, problem } = useReading(
    id,
    (signal) => callWorkspace('describeObject', { id, object: ref }, { signal }),
    [],
  );
  const [showsUses, setShowsUses] = useState(false);
  const [name, base] = [nameOfObject(object), object.base && catalog.object([object.kind], object.base)];
  return (
    <section className="page stack object-page" aria-label={name}>
      <div className="row">
        <IconButton
          icon={ArrowLeft}
          label={t(words.backToList)}
          className="quiet object-back"
          onClick={() => showObjects(id, { kind: object.kind })}
        />
        <ObjectIcon object={object} />
        <h2 className="wrap">{name}</h2>
        <span className="grow muted wrap">
          {[
            object.alias,
            object.name && object.id,
            base && t(words.basedOn, { name: base.name ? `${base.name} (${base.id})` : base.id }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <button aria-pressed={showsUses} onClick={() => setShowsUses(!showsUses)}>
          {t(words.usedBy)}
        </button>
        {details?.canRemove && (
          <IconButton
            icon={Trash2}
            label={t(words.remove)}
            onClick={() => void removeObject(id, ref, name)}
          />
        )}
      </div>
      {!object.name && catalog.all.lacksStock && <p className="muted">{say(catalog.all.lacksStock)}</p>}
      {showsUses && <UsedBy object={ref} />}
      {problem && <ProblemNote problem={problem} />}
      {details?.readOnly && <p className="danger">{say(details.readOnly)}</p>}
      {details && <Fields object={object} details={details} />}
    </section>
  );
}
