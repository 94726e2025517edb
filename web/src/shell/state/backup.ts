// All saved work as one zip, and back. docs/links.md gives the format.
import { unzipSync, zipSync } from 'fflate';
import { LIMITS } from '../../../../wasm/judge/class/files.ts';
import { type Draft, Drafts, type Merged, newDraftId } from '../../document/drafts.ts';
import {
  isPuzzleId,
  MAX_INPUT_BYTES,
  PUZZLES,
  type PuzzleId,
  toBytes,
  toText,
} from '../../engine/api.ts';
import { parseClass, type StoredClass } from '../../modes/class/class-format.ts';
import { mergeClass } from '../../modes/class/class-store.ts';
import { MOST_GAMES } from '../../modes/play/saved-games.ts';
import { programDrafts } from '../../session/program.ts';
import { pluralised } from '../../wording.ts';
import { playedIn } from './saved-work.ts';
import type { Session } from './session.ts';

type Files = Record<string, Uint8Array>;

/** What a draft has beside its texts. */
type Details = Pick<Draft, 'name' | 'savedAt' | 'pins' | 'together'>;

/** What a puzzle's games.json holds. */
interface Played {
  readonly games: Readonly<Record<string, unknown>>;
  readonly days: readonly number[];
}

type MergeResult = Merged | 'damaged';

/** One thing in a zip, with the way to put it into storage. */
interface Item {
  readonly puzzle: PuzzleId;
  readonly noun: (typeof NOUNS)[number];
  readonly merge: () => MergeResult | Promise<MergeResult>;
}

const NOUNS = ['saved work', 'game', 'solved day', 'grade table'] as const;

/** Holds the details of each draft, by its path. The zip of an earlier release lacks it. */
const INDEX = 'index.json';
const GAMES = 'games.json';
const LONGEST_FILE_NAME = 60;

/** A zip that was unpacked and packed again may have a folder around it all. */
const WORK_PATH =
  /^(?<top>(?:.*\/)?)(?<puzzle>[^/]+)\/(?:programs\/\d[^/]*\.txt|classes\/\d[^/]*\.json|\d[^/]*\.in|games\.json)$/;
const CLASS_PATH = /\/classes\/\d[^/]*\.json$/;
/** What else a backup holds, and what a system adds to a zip or a folder. */
const SIDE_PATH = /(^|\/)(\d[^/]*\.out|index\.json|\.[^/]*|Thumbs\.db|desktop\.ini|)$/;

const NOT_A_BACKUP = 'Choose a zip that “Download all saved work” made.';

/** Any system allows such a name. */
function fileNameOf(index: number, name: string): string {
  const words = name.replace(/\.in$/, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return [index + 1, ...words].join('-').slice(0, LONGEST_FILE_NAME);
}

/** Every puzzle's drafts and classes, numbered from the oldest, and its games. */
export function backUp(session: Session, classes: readonly StoredClass[] = []): Uint8Array {
  const files: Files = {};
  const index: Record<string, Details> = {};
  const addFolder = (folder: string, extension: string, drafts: Draft[]): void => {
    for (const [place, draft] of drafts.toReversed().entries()) {
      const { name, input, output, pins, together, savedAt } = draft;
      const stem = `${folder}/${fileNameOf(place, name)}`;
      files[stem + extension] = toBytes(input);
      index[stem + extension] = { name, savedAt, pins, together };
      if (output !== '') {
        files[`${stem}.out`] = toBytes(output);
      }
    }
  };

  for (const { id } of PUZZLES) {
    addFolder(id, '.in', session.savedWork(id));
    addFolder(`${id}/programs`, '.txt', session.savedPrograms(id));

    const graded = classes.filter(({ puzzle }) => puzzle === id).toReversed();
    for (const [place, stored] of graded.entries()) {
      const path = `${id}/classes/${fileNameOf(place, stored.name)}.json`;
      files[path] = toBytes(JSON.stringify(stored, null, 2));
    }

    const { games, days } = playedIn(session, id);
    const played: Played = { games: Object.fromEntries(games.begun), days: days.list() };
    if (games.begun.length + played.days.length > 0) {
      files[`${id}/${GAMES}`] = toBytes(JSON.stringify(played, null, 2));
    }
  }
  return zipSync({ ...files, [INDEX]: toBytes(JSON.stringify(index, null, 2)) });
}

/** Without an entry in the index, a draft has its file's name, and its number keeps the order. */
function detailsOf(path: string, entry: Partial<Details> | undefined, zippedAt: number): Details {
  const [number, ...words] = path.replace(/^.*\/|\.\w+$/g, '').split('-');
  const { name, savedAt, pins, together } = entry ?? {};
  return {
    name: typeof name === 'string' ? name : words.join(' ') || 'Earlier work',
    savedAt: typeof savedAt === 'number' ? savedAt : zippedAt + (Number(number) || 0),
    pins: typeof pins === 'string' ? pins : undefined,
    together: together === true || undefined,
  };
}

function playedItems(session: Session, puzzle: PuzzleId, played: Played): Item[] {
  const { games, days } = playedIn(session, puzzle);
  return [
    ...Object.entries(played.games).map(
      ([id, game]): Item => ({ puzzle, noun: 'game', merge: () => games.merge(id, game) }),
    ),
    ...played.days
      .filter(Number.isSafeInteger)
      .map((day): Item => ({ puzzle, noun: 'solved day', merge: () => days.add(day) })),
  ];
}

async function mergeClassFile(json: string): Promise<MergeResult> {
  const stored = parseClass(json);
  if (stored === undefined) {
    return 'damaged';
  }
  try {
    return (await mergeClass(stored)) ? 'added' : 'already there';
  } catch {
    return 'no room';
  }
}

/** Throws if the zip is damaged. */
function itemsIn(session: Session, zip: Uint8Array, zippedAt: number): Item[] {
  const files = unzipSync(zip, {
    filter: ({ name, originalSize }) => originalSize <= MAX_INPUT_BYTES || CLASS_PATH.test(name),
  });
  const textAt = (path: string): string => toText(files[path] ?? new Uint8Array());

  return Object.keys(files).flatMap((path): Item[] => {
    const { top = '', puzzle } = WORK_PATH.exec(path)?.groups ?? {};
    if (puzzle === undefined || !isPuzzleId(puzzle)) {
      return [];
    }
    if (path.endsWith(GAMES)) {
      return playedItems(session, puzzle, JSON.parse(textAt(path)));
    }
    if (CLASS_PATH.test(path)) {
      return [{ puzzle, noun: 'grade table', merge: () => mergeClassFile(textAt(path)) }];
    }

    const index = JSON.parse(textAt(top + INDEX) || '{}') as Record<string, Partial<Details>>;
    const draft = {
      id: newDraftId(),
      input: textAt(path),
      output: textAt(path.replace(/\w+$/, 'out')),
      ...detailsOf(path, index[path.slice(top.length)], zippedAt),
    };
    const { store } = session;
    const drafts = path.endsWith('.in') ? new Drafts(puzzle, store) : programDrafts(puzzle, store);
    return [{ puzzle, noun: 'saved work', merge: () => drafts.merge(draft) }];
  });
}

/** Goes by the names in a zip. A class may have a folder of inputs too, but it has more. */
export async function isBackup(file: File): Promise<boolean> {
  if (file.size > LIMITS.zipBytes) {
    return false;
  }
  const paths: string[] = [];
  const noteName = ({ name }: { name: string }): boolean => {
    paths.push(name);
    return false;
  };
  try {
    unzipSync(new Uint8Array(await file.arrayBuffer()), { filter: noteName });
  } catch {
    return false;
  }

  const puzzles = paths
    .filter((path) => !SIDE_PATH.test(path))
    .map((path) => WORK_PATH.exec(path)?.groups?.puzzle ?? '');
  return puzzles.length > 0 && puzzles.every(isPuzzleId);
}

/** Such as "2 games and 1 solved day". */
function counted(items: readonly Item[]): string {
  const counts = NOUNS.flatMap((noun) => {
    const count = items.filter((item) => item.noun === noun).length;
    return count > 0 ? pluralised(count, noun) : [];
  });
  return new Intl.ListFormat('en').format(counts);
}

function describeMerge(results: ReadonlyArray<Item & { result: MergeResult }>): string {
  const those = (wanted: string): Item[] => results.filter(({ result }) => result === wanted);
  const [known, refused, damaged] = [those('already there'), those('no room'), those('damaged')];
  const limit = refused.some(({ noun }) => noun === 'game')
    ? `, or a problem has its ${MOST_GAMES} games`
    : '';

  return [
    `Added ${counted(those('added')) || 'nothing'}.`,
    known.length > 0 && `You had ${known.length} already.`,
    refused.length > 0 &&
      `${refused.length} could not be saved: storage is blocked or full${limit}.`,
    damaged.length > 0 && `${counted(damaged)} could not be read.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Adds a zip's work to what is saved here, and says how that went. */
export async function mergeBackup(session: Session, file: File): Promise<string> {
  let items: Item[];
  try {
    items = itemsIn(session, new Uint8Array(await file.arrayBuffer()), file.lastModified);
  } catch {
    return `${file.name} is damaged, or is not a zip. ${NOT_A_BACKUP}`;
  }
  if (items.length === 0) {
    return `${file.name} holds no saved work. ${NOT_A_BACKUP}`;
  }

  const results = await Promise.all(
    items.map(async (item) => ({ ...item, result: await item.merge() })),
  );
  const played = items.filter(({ noun }) => noun === 'game' || noun === 'solved day');
  for (const puzzle of new Set(played.map((item) => item.puzzle))) {
    session.workspace(puzzle).games.value?.catchUp();
  }
  return describeMerge(results);
}
