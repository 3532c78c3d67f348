import { type IDBPDatabase, openDB } from "idb";
import { type Copy, EMPTY_COPY, type HandCopy } from "./copy";

/** Keeps a device's copy in IndexedDB, a record a hand, so that a command costs one small write. */
export class CopyStore {
  private saved: Copy = EMPTY_COPY;

  private constructor(private readonly database: IDBPDatabase) {}

  /** `name` is the event, table and role, not the pass: a device that joins again keeps its commands. */
  static async open(name: string): Promise<[CopyStore, Copy]> {
    const database = await openDB(`evenhand/${name}`, 1, {
      upgrade(created) {
        created.createObjectStore("hands", { keyPath: ["session", "deal"] });
        created.createObjectStore("table");
      },
    });
    const store = new CopyStore(database);
    const hands: HandCopy[] = await database.getAll("hands");
    store.saved = { ...EMPTY_COPY, ...(await database.get("table", "state")), hands };
    return [store, store.saved];
  }

  /**
   * Settles once `copy` is on disk. The write starts at once, as IndexedDB keeps them in order, so that
   * it outlives a reload straight after a key press.
   */
  async save(copy: Copy): Promise<void> {
    const { hands, ...state } = copy;
    const before = this.saved.hands;
    this.saved = copy;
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
      this.saved = EMPTY_COPY;
      throw error;
    }
  }
}
