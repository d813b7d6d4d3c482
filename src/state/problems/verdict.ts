// What a save says of its findings: the question before it, and the one sentence after it.
import type { Problem } from '../../core/base/problems';
import type { Finding } from '../../core/contracts/rules';
import type { SaveOptions } from '../../core/contracts/saveTypes';
import { inBrief, sentenceOf } from '../../core/operations/rules/findings';
import type { DocumentId } from '../../core/workspace/editedArchive';
import type { SaveReport } from '../../core/workspace/saving';
import { message, type Message } from '../../i18n';
import { formatSize } from '../../i18n/format';
import { ask } from '../dialogs';
import { activate, docOf } from '../documents';
import { extract } from '../extracting';
import type { Notice } from '../notices';
import { words as stateWords } from '../words';
import { placeOf, useProblems } from './problems';
import { words } from './words';

const MOST_LINES = 8;

function linesOf(findings: Finding[]): (Message | Problem)[] {
  const lines = findings
    .slice(0, MOST_LINES)
    .map((finding) =>
      finding.at
        ? message(stateWords.inFile, { path: placeOf(finding), text: sentenceOf(finding) })
        : sentenceOf(finding),
    );
  const count = findings.length - lines.length;
  return count > 0 ? [...lines, message(words.andMore, { count })] : lines;
}

export const notesOf = (findings: Finding[]): (Message | Problem)[] =>
  linesOf(findings.filter(({ level }) => level === 'note'));

const isProblem = ({ level }: Finding): boolean => level === 'error' || level === 'warning';

/** The files that the game would take loose, as a zip, or else the way to the findings. */
function offerFor(id: DocumentId, findings: Finding[], oldErrors = 0): Notice['action'] {
  const paths = [...new Set(findings.flatMap(({ looseFiles = [] }) => looseFiles))];
  if (paths.length > 0)
    return {
      label: message(stateWords.downloadLoose),
      run: () => docOf(id) && extract(docOf(id)!, { scope: { paths } }),
    };
  const hasNew = findings.some((finding) => finding.at && isProblem(finding));
  function run(): void {
    activate(id);
    useProblems.setState({ isOpen: true, showsOldOf: hasNew ? undefined : id });
  }
  return hasNew || oldErrors > 0 ? { label: message(words.showProblems), run } : undefined;
}

/** Names the tab, where a file's name alone would not say which is meant. */
function whichOf(id: DocumentId, always = false): Message[] {
  const { name, label = name } = docOf(id) ?? {};
  return label && (always || label !== name) ? [message(words.ofTab, { name: label })] : [];
}

/** Only what would stop the game or lose the edit is asked about first. */
export function confirmSave(
  id: DocumentId,
  findings: Finding[],
  isOneOfMany = false,
): boolean | Promise<boolean> {
  const errors = findings.filter(({ level }) => level === 'error');
  if (errors.length === 0) return true;
  return ask({
    title: message('save.warningTitle'),
    lines: [
      ...whichOf(id, isOneOfMany),
      ...linesOf(errors),
      ...linesOf(findings.filter(({ looseFiles }) => looseFiles)),
    ],
    confirm: message('save.anyway'),
    instead: offerFor(id, findings),
  });
}

type Saved = NonNullable<SaveReport['saved']>;

/** What was found of the archive, and apart from that what was found in the mod. */
export function verdictOf(
  findings: Finding[],
  { checked, isDamaged, hasChanges, oldErrors }: Saved,
): Message {
  const count = findings.filter(isProblem).length;
  const isPartial = findings.some(({ level }) => level === 'notChecked');
  const [isBad, first] = [count + oldErrors > 0, message(isDamaged ? words.stillDamaged : words.sound)];
  const second = isBad
    ? message(count > 0 ? words.newProblems : words.oldErrors, { count: count || oldErrors })
    : message(isPartial ? words.nothingWrongSoFar : words.nothingWrong);
  // Loose files are no archive.
  if (checked.entries === 0 && hasChanges) return second;
  return hasChanges || isBad
    ? message(isBad === isDamaged ? words.and : words.but, { first, second })
    : first;
}

export function savedNotice(
  id: DocumentId,
  { fileName: name, findings }: SaveReport,
  saved: Saved,
  { shrink }: Partial<SaveOptions>,
): Omit<Notice, 'id' | 'time'> {
  const { checked, hasChanges, oldErrors } = saved;
  const [plain, spared] = [formatSize(saved.size), saved.formerSize - saved.size];
  const size = shrink
    ? message(spared > 0 ? words.smaller : words.noSmaller, {
        size: plain,
        spared: formatSize(Math.abs(spared)),
      })
    : plain;
  const action = offerFor(id, findings, oldErrors);
  return {
    tone: action || saved.isDamaged || findings.some(isProblem) ? 'warning' : 'success',
    title: message(words.handedOver, { name, size, verdict: verdictOf(findings, saved) }),
    // These say how to use the file, or what it has lost, which is not to be folded away.
    lines: [...whichOf(id), ...notesOf(findings)],
    details: [
      ...linesOf(findings.filter(isProblem)),
      ...(checked.entries > 0
        ? [message(words.reopened, { count: checked.entries, decoded: checked.decoded })]
        : []),
      ...(hasChanges ? [message(words.changesChecked)] : []),
      ...linesOf(inBrief(findings).filter(({ level }) => level === 'notChecked')),
      message(words.checkDownloads),
    ],
    action,
  };
}
