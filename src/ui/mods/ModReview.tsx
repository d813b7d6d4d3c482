import { useMemo, useState, type ReactNode } from 'react';
import { groupBy } from '../../core/base/groupBy';
import { baseName, firstFew } from '../../core/base/paths';
import type { ChangeLine } from '../../core/operations/mods/changeLines';
import {
  changeCountOf,
  type Conflict,
  type LeftText,
  type ModOutcome,
  type Side,
} from '../../core/operations/mods/outcome';
import { say, t } from '../../i18n';
import type { OpenModReview } from '../../state/dialogs';
import { docOf } from '../../state/documents';
import { words as stateWords } from '../../state/words';
import { VirtualList } from '../common/VirtualList';
import { Modal } from '../dialogs/Modal';
import { moveAmongLines, Warning } from '../review/ReviewDialog';
import { words as reviewWords } from '../review/words';
import { Conflicts, shownValue, Sides, sideTexts, type Choosing } from './Conflicts';
import { words } from './words';
import '../review/review.css';
import './mods.css';

/** One line of the list: what a mod does to a file, or the texts that are left. */
interface Part {
  key: string;
  mod: string;
  title: string;
  badge?: 'added' | 'replaced' | 'deleted';
  conflicts: Conflict[];
  /** Each is a place, and what is said of it. */
  details: [string, string][];
}

function detailOf({ kind, row, column, was = '', is = '' }: ChangeLine): [string, string] {
  const said = {
    changed: () => `${shownValue(was)} → ${shownValue(is)}`,
    added: () => t(words.rowAdded, { cells: is }),
    removed: () => t(words.rowRemoved),
    moved: () => t(words.rowMoved),
  };
  // A long row's name is cut short, so the column goes with the values.
  return [row, [column, said[kind]()].filter(Boolean).join(': ')];
}

/** What needs the user comes first. */
function partsOf(outcomes: readonly ModOutcome[]): Part[] {
  const parts = outcomes.flatMap(({ name: mod, files, conflicts, unplaced, untranslated }, index): Part[] => {
    const [changed, disputed] = [groupBy(files, ({ path }) => path), groupBy(conflicts, ({ path }) => path)];
    const left = (title: string, texts: LeftText[]): Part[] =>
      texts.length === 0
        ? []
        : [
            {
              key: `${index}${title}`,
              mod,
              title,
              conflicts: [],
              details: texts.map(({ where, text, problem }) => [text, problem ? say(problem) : where]),
            },
          ];
    return [
      ...left(t(words.unplaced), unplaced),
      ...left(t(words.untranslated), untranslated),
      ...Array.from(new Set([...disputed.keys(), ...changed.keys()]), (path): Part => {
        const own = changed.get(path) ?? [];
        const action = own[0]?.action;
        return {
          key: `${index} ${path}`,
          mod,
          title: path,
          badge: action === 'edited' ? 'replaced' : action,
          conflicts: disputed.get(path) ?? [],
          details: own.flatMap(({ lines }) => lines.map(detailOf)),
        };
      }),
    ];
  });
  const urgencyOf = ({ conflicts, badge, details }: Part): number =>
    [conflicts[0], !badge, details[0], true].findIndex(Boolean);
  return parts.sort((a, b) => urgencyOf(a) - urgencyOf(b));
}

function Badge({
  part: { conflicts, badge, details },
  sideOf,
}: { part: Part } & Pick<Choosing, 'sideOf'>): ReactNode {
  const open = conflicts.filter((conflict) => !sideOf(conflict)).length;
  if (open > 0) return <span className="badge danger">{t(words.conflictCount, { count: open })}</span>;
  if (conflicts.length > 0) return <span className="badge added">{t(words.settled)}</span>;
  const count = details.length;
  return (
    <span className={`badge ${badge ?? ''}`}>
      {!badge
        ? t(words.textCount, { count })
        : count > 0
          ? t(words.changeCount, { count })
          : t(reviewWords[badge])}
    </span>
  );
}

function Summary({ outcome, ...choosing }: { outcome: ModOutcome } & Choosing): ReactNode {
  const { name, present, conflicts, warnings } = outcome;
  const facts = [
    t(words.changeCount, { count: changeCountOf(outcome) }),
    present > 0 && t(words.presentCount, { count: present }),
    conflicts.length > 0 && t(words.conflictCount, { count: conflicts.length }),
  ];
  return (
    <>
      <div className="clash">
        <p className="wrap">
          <strong>{name}</strong> <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
        </p>
        {conflicts.length > 0 && (
          <Sides
            {...choosing}
            conflicts={conflicts}
            label={t(words.allOfMod, { name })}
            texts={sideTexts(conflicts, name)}
          />
        )}
      </div>
      {warnings.length > 0 && (
        <Warning>
          {t(stateWords.inFile, {
            path: firstFew(warnings.map(({ path }) => baseName(path))),
            text: t(words.displaced),
          })}
        </Warning>
      )}
    </>
  );
}

/** What the mods would change, and their conflicts. Nothing changes before Apply, which waits for a choice in each. */
export default function ModReview({ review }: { review: OpenModReview }): ReactNode {
  const { outcomes, documentId, answer, cancel } = review;
  const parts = useMemo(() => partsOf(outcomes), [outcomes]);
  const [answers, setAnswers] = useState<Record<string, Side>>({});
  const [shownKey, setShownKey] = useState<string>();
  const choosing: Choosing = {
    sideOf: ({ key, chosen }) => answers[key] ?? chosen,
    choose: (conflicts, side) =>
      setAnswers({ ...answers, ...Object.fromEntries(conflicts.map(({ key }) => [key, side])) }),
  };
  const shown = parts.find(({ key }) => key === shownKey) ?? parts.at(0);
  const open = outcomes.flatMap(({ conflicts }) =>
    conflicts.filter((conflict) => !choosing.sideOf(conflict)),
  ).length;
  return (
    <Modal
      wide
      title={t(words.title, { name: docOf(documentId)?.label ?? '' })}
      action={{
        label: t(reviewWords.apply),
        autoFocus: true,
        disabled: !answer || open > 0,
        run: () => answer!(answers),
      }}
      onClose={cancel}
    >
      {outcomes.map((outcome, index) => (
        <Summary key={index} outcome={outcome} {...choosing} />
      ))}
      {shown && (
        <div className="review-list" onKeyDown={moveAmongLines}>
          <VirtualList items={parts} label={t(reviewWords.files)}>
            {(part) => (
              <div className="review-line" data-shown={part === shown}>
                <button
                  type="button"
                  className="quiet"
                  tabIndex={part === shown ? 0 : -1}
                  aria-current={part === shown}
                  title={part.title}
                  onFocus={() => setShownKey(part.key)}
                  onClick={() => setShownKey(part.key)}
                >
                  <Badge part={part} sideOf={choosing.sideOf} />
                  <span className="clip clip-start">
                    <bdi dir="ltr">{part.title}</bdi>
                  </span>
                  {outcomes.length > 1 && <span className="clip muted review-source">{part.mod}</span>}
                </button>
              </div>
            )}
          </VirtualList>
        </div>
      )}
      {shown && shown.conflicts.length > 0 && (
        <Conflicts key={shown.key} conflicts={shown.conflicts} mod={shown.mod} {...choosing} />
      )}
      {shown && shown.details.length > 0 && (
        <div key={`details ${shown.key}`} className="mod-details">
          <VirtualList
            items={shown.details}
            label={t(words.changesIn, { name: shown.title })}
            rowHeight={24}
            isFocusable
          >
            {(texts) =>
              texts.map((text, index) => (
                <span key={index} className="clip" title={text}>
                  {text}
                </span>
              ))
            }
          </VirtualList>
        </div>
      )}
      <p className={open > 0 ? 'danger mod-status' : 'muted mod-status'} role="status">
        {t(open > 0 ? words.stillOpen : parts.length > 0 ? words.oneStep : words.nothingToDo, {
          count: open,
        })}
      </p>
    </Modal>
  );
}
