import { useState, type ReactNode } from 'react';
import { isFiltering } from '../../core/operations/browse/filter';
import { t } from '../../i18n';
import { canWriteFolders } from '../../platform/pickedFiles';
import { archiveDocs, type Doc } from '../../state/documents';
import { extract, type ExtractChoices } from '../../state/extracting';
import { CheckField, SelectField } from '../common/fields';
import { Modal } from './Modal';

type ScopeOption = [ExtractChoices['scope'], string];

function scopesOf(doc: Doc): ScopeOption[] {
  const scopes: (ScopeOption | false)[] = [
    doc.selection.size > 0 && [{ ids: [...doc.selection] }, t('extract.scope.selection')],
    isFiltering(doc.query.filter) && ['matches', t('extract.scope.matches')],
    ['all', t('extract.scope.all')],
    archiveDocs().length > 1 && ['everyArchive', t('extract.scope.everyArchive')],
  ];
  return scopes.filter((scope) => scope !== false);
}

export function ExtractDialog({ doc }: { doc: Doc }): ReactNode {
  const [scopes] = useState(() => scopesOf(doc));
  const [choices, setChoices] = useState<ExtractChoices>({ scope: scopes[0][0], toFolder: false });
  const bind = <Name extends keyof ExtractChoices>(
    name: Name,
  ): { value: ExtractChoices[Name]; onChange(value: ExtractChoices[Name]): void } => ({
    value: choices[name],
    onChange: (value) => setChoices({ ...choices, [name]: value }),
  });
  const targets: [boolean, string][] = [
    [false, t('extract.target.zip')],
    [true, t('extract.target.folder')],
  ];
  return (
    <Modal
      title={t('extract.title')}
      action={{ label: t('extract.title'), run: () => extract(doc, choices) }}
    >
      <SelectField label={t('extract.scope')} options={scopes} {...bind('scope')} />
      {canWriteFolders() && (
        <SelectField label={t('extract.target')} options={targets} {...bind('toFolder')} />
      )}
      {choices.toFolder && <CheckField label={t('extract.overwrite')} {...bind('overwrite')} />}
      <CheckField label={t('extract.toPng')} {...bind('convertToPng')} />
      <CheckField label={t('extract.lowerCase')} {...bind('lowerCase')} />
    </Modal>
  );
}
