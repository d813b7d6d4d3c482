import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { pickFiles } from '../../platform/pickedFiles';
import { trueArchives } from '../../state/batches/members';
import { verifyAgainst } from '../../state/batches/verifying';
import type { Doc } from '../../state/documents';
import { SelectField } from '../common/fields';
import { Modal } from './Modal';
import { words } from './words';

export default function VerifyDialog({ doc }: { doc: Doc }): ReactNode {
  const [isAll, setAll] = useState(false);
  const [isFolder, setFolder] = useState(true);
  const scopes: [boolean, string][] = [
    [false, doc.label],
    [true, t('extract.scope.everyArchive')],
  ];
  const sources: [boolean, string][] = [
    [true, t('extract.target.folder')],
    [false, t(words.zipOrManifest)],
  ];
  const run = async (): Promise<void> =>
    verifyAgainst(isAll ? trueArchives() : [doc], await pickFiles({ webkitdirectory: isFolder }));
  return (
    <Modal title={t(words.verifyTitle)} action={{ label: t(words.pickIt), run }}>
      <p>{t(words.verifyHint)}</p>
      {trueArchives().length > 1 && (
        <SelectField label={t('extract.scope')} options={scopes} value={isAll} onChange={setAll} />
      )}
      <SelectField label={t(words.against)} options={sources} value={isFolder} onChange={setFolder} />
    </Modal>
  );
}
