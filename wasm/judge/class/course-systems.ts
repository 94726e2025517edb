// How Moodle, Blackboard, Canvas and Gradescope name what a student hands in.
import { escapeName } from '../../api/escape.ts';
import { prefixOf } from '../program-files.ts';
import { isArchive } from './files.ts';
import type { Student, Submission } from './submissions.ts';

/** Of a student's files with the same `of`, those with the greatest `number` are the latest. */
interface Attempt {
  readonly of: string;
  readonly number: number;
  /** Files that all have this may as well be separate programs: "part-1.py" and "part-2.py". */
  readonly isDoubtful?: boolean;
}

/** What one part of a path tells. */
interface Label {
  readonly system: 'Moodle' | 'Blackboard' | 'Canvas' | 'Gradescope';
  readonly student: Student;
  /** The same for all of one student's files. */
  readonly key: string;
  /** The file's name, if the part holds that too. */
  readonly fileName?: string;
  /** What the student called it, if the system may have changed that. */
  readonly ownName?: string;
  readonly attempt?: Attempt;
  readonly role?: 'online text' | 'receipt';
  /** The file beside it that has the student's name, under `key`. */
  readonly roster?: string;
  /** Where the system looks for the student's feedback in a zip, part by part. */
  readonly feedbackPath?: readonly string[];
}

export interface Origin extends Omit<Label, 'fileName' | 'ownName'> {
  /** The folder that holds all the students' work, with its "/". */
  readonly top: string;
  /** The path up to the part that names the student. */
  readonly root: string;
  /** The path without what names the student. */
  readonly shortName: string;
  /** The path as the student had it. */
  readonly path: string;
}

export type Names = Partial<Pick<Student, 'name' | 'id'>>;

const MOODLE = /^(.+)_(\d+)_assignsubmission_(file|onlinetext)(?:_(.*))?$/;
const BLACKBOARD = /^(.+_([^_]+))_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;
/** Short numbers are not taken for ids, since "week_1_2_ada.py" is no name of Canvas's. */
const CANVAS =
  /^(?:(?<late>LATE_)?anon_(?<anonymous>[A-Za-z\d]+)|(?<name>[^_\s\p{Lu}]+)(?<alsoLate>_LATE|_late)?_(?<id>[1-9]\d+))_(?:(?<attachment>[1-9]\d{2,})_(?<file>.+)|(?<page>text|link)\.html)$/u;
const CANVAS_COPY_NUMBER = /-\d+(?=(\.[\w+]+)*$)/;
const GRADESCOPE = /^submission_(\d+)$/;

function moodle(part: string): Label | undefined {
  const [, name = '', id, plugin, fileName] = MOODLE.exec(part) ?? [];
  if (id === undefined) {
    return undefined;
  }
  const role = plugin === 'onlinetext' ? 'online text' : undefined;
  const key = `${name}_${id}`;
  const feedbackPath = [`${key}_assignsubmission_file`, 'feedback.txt'];
  return {
    system: 'Moodle',
    student: { name, id, isLate: false },
    key,
    fileName,
    role,
    feedbackPath,
  };
}

function blackboard(part: string): Label | undefined {
  const [, key, id = '', time = '', fileName] = BLACKBOARD.exec(part) ?? [];
  if (key === undefined) {
    return undefined;
  }
  return {
    system: 'Blackboard',
    student: { name: '', id, isLate: false },
    key,
    fileName,
    attempt: { of: '', number: Number(time.replaceAll('-', '')) },
    role: fileName === undefined ? 'receipt' : undefined,
  };
}

function canvas(part: string, isFolder: boolean): Label | undefined {
  const found = isFolder ? undefined : CANVAS.exec(part)?.groups;
  if (found === undefined) {
    return undefined;
  }
  const { name = '', anonymous = '', id = anonymous, attachment, file, page } = found;
  const student = { name, id, isLate: (found.late ?? found.alsoLate) !== undefined };
  const key = `${name}_${id}`;
  if (file === undefined) {
    const role = page === 'text' ? 'online text' : undefined;
    return { system: 'Canvas', student, key, fileName: `${page}.html`, role };
  }

  // A second "util.h" is renamed "util-1.h", but the program still includes "util.h".
  const ownName = file.replace(CANVAS_COPY_NUMBER, '');
  const attempt = { of: ownName, number: Number(attachment), isDoubtful: ownName !== file };
  const feedbackPath = name === '' ? undefined : [`${key}_${attachment}_feedback.txt`];
  return { system: 'Canvas', student, key, fileName: file, ownName, attempt, feedbackPath };
}

function gradescope(part: string, isFolder: boolean): Label | undefined {
  const [, id] = GRADESCOPE.exec(part) ?? [];
  if (id === undefined || !isFolder) {
    return undefined;
  }
  const student = { name: '', id, isLate: false };
  return { system: 'Gradescope', student, key: part, roster: 'submission_metadata.yml' };
}

/** Those whose names are least likely to come about by chance are first. */
const SYSTEMS = [moodle, blackboard, canvas, gradescope];

function originAt(parts: readonly string[], index: number, label: Label): Origin {
  const { fileName, ownName = fileName, ...rest } = label;
  const root = parts.slice(0, index + 1).join('/');
  const pathFrom = (start?: string): string =>
    [start, ...parts.slice(index + 1)].filter(Boolean).join('/');
  return {
    ...rest,
    top: prefixOf(root),
    root,
    shortName: pathFrom(fileName),
    path: pathFrom(ownName),
  };
}

/** Undefined if the path names no student. */
export function originOf(name: string): Origin | undefined {
  const parts = name.split('/');
  for (const system of SYSTEMS) {
    for (const [index, part] of parts.entries()) {
      const label = system(part, index < parts.length - 1 && !isArchive(part));
      if (label !== undefined) {
        return originAt(parts, index, label);
      }
    }
  }
  return undefined;
}

/** Beside its student's name, the path that the course system made up says nothing new. */
export function shortNameOf({ name, student }: Submission): string {
  const origin = student && originOf(name);
  return origin ? origin.shortName || 'no program' : name;
}

/** Blackboard's receipt starts with "Name: Student One (sone)". */
export function namesInReceipt(receipt: string): Names {
  const [, name, id] = /^[^:\n]+: (.+) \(([^()\n]+)\)\s*$/.exec(receipt.split('\n')[0] ?? '') ?? [];
  return name && id ? { name: escapeName(name), id: escapeName(id) } : {};
}

function fieldOf(mapping: unknown, key: string): unknown {
  return mapping instanceof Map ? mapping.get(key) : undefined;
}

function namesOfTeam(submitters: unknown): Names {
  const joined = (key: string): string | undefined => {
    const values = [submitters].flat().map((submitter) => fieldOf(submitter, key));
    const texts = values.filter((value) => typeof value === 'string' && value !== '');
    return escapeName(texts.join(', ')) || undefined;
  };
  return { name: joined(':name'), id: joined(':sid') };
}

/** Gradescope's names, by folder. Throws if the text is no YAML. */
export async function namesInRoster(roster: string): Promise<Map<string, Names>> {
  // Few classes need the parser, so the page loads it only now.
  const { parse } = await import('yaml');
  const options = { schema: 'failsafe', mapAsMap: true, logLevel: 'error' } as const;
  const submissions: unknown = parse(roster, options);

  const names = new Map<string, Names>();
  for (const [folder, submission] of submissions instanceof Map ? submissions : []) {
    names.set(String(folder), namesOfTeam(fieldOf(submission, ':submitters')));
  }
  return names;
}
