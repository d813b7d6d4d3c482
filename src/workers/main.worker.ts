import { serve } from './rpc/serve';

// One script for both kinds of worker, so that the build holds what they share only once.
const loading = self.name === 'workspace' ? import('./workspaceApi') : import('./poolApi');

serve(loading.then(({ api }) => api));
