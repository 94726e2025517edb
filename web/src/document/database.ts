// The browser's IndexedDB, for what is too large for its localStorage.
import { type DBSchema, type IDBPTransaction, openDB, type StoreNames } from 'idb';

type Transaction<Schema extends DBSchema> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  'readwrite'
>;

/** Does some work in one transaction on all the stores. Rejects if storage refuses. */
type Transact<Schema extends DBSchema> = <Value>(
  work: (transaction: Transaction<Schema>) => Promise<Value>,
) => Promise<Value>;

/** No connection is left open, where it would hold up a later version's upgrade in another tab. */
export function database<Schema extends DBSchema>(
  name: string,
  stores: Record<StoreNames<Schema> & string, IDBObjectStoreParameters>,
): Transact<Schema> {
  const names = Object.keys(stores) as StoreNames<Schema>[];

  return async (work) => {
    const connection = await openDB<Schema>(name, 1, {
      upgrade(empty) {
        for (const store of names) {
          empty.createObjectStore(store, stores[store as keyof typeof stores]);
        }
      },
    });
    try {
      const transaction = connection.transaction(names, 'readwrite');
      const [value] = await Promise.all([work(transaction), transaction.done]);
      return value;
    } finally {
      connection.close();
    }
  };
}
