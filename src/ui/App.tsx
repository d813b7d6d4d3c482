import { useEffect, type ReactNode } from 'react';
import { abandonDialog, useDialogs } from '../state/dialogs';
import { useDocuments } from '../state/documents';
import { loadArrivals } from '../state/intake';
import { useJobs } from '../state/jobs';
import { useLanguage } from '../state/settings';
import { startWorkspace } from '../state/workspace';
import { OnFailure } from './common/Guard';
import { onDemand } from './common/onDemand';
import { useShortcuts } from './common/useShortcuts';
import { DropHint } from './shell/DropHint';
import { DocumentTabs, Header } from './shell/Header';
import { Notices } from './shell/Notices';
import { StatusBar } from './shell/StatusBar';
import { pageShortcuts } from './shell/commands';
import { useFirstTouch } from './shell/useFirstTouch';
import { Welcome } from './welcome/Welcome';
import './base.css';
import './shell/shell.css';

const Workbench = onDemand(() => import('./workbench/Workbench'));
const WaitingMods = onDemand(() => import('./mods/WaitingMods'));
const Dialogs = onDemand(() => import('./dialogs/Dialogs'));

/** Loads what an archive will need while the user is still choosing one. A failure shows when the part is used. */
function warmUp(): void {
  for (const part of [Workbench, DocumentTabs]) part.preload().catch(() => undefined);
  loadArrivals().catch(() => undefined);
  startWorkspace();
}

export function App(): ReactNode {
  // Rendering again from here is what makes every text follow a change of language.
  useLanguage();
  useShortcuts(pageShortcuts);
  const showsDocument = useDocuments(({ activeId }) => activeId !== undefined);
  const hasDialog = useDialogs(({ dialog, question, review }) => Boolean(dialog ?? question ?? review));
  // A job that waits for the user is not running.
  const waiting = useDialogs(({ review }) => (review?.answer ? 1 : 0));
  const waitingMods = useDialogs((state) => state.waitingMods);
  const busy = useJobs(({ jobs }) => jobs.length > waiting);
  useFirstTouch(warmUp);
  useEffect(() => {
    if (busy) warmUp();
  }, [busy]);

  return (
    <>
      <Header />
      {waitingMods && <WaitingMods mods={waitingMods} />}
      <main aria-busy={busy}>{showsDocument ? <Workbench /> : <Welcome />}</main>
      <Notices />
      <StatusBar />
      <DropHint />
      <OnFailure value={abandonDialog}>{hasDialog && <Dialogs />}</OnFailure>
    </>
  );
}
