import { lazy, Suspense, type ReactNode } from 'react';
import { useDialogs } from '../state/dialogs';
import { useDocuments } from '../state/documents';
import { useJobs } from '../state/jobs';
import { useLanguage } from '../state/settings';
import './base.css';
import './shell/shell.css';
import { DropHint } from './shell/DropHint';
import { Header } from './shell/Header';
import { Notices } from './shell/Notices';
import { StatusBar } from './shell/StatusBar';
import { useShortcuts } from './shell/useShortcuts';
import { Welcome } from './shell/Welcome';

const Workbench = lazy(() => import('./workbench/Workbench'));
const Dialogs = lazy(() => import('./dialogs/Dialogs'));

export function App(): ReactNode {
  // Rendering again from here is what makes every text follow a change of language.
  useLanguage();
  useShortcuts();
  const hasDocuments = useDocuments(({ documents }) => documents.length > 0);
  const hasDialog = useDialogs(({ dialog, question }) => Boolean(dialog ?? question));
  const busy = useJobs(({ jobs }) => jobs.length > 0);

  return (
    <>
      <Header />
      <main aria-busy={busy}>
        <Suspense fallback={<div className="fill" />}>{hasDocuments ? <Workbench /> : <Welcome />}</Suspense>
      </main>
      <Notices />
      <StatusBar />
      <DropHint />
      <Suspense>{hasDialog && <Dialogs />}</Suspense>
    </>
  );
}
