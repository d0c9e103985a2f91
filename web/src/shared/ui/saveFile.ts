/** Hands the reader a file that the page has made or fetched. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
