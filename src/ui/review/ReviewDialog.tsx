import { TriangleAlert } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { firstFew } from '../../core/base/paths';
import type { Problem } from '../../core/base/problems';
import { PICTURE_FORMATS } from '../../core/operations/convert/newFormats';
import type { Question } from '../../core/operations/import/questions';
import type { ReviewedFile, ReviewSettings } from '../../core/workspace/edits';
import { say, t } from '../../i18n';
import type { OpenReview } from '../../state/dialogs';
import { docOf } from '../../state/documents';
import { words as stateWords } from '../../state/words';
import { VirtualList } from '../common/VirtualList';
import { CheckField, SelectField } from '../common/fields';
import { Modal } from '../dialogs/Modal';
import { ConversionView } from './ConversionView';
import { words } from './words';
import './review.css';
import '../previews/previews.css';
import { formatName } from '../common/formatName';

const LISTED_PROBLEMS = 3;
const BADGE_COLORS: Partial<Record<ReviewedFile['action'], string>> = {
  refused: 'danger',
  undecided: 'danger',
};

const canBeTaken = ({ action }: ReviewedFile): boolean => ['added', 'replaced', 'deleted'].includes(action);
/** One that stops the save is the file's objection. */
const findingsOf = ({ conversion }: ReviewedFile): Problem[] =>
  conversion?.findings.flatMap(({ problem, stopsSave }) => (stopsSave ? [] : problem)) ?? [];

/** What needs the user comes first. */
function urgencyOf(file: ReviewedFile): number {
  const { action, objection, conversion, repair, question, notes } = file;
  const signs = [
    action === 'undecided',
    objection,
    findingsOf(file)[0],
    action === 'deleted',
    conversion ?? repair,
    question,
    notes[0],
    true,
  ];
  return signs.findIndex(Boolean);
}

export function Warning({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="notice warning">
      <TriangleAlert />
      <span className="grow wrap">{children}</span>
    </p>
  );
}

function QuestionField({
  question,
  onAnswer,
}: {
  question: Question;
  onAnswer(key: string, value: string): void;
}): ReactNode {
  const { key, title, options, chosen = '' } = question;
  const named = options.map(({ value, label }): [string, string] => [value, say(label)]);
  return (
    <SelectField
      label={say(title)}
      options={chosen ? named : [['', t(words.choose)], ...named]}
      value={chosen}
      onChange={(value) => onAnswer(key, value)}
    />
  );
}

const sourcesOf = ({ sources, path }: ReviewedFile): string =>
  sources.some((source) => source !== path) ? t(words.from, { sources: firstFew(sources) }) : '';

interface LineProps {
  file: ReviewedFile;
  isTaken: boolean;
  isShown: boolean;
  onTake(isTaken: boolean): void;
  onShow(): void;
}

/** Only the line on show is in the order of tabs. The arrow keys lead to the others. */
function Line({ file, isTaken, isShown, onTake, onShow }: LineProps): ReactNode {
  const { path, action, conversion, repair, objection } = file;
  const tabIndex = isShown ? 0 : -1;
  return (
    <div className="review-line" data-shown={isShown} data-taken={isTaken} onFocus={onShow}>
      <input
        type="checkbox"
        aria-label={t(words.take, { path })}
        tabIndex={tabIndex}
        checked={isTaken}
        disabled={!canBeTaken(file)}
        onChange={({ target }) => onTake(target.checked)}
      />
      <button
        type="button"
        className="quiet"
        tabIndex={tabIndex}
        aria-current={isShown}
        title={path}
        onClick={onShow}
      >
        <span className={`badge ${BADGE_COLORS[action] ?? action}`}>
          {t(words[(conversion?.after ?? repair) && action !== 'refused' ? 'converted' : action])}
        </span>
        <span className="clip clip-start review-path">
          <bdi dir="ltr">{path}</bdi>
        </span>
        <span className="clip muted review-source">{sourcesOf(file)}</span>
        {(objection ?? findingsOf(file)[0]) && <TriangleAlert className="review-warning" />}
      </button>
    </div>
  );
}

export function moveAmongLines(event: KeyboardEvent): void {
  const line = (event.target as Element).closest('li');
  const next = { ArrowDown: line?.nextElementSibling, ArrowUp: line?.previousElementSibling }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  next?.querySelector('button')!.focus();
}

function ConversionChoices({
  review: { files, settings },
  onChange,
}: {
  review: OpenReview;
  onChange(changed: ReviewSettings): void;
}): ReactNode {
  const conversions = files.flatMap(({ conversion }) => conversion ?? []);
  const { newFormat, keepSize, ownAlpha, asIs } = settings;
  const hasOtherSize = conversions.some(({ differsInSize }) => differsInSize);
  return (
    <>
      {newFormat && !asIs && (
        <SelectField
          label={t(words.format)}
          options={PICTURE_FORMATS.map(({ id, title }) => [id, formatName(title)])}
          value={newFormat}
          onChange={(format) => onChange({ newFormat: format })}
        />
      )}
      {(asIs || conversions.length > 0 || files.some(({ repair }) => repair)) && (
        <div className="row review-choices">
          {(hasOtherSize || conversions.some(({ isOversized }) => isOversized)) && (
            <CheckField
              label={t(hasOtherSize ? words.keepSize : words.scaleToFit)}
              value={keepSize}
              onChange={(value) => onChange({ keepSize: value })}
            />
          )}
          {conversions.some(({ lacksAlpha }) => lacksAlpha) && (
            <CheckField
              label={t(words.keepAlpha)}
              value={!ownAlpha}
              onChange={(value) => onChange({ ownAlpha: !value })}
            />
          )}
          <CheckField label={t(words.asIs)} value={asIs} onChange={(value) => onChange({ asIs: value })} />
        </div>
      )}
      {asIs && <Warning>{t(words.asIsHint)}</Warning>}
    </>
  );
}

/** Each file of an edit, where it goes and what happens to it. Nothing changes before Apply. */
export default function ReviewDialog({ review }: { review: OpenReview }): ReactNode {
  const { questions, problems, unchanged, settings, documentId, answer, cancel } = review;
  const files = useMemo(() => review.files.toSorted((a, b) => urgencyOf(a) - urgencyOf(b)), [review.files]);
  const [shownKey, setShownKey] = useState<string>();
  /** By key and place, so that a tick does not follow a file to another. */
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const tickOf = ({ key, path }: ReviewedFile): string => `${key} ${path}`;
  const isTaken = (file: ReviewedFile): boolean =>
    canBeTaken(file) && (ticks.get(tickOf(file)) ?? !file.objection);
  const take = (chosen: ReviewedFile[], value: boolean): void =>
    setTicks(new Map([...ticks, ...chosen.map((file) => [tickOf(file), value] as const)]));
  const change = (changed: ReviewSettings): void => answer?.({ settings: { ...settings, ...changed } });
  const onAnswer = (key: string, value: string): void =>
    change({ answers: { ...settings.answers, [key]: value } });

  const shown = files.find(({ key }) => key === shownKey) ?? files.at(0);
  const taken = files.filter(isTaken);
  const countOf = (wanted: ReviewedFile['action']): number =>
    taken.filter(({ action }) => action === wanted).length;
  const leftOut = files.filter((file) => file.objection && !isTaken(file)).length;
  const troubled = taken.filter((file) => findingsOf(file).length > 0).length;
  const open = questions.filter(({ chosen }) => chosen === undefined);
  const hasNothingToDo = taken.length === 0 && files.some(({ action }) => action !== 'unchanged');

  return (
    <Modal
      wide
      title={t(words.title, { name: docOf(documentId)?.label ?? '' })}
      action={{
        label: t(words.apply),
        autoFocus: true,
        disabled: !answer || open.length > 0 || hasNothingToDo,
        run: () => answer!({ apply: taken.map(({ key }) => key) }),
      }}
      onClose={cancel}
    >
      {questions.map((question) => (
        <QuestionField key={question.key} question={question} onAnswer={onAnswer} />
      ))}
      {open.map(({ key, refusal }) => (
        <Warning key={key}>{say(refusal)}</Warning>
      ))}
      {problems.slice(0, LISTED_PROBLEMS).map(({ path, problem }) => (
        <Warning key={path}>{t(stateWords.inFile, { path, text: say(problem) })}</Warning>
      ))}
      {files.length > 1 && leftOut > 0 && <Warning>{t(words.leftOut, { count: leftOut })}</Warning>}
      {files.length > 1 && troubled > 0 && <Warning>{t(words.mayTrouble, { count: troubled })}</Warning>}
      {open.length === 0 && (
        <div className="row">
          <span className="grow muted" role="status">
            {t(words.tally, {
              replaced: countOf('replaced'),
              added: countOf('added'),
              deleted: countOf('deleted'),
              unchanged,
            })}
          </span>
          {files.length > 1 && (
            <CheckField
              label={t(words.takeAll)}
              value={taken.length > 0 && taken.length === files.filter(canBeTaken).length}
              onChange={(value) => take(files, value!)}
            />
          )}
        </div>
      )}
      {shown && (
        <>
          <div className="review-list" onKeyDown={moveAmongLines}>
            <VirtualList items={files} label={t(words.files)}>
              {(file) => (
                <Line
                  file={file}
                  isTaken={isTaken(file)}
                  isShown={file === shown}
                  onTake={(value) => take([file], value)}
                  onShow={() => setShownKey(file.key)}
                />
              )}
            </VirtualList>
          </div>
          {shown.objection && (
            <Warning>
              {say(shown.objection)} {canBeTaken(shown) && !isTaken(shown) && t(words.tickToTake)}
            </Warning>
          )}
          {shown.question && (
            <QuestionField
              question={shown.question}
              onAnswer={(key, value) => {
                setShownKey(shown.key);
                onAnswer(key, value);
              }}
            />
          )}
          {shown.repair && <p className="wrap">{say(shown.repair)}</p>}
          {shown.notes.map((note) => (
            <p key={note.code} className="wrap">
              {say(note)}
            </p>
          ))}
          {shown.conversion && (
            <ConversionView
              key={shown.key}
              conversion={shown.conversion}
              path={shown.path}
              documentId={documentId}
            />
          )}
          {findingsOf(shown).map((finding, index) => (
            <Warning key={index}>{say(finding)}</Warning>
          ))}
        </>
      )}
      <ConversionChoices review={review} onChange={change} />
    </Modal>
  );
}
