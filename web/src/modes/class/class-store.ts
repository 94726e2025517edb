// The classes in this browser's IndexedDB. Each program is a record of its own, and a result is
// never written over, so two tabs can work on one class. All of these reject if storage refuses.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { DBSchema } from 'idb';
import { database } from '../../document/database.ts';
import type { ClassHeading, Progress, Review, StoredClass, StoredProgram } from './class-format.ts';

interface Schema extends DBSchema {
  classes: { key: string; value: ClassHeading };
  /** By the id of its class, and its place there. */
  programs: { key: [string, number]; value: StoredProgram };
}

const NOT_STORED = 'The class is not in storage.';

const changes = signal(0);

/** Grows whenever this page adds, renames or deletes a class. */
export const classChanges: ReadonlySignal<number> = changes;

const transact = database<Schema>('jumpboard', { classes: { keyPath: 'id' }, programs: {} });

function programsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

/** Newest first. */
export async function listClasses(): Promise<ClassHeading[]> {
  const headings = await transact((transaction) => transaction.objectStore('classes').getAll());
  return headings.sort((one, other) => other.createdAt - one.createdAt);
}

export function readClass(id: string): Promise<StoredClass | undefined> {
  return transact(async (transaction) => {
    const heading = await transaction.objectStore('classes').get(id);
    const programs = await transaction.objectStore('programs').getAll(programsOf(id));
    return heading && { ...heading, programs };
  });
}

export async function readAllClasses(): Promise<StoredClass[]> {
  const classes = await Promise.all((await listClasses()).map(({ id }) => readClass(id)));
  return classes.filter((stored) => stored !== undefined);
}

/** The later review wins, but a field that it never had erases nothing. */
function mergedReview(known?: Review, given?: Review): Review | undefined {
  if (given === undefined || (known?.savedAt ?? -1) >= (given.savedAt ?? 0)) {
    return known;
  }
  const { mark = known?.mark, comment = known?.comment, savedAt } = given;
  return { mark, comment, savedAt };
}

/** Gives `known` itself if it lacks nothing. */
function merged(known: StoredProgram | undefined, given: StoredProgram): StoredProgram {
  if (known === undefined) {
    return given;
  }
  const graded = given.result && !known.result ? given : known;
  const review = mergedReview(known.review, given.review);
  return review === graded.review ? graded : { ...graded, review };
}

/** Stores whatever of the class is not stored yet. Gives false if that is nothing. */
export async function mergeClass({ programs, ...heading }: StoredClass): Promise<boolean> {
  const hasAdded = await transact(async (transaction) => {
    const classes = transaction.objectStore('classes');
    if ((await classes.getKey(heading.id)) === undefined) {
      await classes.add(heading);
    }

    const store = transaction.objectStore('programs');
    const known = await store.getAll(programsOf(heading.id));
    const news = programs.flatMap((program, place) => {
      const fuller = merged(known[place], program);
      return fuller === known[place] ? [] : store.put(fuller, [heading.id, place]);
    });
    await Promise.all(news);
    return news.length > 0;
  });

  changes.value += 1;
  navigator.storage?.persist?.();
  return hasAdded;
}

function update(
  key: [id: string, place: number],
  change: (program: StoredProgram) => StoredProgram,
): Promise<void> {
  return transact(async (transaction) => {
    const store = transaction.objectStore('programs');
    const program = await store.get(key);
    if (program === undefined) {
      throw new Error(NOT_STORED);
    }
    await store.put(change(program), key);
  });
}

export function saveProgress(id: string, place: number, progress: Progress): Promise<void> {
  return update([id, place], (program) => (program.result ? program : { ...program, ...progress }));
}

/** A field that `change` leaves out stays, since another tab may have written it. */
export function saveReview(id: string, place: number, change: Review): Promise<void> {
  return update([id, place], (program) => ({
    ...program,
    review: { ...program.review, ...change },
  }));
}

export async function renameClass(id: string, name: string): Promise<void> {
  await transact(async (transaction) => {
    const classes = transaction.objectStore('classes');
    const heading = await classes.get(id);
    if (heading === undefined) {
      throw new Error(NOT_STORED);
    }
    await classes.put({ ...heading, name });
  });
  changes.value += 1;
}

export async function deleteClass(id: string): Promise<void> {
  await transact(async (transaction) => {
    await transaction.objectStore('classes').delete(id);
    await transaction.objectStore('programs').delete(programsOf(id));
  });
  changes.value += 1;
}
