import { defineWords } from '../../base/wording';

export const words = defineWords({
  importAmbiguousFile: [
    'Files of this name lie in several folders ({{places}}). Import it inside its folder, or drop it on the right one.',
    '好几个文件夹里都有这个名字的文件（{{places}}）。请连同所在的文件夹一起导入，或直接拖到正确的文件夹上。',
    '好幾個資料夾裡都有這個名字的檔案（{{places}}）。請連同所在的資料夾一起匯入，或直接拖到正確的資料夾上。',
  ],
  importAmbiguousFolder: [
    'These files fit in several places ({{places}}). Import the folder above them, or drop them on the right one.',
    '这些文件在好几处都对得上（{{places}}）。请导入它们的上一级文件夹，或直接拖到正确的文件夹上。',
    '這些檔案在好幾處都對得上（{{places}}）。請匯入它們的上一級資料夾，或直接拖到正確的資料夾上。',
  ],
  zipMemberDamaged: [
    'It is damaged in the zip. Make the zip again, or import the folder instead.',
    '它在 zip 里已损坏。请重新压缩，或改为导入文件夹。',
    '它在 zip 裡已損壞。請重新壓縮，或改為匯入資料夾。',
  ],
});
