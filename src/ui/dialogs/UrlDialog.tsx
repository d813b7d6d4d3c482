import { useState, type ReactNode } from 'react';
import { t } from '../../i18n';
import { openUrl } from '../../state/links';
import { TextField } from '../common/fields';
import { Modal } from './Modal';

/** An address that fails is there to be corrected. */
let lastTyped = '';

function open(url: string): Promise<void> {
  lastTyped = url;
  return openUrl(url);
}

export function UrlDialog(): ReactNode {
  const [url, setUrl] = useState(lastTyped);
  return (
    <Modal title={t('open.url')} action={{ label: t('open.confirm'), run: () => open(url) }}>
      <TextField
        label={t('link.address')}
        hint={t('link.hint')}
        inputMode="url"
        placeholder="https://"
        required
        value={url}
        onChange={setUrl}
      />
    </Modal>
  );
}
