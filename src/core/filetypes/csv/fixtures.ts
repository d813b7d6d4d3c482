export const samples = {
  'pets.csv': new TextEncoder().encode(
    '\ufeff"pet_id","pet_Name","pet_Description"\r\n"01","小虎","说""你好"",\r\n然后跑开"\r\n# retired\r\n2,灰狼,\r\n',
  ),
};
