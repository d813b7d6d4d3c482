import { defineWords } from '../base/wording';

export const words = defineWords({
  checksumMismatch: [
    'Its {{checksum}} is {{found}}, but the archive records {{expected}}.',
    '它的 {{checksum}} 是 {{found}}，资源包记录的却是 {{expected}}。',
    '它的 {{checksum}} 是 {{found}}，資源包記錄的卻是 {{expected}}。',
  ],
});
