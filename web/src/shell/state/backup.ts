// All saved work as one zip, and back. docs/links.md gives the format.
import { unzipSync, zipSync } from 'fflate';
import { type Draft, Drafts, newDraftId } from '../../document/drafts.ts';
import { isPuzzleId, MAX_INPUT_BYTES, PUZZLES, toBytes, toText } from '../../engine/api.ts';
import { programDrafts } from '../../session/program.ts';
import { pluralised } from '../../wording.ts';
import type { Session } from './session.ts';

type Files = Record<string, Uint8Array>;

/** What a draft has beside its texts. */
type Details = Pick<Draft, 'name' | 'savedAt' | 'pins'>;

/** Holds the details of each draft, by its path. The zip of an earlier release lacks it. */
const INDEX = 'index.json';
const LONGEST_FILE_NAME = 60;

/** A zip that was unpacked and packed again may have a folder around it all. */
const WORK_PATH = /^(?<top>(?:.*\/)?)(?<puzzle>[^/]+)\/(?:programs\/\d[^/]*\.txt|\d[^/]*\.in)$/;

const NOT_A_BACKUP = 'Choose a zip that “Download all saved work” made.';

/** Any system allows such a name. */
function fileNameOf(index: number, name: string): string {
  const words = name.replace(/\.in$/, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  return [index + 1, ...words].join('-').slice(0, LONGEST_FILE_NAME);
}

/** Every puzzle's drafts, numbered from the oldest. */
export function backUp(session: Session): Uint8Array {
  const files: Files = {};
  const index: Record<string, Details> = {};
  const addFolder = (folder: string, extension: string, drafts: Draft[]): void => {
    for (const [place, { name, input, output, pins, savedAt }] of drafts.toReversed().entries()) {
      const stem = `${folder}/${fileNameOf(place, name)}`;
      files[stem + extension] = toBytes(input);
      index[stem + extension] = { name, savedAt, pins };
      if (output !== '') {
        files[`${stem}.out`] = toBytes(output);
      }
    }
  };

  for (const { id } of PUZZLES) {
    addFolder(id, '.in', session.savedWork(id));
    addFolder(`${id}/programs`, '.txt', session.savedPrograms(id));
  }
  return zipSync({ ...files, [INDEX]: toBytes(JSON.stringify(index, null, 2)) });
}

/** Without an entry in the index, a draft has its file's name, and its number keeps the order. */
function detailsOf(path: string, entry: Partial<Details> | undefined, zippedAt: number): Details {
  const [number, ...words] = path.replace(/^.*\/|\.\w+$/g, '').split('-');
  const { name, savedAt, pins } = entry ?? {};
  return {
    name: typeof name === 'string' ? name : words.join(' ') || 'Earlier work',
    savedAt: typeof savedAt === 'number' ? savedAt : zippedAt + (Number(number) || 0),
    pins: typeof pins === 'string' ? pins : undefined,
  };
}

/** Each draft in the zip, with the list where it belongs. Throws if the zip is damaged. */
function workIn(session: Session, zip: Uint8Array, zippedAt: number): Array<[Drafts, Draft]> {
  const files = unzipSync(zip, { filter: ({ originalSize }) => originalSize <= MAX_INPUT_BYTES });
  const textAt = (path: string): string => toText(files[path] ?? new Uint8Array());

  return Object.keys(files).flatMap((path): Array<[Drafts, Draft]> => {
    const { top = '', puzzle } = WORK_PATH.exec(path)?.groups ?? {};
    if (puzzle === undefined || !isPuzzleId(puzzle)) {
      return [];
    }
    const index = JSON.parse(textAt(top + INDEX) || '{}') as Record<string, Partial<Details>>;
    const draft = {
      id: newDraftId(),
      input: textAt(path),
      output: textAt(path.replace(/\w+$/, 'out')),
      ...detailsOf(path, index[path.slice(top.length)], zippedAt),
    };
    const { store } = session;
    return [
      [path.endsWith('.in') ? new Drafts(puzzle, store) : programDrafts(puzzle, store), draft],
    ];
  });
}

/** Adds a zip's work to what is saved here, and says how that went. */
export async function mergeBackup(session: Session, file: File): Promise<string> {
  let work: Array<[Drafts, Draft]>;
  try {
    work = workIn(session, new Uint8Array(await file.arrayBuffer()), file.lastModified);
  } catch {
    return `${file.name} is damaged, or is not a zip. ${NOT_A_BACKUP}`;
  }
  if (work.length === 0) {
    return `${file.name} holds no saved work. ${NOT_A_BACKUP}`;
  }

  const results = work.map(([drafts, draft]) => drafts.merge(draft));
  const count = (wanted: (typeof results)[number]): number =>
    results.filter((result) => result === wanted).length;
  const [known, refused] = [count('already there'), count('no room')];
  return [
    `Added ${pluralised(count('added'), 'saved work')}.`,
    ...(known > 0 ? [`You had ${known} already.`] : []),
    ...(refused > 0 ? [`${refused} could not be saved: storage is blocked or full.`] : []),
  ].join(' ');
}
