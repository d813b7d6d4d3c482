import { useState, type ComponentType, type ReactNode } from 'react';
import { CODE_PAGES, type Encoding } from '../../core/base/text';
import { t } from '../../i18n';
import { RefusedTyping } from './RefusedTyping';
import type { ViewerProps } from './viewer';

const ENCODINGS: Encoding[] = [...CODE_PAGES, 'utf-16le', 'utf-16be'];

export interface EncodedViewerProps extends ViewerProps {
  /** Undefined until the viewer has found one, so that an edit never makes it flip. */
  encoding?: Encoding;
  onEncoding(encoding: Encoding): void;
  /** For the bar. */
  encodingChoice: ReactNode;
}

/** Gives a viewer of text a choice of encoding, and a place for typing that was refused. */
export function withEncoding(Viewer: ComponentType<EncodedViewerProps>): ComponentType<ViewerProps> {
  return function EncodedViewer({ file, controls }: ViewerProps): ReactNode {
    const [encoding, setEncoding] = useState<Encoding>();
    const [discarded, setDiscarded] = useState(0);
    const choice = (
      <select
        aria-label={t('text.encoding')}
        value={encoding ?? ''}
        onChange={({ target }) => setEncoding(target.value as Encoding)}
      >
        {ENCODINGS.map((each) => (
          <option key={each} value={each}>
            {each.toUpperCase()}
          </option>
        ))}
      </select>
    );
    return (
      <>
        <Viewer
          key={discarded}
          file={file}
          encoding={encoding}
          onEncoding={setEncoding}
          controls={controls}
          encodingChoice={choice}
        />
        <RefusedTyping file={file} onDiscard={() => setDiscarded(discarded + 1)} />
      </>
    );
  };
}
