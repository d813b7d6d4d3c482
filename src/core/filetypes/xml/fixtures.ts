export const samples = {
  'window.xml': new TextEncoder().encode(
    '<?xml version="1.0" ?>\n<UI>\n<!-- <Button Tips="旧" /> -->\n<Button Name="Ok"X="1" Image="确定.tga" Tips="确定 &amp; 关闭" />\n<Label Name="Note"> 你好 </Label>\n</UI>',
  ),
};
