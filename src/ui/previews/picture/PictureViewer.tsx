import { FileOutput, ImageDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Overlay } from '../../../core/contracts/views/picture';
import { PICTURE_FORMATS } from '../../../core/operations/convert/newFormats';
import { t } from '../../../i18n';
import { saveInFormat } from '../../../state/converting';
import { loadPicture, savePng } from '../../../state/previews';
import { Menu } from '../../common/Menu';
import { ProblemNote } from '../../common/ProblemNote';
import { CheckField } from '../../common/fields';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import { Viewport } from '../Viewport';
import { words } from './words';
import type { ViewerProps } from '../viewer';
import { formatName } from '../../common/formatName';

interface Props {
  overlay: Overlay;
  isOn: boolean;
  onSwitch(isOn: boolean): void;
}

function OverlayControls({ overlay: { name, legend }, isOn, onSwitch }: Props): ReactNode {
  return (
    <>
      <CheckField label={t(name)} value={isOn} onChange={onSwitch} />
      {isOn &&
        legend.map(({ label, color }, index) => (
          <span key={index} className="legend muted">
            <span style={{ background: `rgb(${color.join()})` }} />
            {t(label)}
          </span>
        ))}
    </>
  );
}

export default function PictureViewer({ file }: ViewerProps): ReactNode {
  const [mipLevel, setMipLevel] = useState(0);
  const [hasOverlay, setHasOverlay] = useState(true);
  const [ignoresAlpha, setIgnoresAlpha] = useState<boolean>();
  const [mipCount, setMipCount] = useState(1);
  const { value: picture, problem } = useAsync(
    async (signal) => {
      const loaded = await loadPicture(file, { mipLevel, hasOverlay, ignoresAlpha }, signal);
      setMipCount(loaded.mipCount);
      return loaded;
    },
    [mipLevel, hasOverlay, ignoresAlpha],
  );
  if (problem && mipLevel === 0) return <HexFallback file={file} problem={problem} />;
  const shownProblem = problem ?? picture?.warning;
  return (
    <>
      <div className="bar">
        {mipCount > 1 && (
          <label className="row">
            {t('picture.mipLevel')}
            <select value={mipLevel} onChange={({ target }) => setMipLevel(target.selectedIndex)}>
              {Array.from({ length: mipCount }, (_, level) => (
                <option key={level}>{level}</option>
              ))}
            </select>
          </label>
        )}
        {picture?.ignoresAlpha !== undefined && (
          <CheckField
            label={t(words.ignoreAlpha)}
            value={ignoresAlpha ?? picture.ignoresAlpha}
            onChange={setIgnoresAlpha}
          />
        )}
        {picture?.overlay && (
          <OverlayControls overlay={picture.overlay} isOn={hasOverlay} onSwitch={setHasOverlay} />
        )}
        <span className="grow" />
        <Menu
          label={t(words.saveAs)}
          icon={<FileOutput />}
          groups={[
            PICTURE_FORMATS.map(({ id, title }) => ({
              label: formatName(title),
              run: () => saveInFormat(file, id),
            })),
          ]}
        />
        <button disabled={!picture} onClick={() => void savePng(file, { mipLevel, hasOverlay })}>
          <ImageDown />
          {t('picture.savePng')}
        </button>
      </div>
      {shownProblem && <ProblemNote problem={shownProblem} />}
      {picture && (
        <Viewport
          image={picture.bitmap}
          caption={`${formatName(picture.format)} · ${picture.width} × ${picture.height}`}
        />
      )}
    </>
  );
}
