import { buildMpq, mapPrefix } from '../../containers/mpq/fixtures';
import { samples as scripts } from '../../filetypes/script/fixtures';
import { w3i } from '../../filetypes/w3i/fixtures';
import { samples as objects } from '../../filetypes/w3objects/fixtures';

/** A small map with a text of each kind. `files` add to its files or replace them. */
export function warcraftMap(files = {}, fixture = {}) {
  const all = {
    'war3map.w3i': w3i(25),
    'war3map.wts':
      'STRING 1\r\n{\r\nIsle\r\n}\r\nSTRING 2\r\n{\r\n=Any %d\r\n}\r\nSTRING 3\r\n{\r\nGuard\r\n}\r\n',
    'war3map.w3u': objects['units.w3u'],
    'war3map.j': scripts['triggers.j'],
    ...files,
  };
  const listed = Object.entries(all).map(([name, data]) => ({ name, data, codec: 'zlib' }));
  return buildMpq({ files: listed, prefix: mapPrefix('Isle'), ...fixture });
}
