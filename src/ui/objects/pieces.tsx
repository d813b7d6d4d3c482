// What the list, an object's page and the dialogs all show: pictures, names, and a way to pick by name.
import { Command as Combobox } from 'cmdk';
import { useRef, useState, type ReactNode } from 'react';
import type { ObjectSummary } from '../../core/contracts/objects';
import { t } from '../../i18n';
import { useDocuments } from '../../state/documents';
import { Catalog } from '../../state/objects/catalog';
import { loadPicture } from '../../state/previews';
import { callWorkspace } from '../../state/workspace';
import { useAsync } from '../common/useAsync';
import { Canvas } from '../previews/Canvas';
import { useObjectsView } from './context';
import { words } from './words';
import '../finder/finder.css';

const SIDES = { picture: 64, model: 160 };
const MOST_CHOICES = 60;

/** The file that a field names. `missing` stands in where no open archive has it. */
export function NamedFile({
  of,
  text,
  className,
  missing,
}: {
  of: 'picture' | 'model';
  text: string;
  className: string;
  missing?: ReactNode;
}): ReactNode {
  const {
    doc: { id },
  } = useObjectsView();
  const archives = useDocuments(({ documents }) => documents.length);
  const { value, loading } = useAsync(
    async (signal) => {
      const file = text && (await callWorkspace('objectFile', { id, of, text }, { signal }));
      if (!file) return undefined;
      return of === 'model'
        ? (await import('../previews/model/thumbnail')).drawModelThumbnail(file, SIDES.model, signal)
        : loadPicture(file, { thumbnailSide: SIDES.picture }, signal);
    },
    [of, text, archives],
  );
  return value?.bitmap && !loading ? (
    <Canvas image={value.bitmap} className={className} aria-hidden />
  ) : (
    missing
  );
}

export function ObjectIcon({ object: { icon = '' } }: { object: ObjectSummary }): ReactNode {
  return (
    <NamedFile of="picture" text={icon} className="object-icon" missing={<span className="object-icon" />} />
  );
}

export function ObjectName({ object }: { object: ObjectSummary }): ReactNode {
  const { id, name, alias, isCustom } = object;
  return (
    <>
      <ObjectIcon object={object} />
      <span className="grow clip object-name">
        {name ?? <span className="muted">{t(isCustom ? words.unnamed : words.ofTheGame)}</span>}{' '}
        <span className="muted">{alias}</span>
      </span>
      <span className="mono muted">{id}</span>
    </>
  );
}

export interface PickerChoice {
  key: string;
  view: ReactNode;
}

export const objectChoices = (catalog: Catalog, kinds: readonly string[], typed: string): PickerChoice[] =>
  catalog.matching(kinds, typed).map((object) => ({ key: object.id, view: <ObjectName object={object} /> }));

interface PickerProps {
  label: string;
  choicesFor(typed: string): PickerChoice[];
  onPick(key: string): void;
  onLeave?(): void;
}

export function Picker({ label, choicesFor, onPick, onLeave }: PickerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const choices = choicesFor(typed);
  return (
    <Combobox
      className="finder object-picker"
      label={label}
      shouldFilter={false}
      vimBindings={false}
      loop
      onKeyDown={({ key }) => key === 'Escape' && onLeave?.()}
    >
      <Combobox.Input autoFocus placeholder={label} value={typed} onValueChange={setTyped} />
      <Combobox.List label={t('search.results')}>
        {choices.slice(0, MOST_CHOICES).map(({ key, view }) => (
          <Combobox.Item key={key} value={key} onSelect={() => onPick(key)}>
            {view}
          </Combobox.Item>
        ))}
      </Combobox.List>
      <p className="muted" role="status">
        {choices.length === 0 && t('search.none')}
        {choices.length > MOST_CHOICES && t(words.moreChoices, { count: choices.length - MOST_CHOICES })}
      </p>
    </Combobox>
  );
}

/** A button that opens a picker below it. */
export function PickerButton({
  children,
  name,
  ...picker
}: PickerProps & { children: ReactNode; name?: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function close(): void {
    setIsOpen(false);
    button.current?.focus();
  }
  function pick(key: string): void {
    close();
    picker.onPick(key);
  }
  return (
    <>
      <button ref={button} aria-label={name} aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        {children}
      </button>
      {isOpen && <Picker {...picker} onPick={pick} onLeave={close} />}
    </>
  );
}
