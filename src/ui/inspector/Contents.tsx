import { ImageDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FileKind } from '../../core/contracts/fileType';
import { kindCounts } from '../../core/operations/info/kindCounts';
import { t } from '../../i18n';
import { reveal, setFilter } from '../../state/browsing';
import type { Doc } from '../../state/documents';
import { extract } from '../../state/extracting';
import { useJobs } from '../../state/jobs';
import { backToFiles, choosePane, showGallery } from '../../state/panes';
import { callWorkspace } from '../../state/workspace';
import { KIND_ICONS } from '../browser/FileIcon';
import { useAsync } from '../common/useAsync';
import { Thumbnail } from '../previews/gallery/Thumbnail';
import { useMissingPalette } from '../previews/gallery/useMissingPalette';
import { words } from './words';
import '../previews/previews.css';

const IN_GALLERY: FileKind[] = ['picture', 'sprite', 'model'];

function browse(doc: Doc, kind: FileKind): void {
  const gallery = IN_GALLERY.includes(kind);
  if (!gallery) backToFiles(doc.id);
  else showGallery(doc.id);
  void setFilter(doc, { text: '', kind, status: undefined });
}

/** What the archive holds, by kind. Each count and each thumbnail is a way in. */
export default function Contents({ doc }: { doc: Doc }): ReactNode {
  const { id, revision } = doc;
  const { value } = useAsync((signal) => callWorkspace('contents', { id }, { signal }), [id, revision]);
  const [missingPalette, onPicture] = useMissingPalette();
  const kinds = Object.keys(value?.counts ?? {}) as FileKind[];
  // The thumbnails wait for a job that the user started before they were due.
  const isWorking = useJobs(({ jobs }) => jobs.some(({ background }) => !background));
  const [isDue, setIsDue] = useState(false);
  if (value && !isWorking && !isDue) setIsDue(true);
  if (!value || kinds.every((kind) => kind === 'other')) return null;

  const [hasPictures, hasSounds] = [
    kinds.includes('picture') || kinds.includes('sprite'),
    kinds.includes('sound'),
  ];
  const { samples } = value;
  return (
    <section className="stack contents" aria-label={t(words.contents)}>
      <div className="row">
        {kinds.map((kind) => {
          const Icon = KIND_ICONS[kind];
          return (
            <button key={kind} className="quiet" onClick={() => browse(doc, kind)}>
              <Icon />
              {t(kindCounts[kind], { count: value.counts[kind]! })}
            </button>
          );
        })}
        {(hasPictures || hasSounds) && (
          <button
            title={t(words.saveMediaHint)}
            onClick={() =>
              void extract(doc, {
                scope: { kinds: ['picture', 'sprite', 'sound'] },
                convertToPng: true,
                playable: true,
              })
            }
          >
            <ImageDown />
            {t(!hasSounds ? words.savePictures : hasPictures ? words.saveMedia : words.saveSounds)}
          </button>
        )}
      </div>
      {isDue && samples.length > 0 && (
        <div className="row">
          {samples.map((file) => (
            <Thumbnail
              key={file}
              documentId={id}
              fileId={file}
              onPicture={onPicture}
              onClick={() => void reveal(id, file).then(() => choosePane())}
            />
          ))}
        </div>
      )}
      {missingPalette}
    </section>
  );
}
