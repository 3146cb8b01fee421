// Where Python finds the files that a visitor has opened.

/** Return the folder of one upload. Each has its own, so that the file can keep its name. */
export function uploadFolder(number: number): string {
  return `/tmp/uploads/${number}/`;
}

/** Make a message name each upload as the visitor knows it. */
export function withoutUploadFolders(message: string): string {
  return message.replaceAll(/\/tmp\/uploads\/\d+\//g, "");
}
