import { pack } from '../../../testing/bytes';

export const samples = {
  'strings.wts': pack(
    '\xef\xbb\xbfSTRING 1\r\n// Name\r\n{\r\n|CFF00FF00Isle|R\r\n}\r\n\r\nSTRING 1\r\n{\r\nDecoy\r\n}\r\n',
  ),
};
