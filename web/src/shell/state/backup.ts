// All saved work as one zip, and back. docs/links.md gives the format.
import { zipSync } from 'fflate';
import { LIMITS, MB, type TreeFile } from '../../../../wasm/judge/class/files.ts';
import { openZip } from '../../../../wasm/judge/class/zip.ts';
import { parseProblem, titleOf } from '../../../../wasm/judge/problems/own-problem.ts';
import { type Draft, Drafts, type Merged, newDraftId } from '../../document/drafts.ts';
import {
  isPuzzleId,
  MAX_INPUT_BYTES,
  PUZZLES,
  type PuzzleId,
  toBytes,
  toText,
} from '../../engine/api.ts';
import { addPackage, type PackageFile, type StoredPackage } from '../../modes/any/package-store.ts';
import { ANY, problemDrafts } from '../../modes/any/problem-drafts.ts';
import { parseClass, type StoredClass } from '../../modes/class/class-format.ts';
import { mergeClass } from '../../modes/class/class-store.ts';
import { MOST_GAMES } from '../../modes/play/saved-games.ts';
import { programDrafts } from '../../session/program.ts';
import { pluralised } from '../../wording.ts';
import { playedIn } from './saved-work.ts';
import type { Session } from './session.ts';

type Files = Record<string, Uint8Array>;

/** By path. A file that is damaged, or has a password, is null. */
type Unpacked = ReadonlyMap<string, Uint8Array | null>;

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
  /** Set for what Play keeps. */
  readonly puzzle?: PuzzleId;
  readonly noun: (typeof NOUNS)[number];
  readonly merge: () => MergeResult | Promise<MergeResult>;
}

const NOUNS = ['saved work', 'game', 'solved day', 'grade table', 'package'] as const;

/** Holds the details of each draft, by its path. The zip of an earlier release lacks it. */
const INDEX = 'index.json';
const GAMES = 'games.json';
const LONGEST_FILE_NAME = 60;

/** A zip that was unpacked and packed again may have a folder around it all. */
const WORK_PATH =
  /^(?<top>(?:.*\/)?)(?<puzzle>[^/]+)\/(?:programs\/\d[^/]*\.txt|classes\/\d[^/]*\.json|\d[^/]*\.in|games\.json)$/;
const CLASS_PATH = /\/classes\/\d[^/]*\.json$/;
const PROBLEM_PATH = /^(?<top>(?:.*\/)?)any\/(?:classes\/)?\d[^/]*\.json$/;
const PACKAGE_PATH = /(?:^|\/)any\/packages\/(?<id>[a-z\d]+)\/(?<name>[^/]+)\/(?<path>.*[^/])$/;
/** What else a backup holds, and what a system adds to a zip or a folder. */
const SIDE_PATH = /(^|\/)(\d[^/]*\.out|index\.json|\.[^/]*|Thumbs\.db|desktop\.ini|)$/;

const NOT_A_BACKUP = 'Choose a zip that “Download all saved work” made.';

/** Any system allows such a name. */
function fileNameOf(index: number, name: string): string {
  const words = name.replace(/\.in$/, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return [index + 1, ...words].join('-').slice(0, LONGEST_FILE_NAME);
}

/** All drafts and classes, numbered from the oldest, with the games and the packages. */
export function backUp(
  session: Session,
  classes: readonly StoredClass[] = [],
  packages: readonly StoredPackage[] = [],
): Uint8Array {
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
  const addClasses = (folder: string): void => {
    const graded = classes.filter(({ puzzle }) => puzzle.split('/')[0] === folder).toReversed();
    for (const [place, stored] of graded.entries()) {
      const path = `${folder}/classes/${fileNameOf(place, stored.name)}.json`;
      files[path] = toBytes(JSON.stringify(stored, null, 2));
    }
  };

  const problems = problemDrafts(session.store)
    .list()
    .map((draft) => ({ draft, problem: parseProblem(draft.input) }));
  addFolder(
    ANY,
    '.json',
    problems.map(({ draft, problem }) => ({
      ...draft,
      name: problem ? titleOf(problem) : draft.name,
    })),
  );
  addClasses(ANY);
  for (const { id, name, files: contents } of packages) {
    const isUsed = problems.some(({ problem }) => problem?.package === id);
    for (const file of isUsed ? contents : []) {
      files[`${ANY}/packages/${id}/${name}/${file.name}`] = file.bytes;
    }
  }

  for (const { id } of PUZZLES) {
    addFolder(id, '.in', session.savedWork(id));
    addFolder(`${id}/programs`, '.txt', session.savedPrograms(id));
    addClasses(id);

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

function merged(isAdded: Promise<boolean>): Promise<Merged> {
  return isAdded.then(
    (isNew) => (isNew ? 'added' : 'already there'),
    () => 'no room',
  );
}

async function mergeClassFile(json: string): Promise<MergeResult> {
  const stored = parseClass(json);
  return stored === undefined ? 'damaged' : merged(mergeClass(stored));
}

function damaged(noun: Item['noun']): Item {
  return { noun, merge: () => 'damaged' };
}

function packageItems(files: Unpacked): Item[] {
  const packages = new Map<string, StoredPackage & { files: PackageFile[] }>();
  const broken = new Set<string>();
  for (const [fullPath, bytes] of files) {
    const { id, name = '', path = '' } = PACKAGE_PATH.exec(fullPath)?.groups ?? {};
    if (id !== undefined && bytes === null) {
      broken.add(id);
    } else if (id !== undefined && bytes !== null) {
      const stored = packages.get(id) ?? { id, name, files: [] };
      stored.files.push({ name: path, bytes });
      packages.set(id, stored);
    }
  }
  const whole = [...packages.values()].filter(({ id }) => !broken.has(id));
  return [
    ...whole.map((stored): Item => ({ noun: 'package', merge: () => merged(addPackage(stored)) })),
    ...[...broken].map(() => damaged('package')),
  ];
}

/** The tab that a path holds work of, and any folder around the backup. */
function placeOf(path: string): { top: string; tab: PuzzleId | typeof ANY } | undefined {
  if (PACKAGE_PATH.test(path)) {
    return undefined;
  }
  const aroundProblem = PROBLEM_PATH.exec(path)?.groups?.top;
  if (aroundProblem !== undefined) {
    return { top: aroundProblem, tab: ANY };
  }
  const { top = '', puzzle = '' } = WORK_PATH.exec(path)?.groups ?? {};
  return isPuzzleId(puzzle) ? { top, tab: puzzle } : undefined;
}

async function filesIn(zip: File): Promise<TreeFile[]> {
  const entries = await openZip({ read: async () => new Uint8Array(await zip.arrayBuffer()) });
  return entries.filter(({ name }) => !name.endsWith('/'));
}

/** Throws if the zip as a whole is damaged. */
async function unpack(zip: File): Promise<Unpacked> {
  const files = new Map<string, Uint8Array | null>();
  for (const { name, size, read } of await filesIn(zip)) {
    if (size <= MAX_INPUT_BYTES || CLASS_PATH.test(name) || PACKAGE_PATH.test(name)) {
      files.set(name, await read().catch(() => null));
    }
  }
  return files;
}

/** Throws if a file that should be JSON is not. */
function itemsIn(session: Session, files: Unpacked, zippedAt: number): Item[] {
  const textAt = (path: string): string => toText(files.get(path) ?? new Uint8Array());
  const isLost = (path: string): boolean => files.get(path) === null;

  const items = [...files.keys()].flatMap((path): Item[] => {
    const place = placeOf(path);
    if (place === undefined) {
      return [];
    }
    const { top, tab } = place;
    if (tab !== ANY && path.endsWith(GAMES)) {
      return isLost(path) ? [damaged('game')] : playedItems(session, tab, JSON.parse(textAt(path)));
    }
    if (CLASS_PATH.test(path)) {
      return [{ noun: 'grade table', merge: () => mergeClassFile(textAt(path)) }];
    }

    const outputPath = path.replace(/\w+$/, 'out');
    if (isLost(path) || isLost(outputPath)) {
      return [damaged('saved work')];
    }

    const index = JSON.parse(textAt(top + INDEX) || '{}') as Record<string, Partial<Details>>;
    const draft = {
      id: newDraftId(),
      input: textAt(path),
      output: textAt(outputPath),
      ...detailsOf(path, index[path.slice(top.length)], zippedAt),
    };
    const { store } = session;
    const drafts = path.endsWith('.txt') ? programDrafts(tab, store) : new Drafts(tab, store);
    const isDamaged = tab === ANY && parseProblem(draft.input) === undefined;
    return [{ noun: 'saved work', merge: () => (isDamaged ? 'damaged' : drafts.merge(draft)) }];
  });
  return [...items, ...packageItems(files)];
}

/** A zip lists its names at its end, so a huge one need not be read to tell. */
async function namesAPackage(zip: File): Promise<boolean> {
  return (await zip.slice(-MB).text()).includes(`${ANY}/packages/`);
}

/** Goes by the names in a zip. A class may have a folder of inputs too, but it has more. */
export async function isBackup(file: File): Promise<boolean> {
  if (file.size > LIMITS.zipBytes && !(await namesAPackage(file))) {
    return false;
  }
  const files = await filesIn(file).catch(() => []);
  const paths = files.map(({ name }) => name);
  const work = paths.filter((path) => !SIDE_PATH.test(path) && !PACKAGE_PATH.test(path));
  return work.length > 0 && work.every(placeOf);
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
  const [known, refused, lost] = [those('already there'), those('no room'), those('damaged')];
  const limit = refused.some(({ noun }) => noun === 'game')
    ? `, or a problem has its ${MOST_GAMES} games`
    : '';

  return [
    `Added ${counted(those('added')) || 'nothing'}.`,
    known.length > 0 && `You had ${known.length} already.`,
    refused.length > 0 &&
      `${refused.length} could not be saved: storage is blocked or full${limit}.`,
    lost.length > 0 && `${counted(lost)} could not be read.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Adds a zip's work to what is saved here, and says how that went. */
export async function mergeBackup(session: Session, file: File): Promise<string> {
  let items: Item[];
  try {
    items = itemsIn(session, await unpack(file), file.lastModified);
  } catch {
    return `${file.name} is damaged, or is not a zip. ${NOT_A_BACKUP}`;
  }
  if (items.length === 0) {
    return `${file.name} holds no saved work. ${NOT_A_BACKUP}`;
  }

  const results = await Promise.all(
    items.map(async (item) => ({ ...item, result: await item.merge() })),
  );
  for (const puzzle of new Set(items.flatMap((item) => item.puzzle ?? []))) {
    session.workspace(puzzle).games.value?.catchUp();
  }
  return describeMerge(results);
}
