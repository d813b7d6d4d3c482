import { pack } from '../../../testing/bytes';

export const samples = {
  'units.slk': pack(
    'ID;PWXL\r\nB;X2;Y3\r\nC;X1;Y1;K"id"\r\nC;X2;K"tip"\r\nF;Y3;X1\r\nC;K7\r\nC;X2;K"a;;b;c"\r\nE\r\n',
  ),
};
