import { Command as Combobox } from 'cmdk';
import { File, SquareChevronRight, Swords } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { baseName, folderOf } from '../../core/base/paths';
import { message, t } from '../../i18n';
import { reveal } from '../../state/browsing';
import { ask, closeDialog } from '../../state/dialogs';
import { archiveDocs, docOf, useActiveDoc, type Doc, type DocumentId } from '../../state/documents';
import { objectsOfGame, showObjects } from '../../state/objects/show';
import { choosePane } from '../../state/panes';
import { words as stateWords } from '../../state/words';
import { callWorkspace } from '../../state/workspace';
import { chordOf } from '../common/chord';
import { catchFocusSoon } from '../common/focus';
import type { Command } from '../common/Menu';
import { useAsync } from '../common/useAsync';
import { Modal } from '../dialogs/Modal';
import { words as shellWords } from '../shell/words';
import { availableCommands } from './commands';
import { typedAhead } from './typedAhead';
import { words } from './words';
import './finder.css';

const LISTED_FILES = 50;
const LISTED_OBJECTS = 8;
/** A few letters are in hundreds of paths, which would bury the command that they begin. */
const FILES_ABOVE_COMMANDS = 6;

interface Choice {
  key: string;
  view: ReactNode;
  run(): unknown;
}

/** The tab in front comes first. */
function searchedIds(doc: Doc | undefined): DocumentId[] {
  return [...new Set([...(doc?.summary ? [doc] : []), ...archiveDocs()].map(({ id }) => id))];
}

async function carryOut({ label, isFinal, run }: Command): Promise<unknown> {
  const question = {
    title: message(words.finalTitle, { command: label }),
    lines: [message(words.finalBody)],
    confirm: message(stateWords.forget),
  };
  return (!isFinal || (await ask(question))) && run();
}

function commandChoices(doc: Doc | undefined, typed: string): (Choice & { isExact: boolean })[] {
  const wanted = typed.toLowerCase().split(/\s+/);
  return availableCommands(doc)
    .map((command, index) => ({ ...command, index }))
    .filter(({ label }) => wanted.every((word) => label.toLowerCase().includes(word)))
    .map(({ index, ...command }) => ({
      key: `command ${index}`,
      isExact: command.label.toLowerCase().replace(/…$/, '') === typed.trim().toLowerCase(),
      run: () => carryOut(command),
      view: (
        <>
          <SquareChevronRight />
          <span className="grow clip">{command.label}</span>
          <kbd aria-hidden>{command.shortcut}</kbd>
        </>
      ),
    }));
}

/** Of the tab in front. */
async function objectChoices(doc: Doc | undefined, typed: string): Promise<Choice[]> {
  if (!doc || !objectsOfGame(doc) || typed.trim() === '') return [];
  // An archive that can no longer be read must not cost the commands, one of which opens it again.
  const found = await callWorkspace('findObjects', { id: doc.id, typed, limit: LISTED_OBJECTS }).catch(
    () => [],
  );
  return found.map(({ kind, id, name, alias, title }) => ({
    key: `object ${kind} ${id}`,
    run: () => showObjects(doc.id, { kind, id }),
    view: (
      <>
        <Swords />
        <span className="clip">{name ?? id}</span>
        <span className="grow clip muted">{[alias, t(title), id].filter(Boolean).join(' · ')}</span>
      </>
    ),
  }));
}

async function findChoices(
  doc: Doc | undefined,
  typed: string,
): Promise<{ choices: Choice[]; more: number }> {
  const ids = searchedIds(doc);
  const { files, total } = await callWorkspace('findByName', { ids, typed, limit: LISTED_FILES });
  const fileChoices = files.map(({ documentId, id, path }) => ({
    key: `file ${documentId} ${id}`,
    run: () => reveal(documentId, id).then(() => choosePane()),
    view: (
      <>
        <File />
        <span className="clip">{baseName(path)}</span>
        <span className="grow clip muted">{folderOf(path)}</span>
        {ids.length > 1 && <span className="badge clip">{docOf(documentId)?.label}</span>}
      </>
    ),
  }));
  const commands = commandChoices(doc, typed);
  return {
    choices: [
      ...commands.filter(({ isExact }) => isExact),
      ...(await objectChoices(doc, typed)),
      ...fileChoices.slice(0, FILES_ABOVE_COMMANDS),
      ...commands.filter(({ isExact }) => !isExact),
      ...fileChoices.slice(FILES_ABOVE_COMMANDS),
    ],
    more: total - files.length,
  };
}

export default function Finder(): ReactNode {
  const doc = useActiveDoc();
  const [typed, setTyped] = useState(typedAhead.text);
  useEffect(() => void (typedAhead.text = ''), []);
  const [highlighted, setHighlighted] = useState<string>();
  const { value, loading } = useAsync(() => findChoices(doc, typed), [typed]);
  const { choices = [], more = 0 } = value ?? {};

  function choose(choice: Choice | undefined): void {
    if (!choice) return;
    closeDialog();
    // What had the focus before may leave with the view that it was in.
    void Promise.resolve(choice.run()).then(catchFocusSoon);
  }

  return (
    <Modal title={t(shellWords.finder)}>
      <Combobox
        className="finder"
        label={t(words.field)}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={(choices.find(({ key }) => key === highlighted) ?? choices.at(0))?.key ?? ''}
        onValueChange={(key) => loading || setHighlighted(key)}
        onKeyDown={(event) => {
          if (chordOf(event) !== 'Enter' || !loading) return;
          // The list on show is still that of fewer letters.
          event.preventDefault();
          void findChoices(doc, typed).then((found) => choose(found.choices[0]));
        }}
      >
        <Combobox.Input
          autoFocus
          placeholder={t(words.field)}
          value={typed}
          onValueChange={(text) => {
            setTyped(text);
            setHighlighted(undefined);
          }}
        />
        <Combobox.List label={t('search.results')}>
          {choices.map((choice) => (
            <Combobox.Item key={choice.key} value={choice.key} onSelect={() => choose(choice)}>
              {choice.view}
            </Combobox.Item>
          ))}
        </Combobox.List>
      </Combobox>
      <p className="muted" role="status">
        {value && choices.length === 0 && t('search.none')}
        {more > 0 && t(words.more, { count: more })}
      </p>
    </Modal>
  );
}
