// The packages in this browser's IndexedDB, each as the files that it came as. A package is never
// changed, and its id comes from its content, so two tabs cannot disagree about one. All of these
// reject if storage refuses.
import type { DBSchema } from 'idb';
import { database } from '../../document/database.ts';

export interface PackageFile {
  /** With its folders. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface StoredPackage {
  readonly id: string;
  /** Of its folder or its zip. */
  readonly name: string;
  /** A zip is kept as one file. */
  readonly files: readonly PackageFile[];
}

interface Schema extends DBSchema {
  packages: { key: string; value: StoredPackage };
}

const transact = database<Schema>('jumpboard-packages', { packages: { keyPath: 'id' } });

/** Gives false if it was there already. */
export function addPackage(stored: StoredPackage): Promise<boolean> {
  return transact(async (transaction) => {
    const store = transaction.objectStore('packages');
    const isNew = (await store.getKey(stored.id)) === undefined;
    if (isNew) {
      await store.add(stored);
    }
    return isNew;
  });
}

export function readPackage(id: string): Promise<StoredPackage | undefined> {
  return transact((transaction) => transaction.objectStore('packages').get(id));
}

export function readAllPackages(): Promise<StoredPackage[]> {
  return transact((transaction) => transaction.objectStore('packages').getAll());
}

export function deletePackages(isUnused: (id: string) => boolean): Promise<void> {
  return transact(async (transaction) => {
    const store = transaction.objectStore('packages');
    const ids = await store.getAllKeys();
    await Promise.all(ids.filter(isUnused).map((id) => store.delete(id)));
  });
}
