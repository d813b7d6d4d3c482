import { ImageDown, LayoutGrid } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Sprite } from '../../../core/contracts/views/sprite';
import { MAX_PICTURE_PIXELS } from '../../../core/filetypes/shared/limits';
import { isTiled, renderFrame } from '../../../core/filetypes/shared/sprites/render';
import { tellingFrameIndex } from '../../../core/filetypes/shared/sprites/sprite';
import { t } from '../../../i18n';
import { useDocuments } from '../../../state/documents';
import { paletteChoices, paletteInUse, usePalettes } from '../../../state/palettes';
import { loadPicture, savePng } from '../../../state/previews';
import { decodeView } from '../../../state/readers';
import { IconButton } from '../../common/IconButton';
import { ProblemNote } from '../../common/ProblemNote';
import { useAsync } from '../../common/useAsync';
import { HexFallback } from '../HexFallback';
import type { ViewerProps } from '../viewer';
import { Viewport } from '../Viewport';
import { FrameControls, type FramePlace } from './FrameControls';
import { PaletteMenu } from './PaletteMenu';

function Frames({
  file,
  sprite,
  spriteWidth,
}: ViewerProps & { sprite: Sprite; spriteWidth?: number }): ReactNode {
  const { type, path } = file;
  const [place, setPlace] = useState<FramePlace>(() => ({
    direction: 0,
    index: tellingFrameIndex(sprite.directions[0]),
  }));
  const [asSheet, setAsSheet] = useState(isTiled(sprite));
  const { supplied, chosen } = usePalettes();
  const archives = useDocuments(({ documents }) =>
    documents.map(({ id, revision }) => `${id}:${revision}`).join(),
  );
  const { value: choices } = useAsync(() => paletteChoices(type, path), [supplied, archives]);
  const inUse = useAsync(
    async () => choices && ((await paletteInUse(type, choices)) ?? null),
    [choices, chosen],
  );
  const palette = inUse.value?.palette;
  const options = { spriteWidth, palettes: { [type]: palette } };

  const sheet = useAsync(
    async (signal) => (asSheet ? loadPicture(file, options, signal) : undefined),
    [asSheet, palette, sprite],
  );
  const frame = sprite.directions[place.direction][place.index];
  const drawn = useMemo(() => {
    const { bounds } = sprite;
    return renderFrame(
      frame,
      palette,
      bounds.width * bounds.height <= MAX_PICTURE_PIXELS ? bounds : undefined,
    );
  }, [frame, palette, sprite]);
  const image = asSheet ? sheet.value?.bitmap : drawn;
  const size = asSheet ? image : frame;
  const problem = inUse.problem ?? sheet.problem;
  const hasFrames = sprite.directions.flat().length > 1;

  return (
    <>
      <div className="bar">
        <PaletteMenu type={type} choices={choices ?? []} inUse={inUse.value?.key} />
        <span className="grow" />
        {hasFrames && (
          <IconButton
            icon={LayoutGrid}
            label={t('sprite.sheet')}
            aria-pressed={asSheet}
            onClick={() => setAsSheet(!asSheet)}
          />
        )}
        <button onClick={() => void savePng(file, { ...options, frame: place })}>
          <ImageDown />
          {t('sprite.saveFrame')}
        </button>
        {hasFrames && <button onClick={() => void savePng(file, options)}>{t('sprite.saveSheet')}</button>}
      </div>
      {!asSheet && <FrameControls sprite={sprite} place={place} setPlace={setPlace} />}
      {problem && <ProblemNote problem={problem} />}
      {inUse.value === null && !chosen[type] && <p className="bar muted">{t('palette.missing')}</p>}
      {image && (inUse.value !== undefined || problem) && (
        <Viewport
          key={String(asSheet)}
          image={image}
          caption={`${sprite.format} · ${size!.width} × ${size!.height}`}
        />
      )}
    </>
  );
}

export default function SpriteViewer({ file }: ViewerProps): ReactNode {
  const [typedWidth, setTypedWidth] = useState('');
  const width = typedWidth === '' ? undefined : Number(typedWidth);
  const { value: sprite, problem } = useAsync(
    (signal) => decodeView(file, 'sprite', signal, { spriteWidth: width }),
    [width],
  );
  if (problem && width === undefined) return <HexFallback file={file} problem={problem} />;
  return (
    <>
      {(sprite?.lacksWidth || width !== undefined) && (
        <label className="bar">
          {t('sprite.width')}
          <input
            type="number"
            className="sprite-width"
            min={1}
            placeholder={String(sprite?.directions[0][0].width ?? '')}
            value={typedWidth}
            onChange={({ target }) => setTypedWidth(target.value)}
          />
          <span className="muted">{t('sprite.widthHint')}</span>
        </label>
      )}
      {problem && <ProblemNote problem={problem} />}
      {sprite && !problem && <Frames file={file} sprite={sprite} spriteWidth={width} />}
    </>
  );
}
