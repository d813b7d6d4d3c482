import { useState, type ReactNode } from 'react';
import { MiB } from '../../../core/base/bytes';
import { FILE_TYPES, fileTypeOf } from '../../../core/filetypes/registry';
import type { FileDescription } from '../../../core/workspace/describing';
import type { FileLink } from '../../../core/workspace/searching';
import { say, t } from '../../../i18n';
import { reveal } from '../../../state/browsing';
import { docOf, useRevisionOfAll } from '../../../state/documents';
import { callWorkspace } from '../../../state/workspace';
import { useAsync } from '../../common/useAsync';
import { ExtractWithFiles } from './ExtractWithFiles';
import { words } from './words';
import './related.css';

/** More than this is read through only when the user asks. */
const AUTO_SEARCH_BYTES = 64 * MiB;

interface Props {
  file: FileDescription;
}

function Links({ links, file }: Props & { links: FileLink[] }): ReactNode {
  return (
    <ul className="file-links">
      {links.map(({ path, at }, index) => (
        <li key={index}>
          {at ? (
            <button className="link" onClick={() => void reveal(at.id, at.file)}>
              {path}
            </button>
          ) : (
            path
          )}{' '}
          {at?.id !== file.documentId && (
            <span className="muted">
              {at ? t(words.inArchive, { name: docOf(at.id)?.label ?? '' }) : t(words.notFound)}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

function NeededFiles({ file }: Props): ReactNode {
  const { value, problem } = useAsync(
    (signal) => callWorkspace('filesNeeded', { id: file.documentId, file: file.id }, { signal }),
    [useRevisionOfAll()],
  );
  const trouble = problem ?? value?.unreadable[0]?.problem;
  return (
    <section className="stack" aria-label={t(words.needs)}>
      <h3>{t(words.needs)}</h3>
      {trouble ? (
        <p className="danger">{say(trouble)}</p>
      ) : (
        value &&
        (value.links.length > 0 ? (
          <Links file={file} links={value.links} />
        ) : (
          <p className="muted">{t(words.needsNone)}</p>
        ))
      )}
      <p>
        <ExtractWithFiles file={file} />
      </p>
    </section>
  );
}

function UsingFiles({ file }: Props): ReactNode {
  const [mostBytes, setMostBytes] = useState(AUTO_SEARCH_BYTES);
  const { value, problem, loading } = useAsync(
    (signal) => callWorkspace('filesUsing', { id: file.documentId, file: file.id, mostBytes }, { signal }),
    [mostBytes, useRevisionOfAll()],
  );
  // Most archives have no file that names others.
  if (!problem && !value?.searched) return null;
  return (
    <section className="stack" aria-label={t(words.usedBy)} aria-busy={loading}>
      <h3>{t(words.usedBy)}</h3>
      {problem && <p className="danger">{say(problem)}</p>}
      {value?.isPutOff && (
        <p>
          <button disabled={loading} onClick={() => setMostBytes(Infinity)}>
            {t(loading ? words.searching : words.search, { count: value.searched })}
          </button>
        </p>
      )}
      {value &&
        !value.isPutOff &&
        (value.links.length > 0 ? (
          <Links file={file} links={value.links} />
        ) : (
          <p className="muted">{t(words.usedByNone)}</p>
        ))}
      {value && value.unreadable.length > 0 && (
        <p className="muted">{t(words.unreadable, { count: value.unreadable.length })}</p>
      )}
    </section>
  );
}

/** The files that this one names, and those that name it. */
export default function RelatedFiles({ file }: Props): ReactNode {
  const type = fileTypeOf(file.type, file.path);
  if (!type || file.problem) return null;
  return (
    <>
      {type.refersTo && <NeededFiles file={file} />}
      {FILE_TYPES.some(({ refersTo }) => refersTo?.includes(type.kind)) && <UsingFiles file={file} />}
    </>
  );
}
