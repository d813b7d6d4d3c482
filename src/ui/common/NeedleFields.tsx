import type { ReactNode } from 'react';
import type { NeedleInput } from '../../core/operations/search/needles';
import { t } from '../../i18n';

interface Props {
  label: string;
  value: NeedleInput;
  autoFocus?: boolean;
  onChange(value: NeedleInput): void;
}

export function NeedleFields({ label, value, autoFocus, onChange }: Props): ReactNode {
  return (
    <>
      <input
        className="grow"
        size={8}
        aria-label={label}
        placeholder={label}
        autoFocus={autoFocus}
        required
        value={value.text}
        onChange={({ target }) => onChange({ ...value, text: target.value })}
      />
      <select
        aria-label={t('search.as')}
        value={value.as}
        onChange={({ target }) => onChange({ ...value, as: target.value as NeedleInput['as'] })}
      >
        <option value="text">{t('search.asText')}</option>
        <option value="hex">{t('search.asHex')}</option>
      </select>
    </>
  );
}
