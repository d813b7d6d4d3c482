import { uniqueKey } from '../core/base/uniqueKey';
import { serve } from '../core/threads/serve';
import { lineToCaller } from './siblingWorkers';

// One script for both kinds of worker, so that the build holds what they share only once.
const loading = self.name === 'workspace' ? import('./workspaceApi') : import('./poolApi');
// A worker that cannot load its code must die, so that the next call starts another.
loading.catch(reportError);

// Locks exist on secure origins only. Elsewhere, only a death with an error event is noticed.
const lock = uniqueKey();
void navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock })));

serve(
  loading.then(({ api }) => api),
  lineToCaller(),
);
