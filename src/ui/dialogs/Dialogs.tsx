import type { ComponentType, ReactNode } from 'react';
import { say } from '../../i18n';
import { useDialogs, type DialogName } from '../../state/dialogs';
import { useActiveDoc, type Doc } from '../../state/documents';
import { onDemand } from '../common/onDemand';
import { CompareDialog } from './CompareDialog';
import { ExtractDialog } from './ExtractDialog';
import { Modal } from './Modal';
import { NewArchiveDialog } from './NewArchiveDialog';
import { PastNoticesDialog } from './PastNoticesDialog';
import { MoveDialog, RenameDialog } from './PathDialogs';
import { SaveDialog } from './SaveDialog';
import { TryNameDialog } from './TryNameDialog';
import { UrlDialog } from './UrlDialog';

const ReviewDialog = onDemand(() => import('../review/ReviewDialog'));

const ModReview = onDemand(() => import('../mods/ModReview'));

const STANDALONE: Partial<Record<DialogName, ComponentType>> = {
  url: UrlDialog,
  newArchive: NewArchiveDialog,
  help: onDemand(() => import('../help/HelpDialog')),
  shortcuts: onDemand(() => import('../help/ShortcutsDialog')),
  collection: onDemand(() => import('./CollectionDialog')),
  choice: onDemand(() => import('./ChoiceDialog')),
  unclear: onDemand(() => import('./UnclearDialog')),
  pastNotices: PastNoticesDialog,
  finder: onDemand(() => import('../finder/Finder')),
};

const ABOUT_A_TAB: Partial<Record<DialogName, ComponentType<{ doc: Doc }>>> = {
  extract: ExtractDialog,
  verify: onDemand(() => import('./VerifyDialog')),
  save: SaveDialog,
  size: onDemand(() => import('../problems/SizeDialog')),
  changes: onDemand(() => import('../changes/ChangesDialog')),
  rename: RenameDialog,
  move: MoveDialog,
  tryName: TryNameDialog,
  compare: CompareDialog,
};

export default function Dialogs(): ReactNode {
  const { dialog, question, review } = useDialogs();
  const doc = useActiveDoc();
  if (question) {
    return (
      <Modal
        title={say(question.title)}
        action={{ label: say(question.confirm), run: () => question.answer(true) }}
        onClose={() => question.answer(false)}
      >
        {question.lines.map((line, index) => (
          <p key={index} className="wrap">
            {say(line)}
          </p>
        ))}
        {question.list && (
          <ul className="question-list wrap" tabIndex={0}>
            {question.list.map((line, index) => (
              <li key={index}>{say(line)}</li>
            ))}
          </ul>
        )}
        {question.instead && (
          <div className="row">
            <button
              type="button"
              onClick={() => {
                question.answer(false);
                void question.instead!.run();
              }}
            >
              {say(question.instead.label)}
            </button>
          </div>
        )}
      </Modal>
    );
  }
  if (review) return 'outcomes' in review ? <ModReview review={review} /> : <ReviewDialog review={review} />;
  const [Standalone, AboutATab] = dialog ? [STANDALONE[dialog], ABOUT_A_TAB[dialog]] : [];
  return Standalone ? <Standalone /> : AboutATab && doc && <AboutATab doc={doc} />;
}
