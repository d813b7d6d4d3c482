import type { ReactNode } from 'react';
import type { MapPlayer } from '../../../core/contracts/mapInfo';
import { say, t } from '../../../i18n';
import type { Doc } from '../../../state/documents';
import { callWorkspace } from '../../../state/workspace';
import { useAsync } from '../../common/useAsync';
import { Facts } from '../../inspector/Facts';
import { Canvas } from '../Canvas';
import '../previews.css';
import { words as races } from './words';

function describePlayer({ slot, name, controller, race }: MapPlayer): string {
  const traits = [t(`map.${controller}`), race && t(races[race])].filter(Boolean).join(t('app.comma'));
  return `${name || t('map.player', { slot })} (${traits})`;
}

export default function MapCard({ doc: { id, revision, nameEncoding } }: { doc: Doc }): ReactNode {
  const { value: map, problem } = useAsync(
    (signal) => callWorkspace('mapInfo', { id, encoding: nameEncoding }, { signal }),
    [id, revision, nameEncoding],
  );
  if (problem) return <p className="muted">{t('map.unreadable', { reason: say(problem) })}</p>;
  if (!map) return null;
  const { title, author, description, suggestedPlayers, size, players, minimap } = map;
  return (
    <section className="map-card" aria-label={t('map.label')}>
      {minimap && <Canvas image={minimap} className="minimap" role="img" aria-label={t('map.minimap')} />}
      <div className="stack">
        {title && <h3 className="wrap">{title}</h3>}
        {description && <p className="map-description wrap">{description}</p>}
        <Facts
          rows={[
            [t('map.author'), author],
            [t('map.size'), size && `${size.width} × ${size.height}`],
            [t('map.suggested'), suggestedPlayers],
            [
              t('map.players'),
              players.length > 0 &&
                players.map((player, index) => <div key={index}>{describePlayer(player)}</div>),
            ],
          ]}
        />
        {map.problems.map((each, index) => (
          <p key={index} className="muted">
            {say(each)}
          </p>
        ))}
      </div>
    </section>
  );
}
