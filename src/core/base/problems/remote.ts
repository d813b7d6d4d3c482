export const remoteProblems = {
  badUrl: 'This is not a web address. It must start with http:// or https://, and hold no password.',
  corsRefused:
    'The server does not let other sites read this file (CORS). Ask its owner to allow that, or download the file and open it here.',
  insecureUrl:
    'A page served over https cannot read from an http address. Download the file and open it here.',
  serverUnreachable: 'The server could not be reached. Check the address and your connection.',
  urlNotFound: 'The server has no file at this address (404).',
  httpStatus: 'The server refused the request with status {{status}}.',
  connectionDropped: 'The connection dropped before all the data had arrived. Try again.',
  remoteChanged: 'The file on the server changed while it was being read. Open it again.',
  wrongRange: 'The server sent another part of the file than the one asked for.',
  downloadTooLarge:
    'This server cannot send parts of a file, and the whole is past the download limit of {{limit}} bytes. Download it and open it here.',
} as const;
