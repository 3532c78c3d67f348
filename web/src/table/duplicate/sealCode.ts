// What a device can tell about a seal's code by itself. Only the server can test the check at its end.

/** "malformed": no code has that length, even with one slip. "elsewhere": it names another deck. */
export type SealDoubt = "malformed" | "elsewhere";

const CHECK_LENGTH = 6;
const WHOLE_CODE = /^(\d+)[A-Z]-(S?)(\d+)-(\d+)-[0-9A-Z]{6}$/;

export function doubtAbout(
  typed: string,
  due: { session: number; table: number; deal: number },
): SealDoubt | undefined {
  // A Chinese keyboard types full-width letters and digits.
  const parts =
    typed
      .normalize("NFKC")
      .toUpperCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const [whole, session, spare, holder, deal] = WHOLE_CODE.exec(parts.join("-")) ?? [];
  if (whole) {
    const isDue =
      Number(session) === due.session && Number(deal) === due.deal && (spare || Number(holder) === due.table);
    return isDue ? undefined : "elsewhere";
  }
  const { length } = parts.join("");
  const isCheck = Math.abs(length - CHECK_LENGTH) <= 1;
  const isWhole = length >= "1A11".length + CHECK_LENGTH - 1;
  return !typed || isCheck || isWhole ? undefined : "malformed";
}
