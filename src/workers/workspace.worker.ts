import { serve } from './rpc/serve';
import * as browsing from './workspace/browsing';
import * as editing from './workspace/editing';
import * as extracting from './workspace/extracting';
import * as naming from './workspace/naming';
import * as opening from './workspace/opening';
import * as previews from './workspace/previews';
import * as saving from './workspace/saving';
import * as searching from './workspace/searching';

const api = {
  ...opening,
  ...browsing,
  ...extracting,
  ...editing,
  ...saving,
  ...naming,
  ...searching,
  ...previews,
};
export type WorkspaceApi = typeof api;

serve(api);
