/** Text as a reader counts it, and as the server will keep it. */

/** A letter with its vowel marks is one, and so is a flag. */
export function characters(text: string): string[] {
  if (!Intl.Segmenter) return [...text]; // Firefox before 125.
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Persian spelling and emoji need the two joiners, and a flag such as Scotland's needs its tags. */
const INVISIBLE = /(🏴[\u{e0030}-\u{e007a}]{3,7}\u{e007f}|\u200c|\u200d|\s)|[\p{Cc}\p{Cf}\p{Cs}]/gu;
const NAME_BYTES = 256;

export const visible = (text: string): string =>
  text
    .replace(/\ufeff/g, "")
    .replace(INVISIBLE, "$1")
    .replace(/\s+/g, " ");

/** As much of the text as makes a name. A space at its end stays, since more may be typed. */
export function nameIn(text: string, most: number): string {
  const kept = characters(visible(text).trimStart()).slice(0, most);
  while (new Blob(kept).size > NAME_BYTES) kept.pop();
  return kept.join("");
}

/** For a field's `input` event. Its own `maxlength` would cut a flag in half. */
export function typedName(field: HTMLInputElement, most: number): string {
  const name = nameIn(field.value, most);
  if (name !== field.value) field.value = name;
  return name;
}
