import { defineWords } from '../../base/wording';

export const words = defineWords({
  weakValid: [
    '{{name}} is unchanged since it got its weak signature. Anyone can make one, so it does not say who did.',
    '{{name}} 自加上弱签名后没有被改动。任何人都能生成弱签名，因此无法得知是谁签的。',
    '{{name}} 自加上弱簽章後沒有被更動。任何人都能產生弱簽章，因此無法得知是誰簽的。',
  ],
  weakMismatch: [
    '{{name}} has changed since it got its weak signature.',
    '{{name}} 在加上弱签名之后被改动过。',
    '{{name}} 在加上弱簽章之後被更動過。',
  ],
  strongValid: [
    '{{name}} is unchanged since it got its strong signature, with the {{key}} key.',
    '{{name}} 自用 {{key}} 密钥加上强签名后没有被改动。',
    '{{name}} 自以 {{key}} 金鑰加上強簽章後沒有被更動。',
  ],
  strongMismatch: [
    '{{name}} has a strong signature, made with the {{key}} key, that does not fit. The file has been changed or only renamed; the signature cannot tell which.',
    '{{name}} 带有用 {{key}} 密钥生成的强签名，但与文件不符。文件可能被改动过，也可能只是改了名，签名无法区分这两种情况。',
    '{{name}} 帶有以 {{key}} 金鑰產生的強簽章，但與檔案不符。檔案可能被更動過，也可能只是改了名，簽章無法區分這兩種情況。',
  ],
  signatureUnknown: [
    'A signature of {{name}} is damaged or was made with a key that is not known here, so it proves nothing.',
    '{{name}} 的一个签名已损坏，或是用未知的密钥生成的，因此不能证明什么。',
    '{{name}} 的一個簽章已損壞，或是以未知的金鑰產生的，因此無法證明什麼。',
  ],
});
