import type { ReactNode } from 'react';
import type { Model } from '../../../core/contracts/views/model';
import { currentLanguage, t } from '../../../i18n';
import { Facts } from '../../inspector/Facts';
import { words } from './words';

const listOf = (items: string[]): string =>
  new Intl.ListFormat(currentLanguage(), { style: 'narrow' }).format(items);

export function ModelCaption({
  model: { format, counts, animations, notDrawn },
}: {
  model: Model;
}): ReactNode {
  const parts = [
    format,
    t(words.vertices, { count: counts.vertices }),
    t(words.triangles, { count: counts.triangles }),
    t(words.bones, { count: counts.bones }),
    t(words.animations, { count: animations.length }),
  ];
  return (
    <p className="bar viewer-foot muted model-caption">
      <span>{parts.join(' · ')}</span>
      {notDrawn.length > 0 && (
        <span>{t(words.notDrawn, { list: listOf(notDrawn.map((what) => t(what))) })}</span>
      )}
    </p>
  );
}

/** For where there is no picture. */
export function ModelFacts({ model: { animations, textures } }: { model: Model }): ReactNode {
  const paths = [...new Set(textures.flatMap(({ path }) => path || []))];
  return (
    <div className="page" tabIndex={0}>
      <Facts
        rows={[
          [t(words.animationList), listOf(animations.map(({ name }) => name))],
          [t(words.textureList), paths.length > 0 && paths.map((path) => <div key={path}>{path}</div>)],
        ]}
      />
    </div>
  );
}
