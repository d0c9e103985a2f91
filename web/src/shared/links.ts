/** Our own links as they come out of a chat: with the sentence's punctuation, or invisible marks. */

const ID = /^\/(t|pad|review|groups|tournaments)\/([0-9a-f]{20,24})/i;
const IN_TEXT =
  /\/(?:(?:t|pad|review|groups|tournaments)\/[0-9a-f]{20}|groups\/join\S*#|lobby\S*#pair-|me\S*#)\S*/i;

/** The address that was meant. Every address of ours is plain ASCII. */
export function tidyAddress({ pathname, search, hash }: URL | Location): string {
  // Browsers escape whatever else a sentence adds.
  const visible = (part: string) => part.replace(/%E2%8[01]%(8[B-F]|A[0-9A-F])/gi, "");
  const path = visible(pathname);
  const meant = ID.exec(path)?.[0].toLowerCase() ?? /^(\/[\w-]+)*/.exec(path)?.[0];
  const query = /^\?[\w=&-]+/.exec(visible(search))?.[0] ?? "";
  return (meant || "/") + query + (/^#[\w-]+/.exec(visible(hash))?.[0] ?? "");
}

/** The address of a link of ours in some pasted text, whichever name it gives the server. */
export function addressIn(text: string): string | null {
  const found = IN_TEXT.exec(text.replace(/\p{Cf}/gu, ""))?.[0];
  return found ? tidyAddress(new URL(found, "http://localhost")) : null;
}
