import { Archive, History, Link, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n';
import { formatMoment, formatSize } from '../../i18n/format';
import type { StoredChanges } from '../../platform/changeStore';
import type { RecentArchive } from '../../platform/recentStore';
import { forgetRecent, useRecent } from '../../state/recent';
import { reopenChanged, reopenRecent } from '../../state/reopening';
import { forgetChanges, useStoredChanges } from '../../state/restoring';
import { words as stateWords } from '../../state/words';
import { IconButton } from '../common/IconButton';
import { words } from './words';

function Entry(props: {
  icon: ReactNode;
  name: string;
  facts: (string | false)[];
  open(): unknown;
}): ReactNode {
  return (
    <button className="quiet grow" title={props.name} onClick={() => void props.open()}>
      {props.icon}
      <span className="clip">{props.name}</span>
      <span className="clip grow muted">{props.facts.filter(Boolean).join(' · ')}</span>
    </button>
  );
}

function ChangedEntry({ record, recent }: { record: StoredChanges; recent?: RecentArchive }): ReactNode {
  const { name, changed, unsaved, changedAt, reopening } = record;
  return (
    <li>
      <Entry
        icon={<History />}
        name={name}
        facts={[
          reopening !== undefined && 'zip' in reopening && reopening.zip,
          t('changes.count', { count: changed || unsaved }),
          t(unsaved > 0 ? words.notSaved : words.downloaded),
          formatMoment(changedAt),
        ]}
        open={() => reopenChanged(record, recent)}
      />
      <IconButton icon={X} label={t(words.forgetOne, { name })} onClick={() => void forgetChanges(record)} />
    </li>
  );
}

function RecentEntry({ archive }: { archive: RecentArchive }): ReactNode {
  const { name, size, url, copy, openedAt } = archive;
  return (
    <li>
      <Entry
        icon={url ? <Link /> : <Archive />}
        name={name}
        facts={[formatSize(size), formatMoment(openedAt), !url && !copy && t(words.pickAgain)]}
        open={() => reopenRecent(archive)}
      />
    </li>
  );
}

function Shelf(props: {
  title: string;
  forget: string;
  onForget(): unknown;
  children: ReactNode[];
}): ReactNode {
  if (props.children.length === 0) return null;
  return (
    <section aria-label={props.title}>
      <div className="row section-heading">
        <h3 className="grow">{props.title}</h3>
        <button className="link" onClick={() => void props.onForget()}>
          {props.forget}
        </button>
      </div>
      <ul>{props.children}</ul>
    </section>
  );
}

export default function EarlierWork(): ReactNode {
  const { archives } = useRecent();
  const { records } = useStoredChanges();
  const ownOf = (record: StoredChanges): RecentArchive | undefined =>
    archives.find(({ name, size }) => name === record.name && size === record.size);
  const recentOf = ({ reopening, ...record }: StoredChanges): RecentArchive | undefined =>
    reopening && 'zip' in reopening ? archives.find(({ name }) => name === reopening.zip) : ownOf(record);
  const listed = new Set(records.map(ownOf));
  return (
    <div className="earlier-work">
      <Shelf title={t(words.withChanges)} forget={t(stateWords.forgetAll)} onForget={() => forgetChanges()}>
        {records.map((record) => (
          <ChangedEntry key={record.recordId} record={record} recent={recentOf(record)} />
        ))}
      </Shelf>
      <Shelf title={t(words.recent)} forget={t(stateWords.forgetRecent)} onForget={forgetRecent}>
        {archives
          .filter((archive) => !listed.has(archive))
          .map((archive) => (
            <RecentEntry key={archive.url ?? archive.name} archive={archive} />
          ))}
      </Shelf>
    </div>
  );
}
