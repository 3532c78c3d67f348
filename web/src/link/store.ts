import { type IDBPDatabase, openDB } from "idb";
import type { Store } from "./link";

/** A copy's `hands`, if it has any, are a record each, so that an entry costs one small write. */
export interface Storable {
  hands?: readonly { session: number; deal: number }[];
}

/** Keeps a device's copy in IndexedDB. Chromium writes localStorage late, and loses it when it is killed. */
export class CopyStore<Copy extends Storable> implements Store<Copy> {
  private constructor(
    private readonly database: IDBPDatabase,
    private savedHands: NonNullable<Storable["hands"]>,
  ) {}

  /** Every release has used this layout, and a tab of an earlier one may still have it open. */
  static async open<Copy extends Storable>(name: string, empty: Copy): Promise<[CopyStore<Copy>, Copy]> {
    const database = await openDB(`evenhand/${name}`, 1, {
      upgrade(created) {
        created.createObjectStore("hands", { keyPath: ["session", "deal"] });
        created.createObjectStore("table");
      },
    });
    const reading = database.transaction(["hands", "table"]);
    const [hands, state] = await Promise.all([
      reading.objectStore("hands").getAll(),
      reading.objectStore("table").get("state"),
    ]);
    return [new CopyStore(database, hands), { ...empty, ...state, hands }];
  }

  /**
   * Settles once `copy` is on disk. The write starts at once, as IndexedDB keeps them in order, so that
   * it outlives a reload straight after a key press.
   */
  async save({ hands = [], ...state }: Copy): Promise<void> {
    const before = this.savedHands;
    this.savedHands = hands;
    try {
      const transaction = this.database.transaction(["hands", "table"], "readwrite", { durability: "strict" });
      const records = transaction.objectStore("hands");
      const writes = [
        ...before.filter((hand) => !hands.includes(hand)).map((hand) => records.delete([hand.session, hand.deal])),
        ...hands.filter((hand) => !before.includes(hand)).map((hand) => records.put(hand)),
        transaction.objectStore("table").put(state, "state"),
      ];
      transaction.commit?.();
      await Promise.all([...writes, transaction.done]);
    } catch (error) {
      // The next write then takes every hand.
      this.savedHands = [];
      throw error;
    }
  }
}
