// The one search of every list and picker. `evenhand_rules.search` is the same for lists that a service searches.

// Letters that Unicode does not split into a plain letter and an accent.
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ə: "e",
  ς: "σ",
};

/** Spaces and punctuation go, except that two numbers stay apart: table 1, seat 2 is not 12. */
function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[\s\p{P}ʻʼ`]+/gu, " ")
    .replace(/(\d) (?=\d)| /g, (_, digit?: string) => (digit ? `${digit} ` : ""))
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Whether `text` holds every word typed, whatever the case, accents, spacing and punctuation. */
export function matches(text: string, typed: string): boolean {
  const searched = folded(text);
  return typed.split(/\s+/).every((word) => searched.includes(folded(word)));
}
