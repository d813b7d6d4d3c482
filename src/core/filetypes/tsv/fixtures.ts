import { pack } from '../../../testing/bytes';

export const samples = {
  'excel.txt': pack('Name\tLevel\r\n"Axe\t1\r\n\r\nBow\nCap\t3\textra\r'),
};
