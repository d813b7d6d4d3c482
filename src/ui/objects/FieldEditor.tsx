import { Plus, RotateCcw, X } from 'lucide-react';
import {
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { toProblem, type Problem } from '../../core/base/problems';
import { uniqueKey } from '../../core/base/uniqueKey';
import type { ObjectField, ObjectFieldType, ObjectSummary, ObjectValue } from '../../core/contracts/objects';
import { fitField, isNumeric, listItems, optionFor } from '../../core/filetypes/shared/tables/fieldValues';
import { nameOfObject, wordMatcher } from '../../core/operations/objects/names';
import { coloredRuns } from '../../core/operations/translate/markup';
import { say, t } from '../../i18n';
import { redo, undo } from '../../state/editing';
import { capitalised, slotLabel } from '../../state/objects/catalog';
import { placeOfSlot, setValues, tellRefusal, useSentValues } from '../../state/objects/editing';
import { showObjects } from '../../state/objects/show';
import { outbox, type Draft } from '../../state/outbox';
import { callWorkspace } from '../../state/workspace';
import { IconButton } from '../common/IconButton';
import { chordOf } from '../common/chord';
import { CheckField } from '../common/fields';
import { useAsync } from '../common/useAsync';
import { useObjectsView } from './context';
import { NamedFile, objectChoices, PickerButton, type PickerChoice } from './pieces';
import { words } from './words';

const MOST_CHARACTERS_COLORED = 10_000;

interface ControlProps<Kind extends ObjectFieldType['kind'] = ObjectFieldType['kind']> {
  type: Extract<ObjectFieldType, { kind: Kind }>;
  label: string;
  /** Undefined where no open archive has the value. */
  text: string | undefined;
  /** Stores it at once. */
  set(text: string): void;
  /** For a control that is typed into. */
  typing: Pick<
    ComponentProps<'input'> & ComponentProps<'textarea'>,
    'value' | 'placeholder' | 'onBlur' | 'onChange' | 'onKeyDown' | 'aria-label' | 'aria-invalid'
  >;
}

function Chips({ type, label, text = '', set }: ControlProps<'objects' | 'choice'>): ReactNode {
  const { doc, catalog } = useObjectsView();
  const items = listItems(text);
  function choicesFor(typed: string): PickerChoice[] {
    if (type.kind === 'objects') return objectChoices(catalog, type.kinds, typed);
    const matches = wordMatcher(typed);
    return type.options
      .filter(({ value, label }) => !items.includes(value) && matches(value, t(label)))
      .map(({ value, label }) => ({ key: value, view: t(label) }));
  }
  return (
    <div className="row chips" role="group" aria-label={label}>
      {items.map((item, index) => {
        const name = catalog.worded(type, item);
        return (
          <span key={index} className="chip" title={item}>
            {type.kind === 'objects' ? (
              <button
                className="link"
                onClick={() => showObjects(doc.id, { kind: catalog.object(type.kinds, item).kind, id: item })}
              >
                {name}
              </button>
            ) : (
              name
            )}
            <IconButton
              icon={X}
              label={t(words.takeOut, { name })}
              onClick={() => set(items.toSpliced(index, 1).join())}
            />
          </span>
        );
      })}
      <PickerButton
        name={t(words.addTo, { label })}
        label={t(words.findByName)}
        choicesFor={choicesFor}
        onPick={(key) => set(type.isList ? [...items, key].join() : key)}
      >
        <Plus />
      </PickerButton>
    </div>
  );
}

function Choice(props: ControlProps<'choice'>): ReactNode {
  const { type, label, text, set, typing } = props;
  const [listId, { catalog }] = [useId(), useObjectsView()];
  if (type.isList) return <Chips {...props} />;
  const options = type.options.map(({ value, label }) => (
    <option key={value} value={value}>
      {capitalised(label)}
    </option>
  ));
  if (type.isOpen)
    return (
      <>
        <input list={listId} {...typing} />
        <datalist id={listId}>{options}</datalist>
        {text && optionFor(type.options, text) && (
          <small className="muted">{catalog.worded(type, text)}</small>
        )}
      </>
    );
  const chosen = optionFor(type.options, text ?? '')?.value;
  return (
    <select aria-label={label} value={chosen ?? text ?? ''} onChange={({ target }) => set(target.value)}>
      {!chosen && <option value={text ?? ''}>{text ?? t(words.gamesValue)}</option>}
      {text && !isNumeric(type) && <option value="" />}
      {options}
    </select>
  );
}

function FileControl({ type: { of }, text = '', typing }: ControlProps<'file'>): ReactNode {
  const {
    doc: { id },
  } = useObjectsView();
  const [listId, [isWanted, setIsWanted]] = [useId(), useState(false)];
  const { value: paths = [] } = useAsync(
    async () => (isWanted ? callWorkspace('objectFileChoices', { id, of }) : []),
    [isWanted],
  );
  return (
    <>
      <input list={listId} spellCheck={false} onFocus={() => setIsWanted(true)} {...typing} />
      <datalist id={listId}>
        {paths.map((path) => (
          <option key={path} value={path.replaceAll('/', '\\')} />
        ))}
      </datalist>
      <NamedFile of={of} text={text} className={`field-${of}`} />
    </>
  );
}

function TextControl({ type, text = '', typing }: ControlProps<'text'>): ReactNode {
  const { markup } = useObjectsView().catalog.all;
  if (!type.isShown) return <input spellCheck={false} {...typing} />;
  const runs = coloredRuns(text.slice(0, MOST_CHARACTERS_COLORED), markup);
  return (
    <>
      <textarea rows={Math.min(6, Math.ceil(text.length / 40) || 1)} spellCheck={false} {...typing} />
      {runs.some((run) => run.color || run.text !== text) && (
        <p className="field-tooltip">
          {runs.map((run, index) => (
            <span key={index} style={{ color: run.color }}>
              {run.text}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function Control(props: ControlProps): ReactNode {
  const { type, label, text, set, typing } = props;
  switch (type.kind) {
    case 'number':
      return (
        <input inputMode={(type.least ?? -1) < 0 ? undefined : 'decimal'} autoComplete="off" {...typing} />
      );
    case 'switch':
      return (
        <input
          type="checkbox"
          aria-label={label}
          ref={(box) => void (box && (box.indeterminate = text === undefined))}
          checked={Number(text) > 0}
          onChange={({ target }) => set(target.checked ? '1' : '0')}
        />
      );
    case 'flags':
      return (
        <div className="row" role="group" aria-label={label}>
          {type.options.map(({ value, label }) => (
            <CheckField
              key={value}
              label={capitalised(label)}
              value={(Number(text) & Number(value)) > 0}
              onChange={() => set(String(Number(text) ^ Number(value)))}
            />
          ))}
        </div>
      );
    case 'choice':
      return <Choice {...props} type={type} />;
    case 'objects':
      return <Chips {...props} type={type} />;
    case 'file':
      return <FileControl {...props} type={type} />;
    case 'text':
      return <TextControl {...props} type={type} />;
  }
}

interface Props {
  object: ObjectSummary;
  field: ObjectField;
  level: number;
  value?: ObjectValue;
  /** Of the reading that `value` is from. */
  turn: number;
  takesFocus: boolean;
}

/** From the first key press until the control is left. It is one step to undo, and is not respelt meanwhile. */
interface Visit {
  text: string;
  group: string;
  /** The value before it. */
  former?: string;
  /** The same, unless that was inherited. */
  own?: string;
}

/** One value of an object, edited by its type. */
export function FieldEditor({ object, field, level, value, turn, takesFocus }: Props): ReactNode {
  const {
    doc: { id },
    catalog,
    pastLimits,
  } = useObjectsView();
  const [{ type }, slot] = [field, { kind: object.kind, id: object.id, field: field.id, level }];
  const place = placeOfSlot(id, slot);
  const draft = outbox.useDrafts((drafts) => outbox.draftAt<string>(place, drafts));
  const sent = useSentValues(({ values }) => values.get(place));
  const [visit, setVisit] = useState<Visit>();
  const storedGroup = useRef<string>(undefined);
  const unread = sent && sent.turn > turn ? sent : undefined;
  const stored = unread?.text ?? value?.text;
  const text = visit?.text ?? draft?.value ?? stored;
  const label = capitalised(field.label) + (level > 0 ? ` ${level}` : '');

  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) root.current!.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
  }, [takesFocus]);
  useEffect(() => () => void outbox.flush(place), [place]);

  /** The half-typed value that a pause stored must not outlive a refusal or a change of mind. */
  function takeBack(from?: Visit): void {
    if (!from || storedGroup.current !== from.group) return;
    storedGroup.current = undefined;
    void setValues(id, [{ ...slot, text: from.own }], { group: from.group, pastLimits: true }).then(
      tellRefusal,
    );
  }
  function put(typed: string, from?: Visit, isAllowed = pastLimits): void {
    function refused(problem?: Problem): Problem | undefined {
      if (problem) takeBack(from);
      return problem;
    }
    function send(isPause: boolean): ReturnType<Draft['send']> {
      try {
        const fitted = fitField(type, typed, from ? from.former : stored, isAllowed);
        if (isPause && fitted === '') return 'later';
        if (isPause) storedGroup.current = from?.group;
        // A number was held against what it was before this typing, which the workspace no longer knows.
        return setValues(id, [{ ...slot, text: fitted }], {
          group: from?.group,
          pastLimits: isAllowed || (type.kind === 'number' && fitted !== ''),
        }).then(refused);
      } catch (error) {
        return isPause ? 'later' : refused(toProblem(error));
      }
    }
    outbox.put(place, {
      documentId: id,
      label: slotLabel(nameOfObject(object), field, level),
      value: typed,
      send,
    });
  }
  function set(typed: string, isAllowed?: boolean): void {
    put(typed, undefined, isAllowed);
    void outbox.flush(place);
  }
  function leave(): void {
    void outbox.flush(place);
    setVisit(undefined);
  }
  function discard(): void {
    outbox.put(place, undefined);
    takeBack(visit);
    setVisit(undefined);
  }
  /** Once a value is stored, the browser's own undo would make a new change of the old text. */
  function undoByKey(event: KeyboardEvent): void {
    const action = { 'Ctrl+Z': undo, 'Ctrl+Y': redo, 'Ctrl+Shift+Z': redo }[chordOf(event)];
    if (!action || visit || draft?.problem || (event.target as Element).closest('.object-picker')) return;
    event.preventDefault();
    void action(id);
  }
  function reset(): void {
    discard();
    void setValues(id, [slot]).then(tellRefusal);
  }

  const typing: ControlProps['typing'] = {
    'aria-label': label,
    'aria-invalid': Boolean(draft?.problem),
    value: text ?? '',
    placeholder: value ? undefined : t(words.gamesValue),
    onBlur: leave,
    onChange({ target }: { target: { value: string } }) {
      const own = unread ? unread.text : value?.path && value.text;
      const next = { group: uniqueKey(), former: stored, own, ...visit, text: target.value };
      setVisit(next);
      put(next.text, next);
    },
    onKeyDown(event: KeyboardEvent) {
      if (chordOf(event) === 'Escape') discard();
      if (chordOf(event) !== 'Enter' || (type.kind === 'text' && type.isLong)) return;
      event.preventDefault();
      leave();
    },
  };
  const differs = value?.stock !== undefined && value.stock !== value.text;
  // Without the game's list, anything that is added takes the place of all of it.
  const hidesUnknown =
    text === undefined &&
    ['objects', 'flags', 'choice'].includes(type.kind) &&
    (type.kind === 'flags' || ('isList' in type && type.isList));

  return (
    <div ref={root} className="field-value" data-differs={differs} title={value?.path} onKeyDown={undoByKey}>
      {level > 0 && (
        <small className="muted field-level" aria-hidden>
          {level}
        </small>
      )}
      <div className="grow field-control">
        <Control type={type} label={label} text={text} set={set} typing={typing} />
        {hidesUnknown && <small className="muted">{t(words.replacesStock)}</small>}
        {differs && (
          <small className="muted clip">
            {t(words.stockValue, { text: catalog.worded(type, value.stock!) || '∅' })}
          </small>
        )}
        {draft?.problem && (
          <small className="danger wrap" role="alert">
            {say(draft.problem)}{' '}
            {/^(below|above|items)Limit$/.test(draft.problem.code) && (
              <button className="link" onClick={() => set(draft.value, true)}>
                {t(words.storeAnyway)}
              </button>
            )}{' '}
            <button className="link" onClick={discard}>
              {t(words.discard)}
            </button>
          </small>
        )}
      </div>
      {value?.canReset && <IconButton icon={RotateCcw} label={t(words.reset, { label })} onClick={reset} />}
    </div>
  );
}
