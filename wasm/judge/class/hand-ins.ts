// Sorts a class's files by whose they are.
import { messageOf } from '../../api/basics.ts';
import { folderOf, prefixOf } from '../program-files.ts';
import {
  type Names,
  namesInReceipt,
  namesInRoster,
  type Origin,
  originOf,
} from './course-systems.ts';
import { MB } from './files.ts';
import type { Listed } from './listing.ts';
import type { SourceReader } from './sources.ts';
import type { RejectedFile, Student } from './submissions.ts';

export type OwnFile = Listed & Pick<Origin, 'path' | 'role'>;

/** Files that belong together: a student's latest, or a Visual Studio project. */
export interface HandIn {
  /** The path that stands for all of them. */
  readonly name: string;
  readonly student?: Student;
  readonly files: readonly OwnFile[];
}

export interface Sorted {
  readonly handIns: readonly HandIn[];
  readonly loose: readonly Listed[];
  readonly skipped: readonly RejectedFile[];
}

type StudentFile = Listed & Origin;
type Roster = Map<string, Names>;

/** It also holds the results of every test of every attempt. */
const MOST_ROSTER_BYTES = 20 * MB;
const PROJECT_FILE = /\.vcx?proj$/i;

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key) ?? [];
  group.push(item);
  groups.set(key, group);
}

function isEmpty(names: Names | Roster): boolean {
  return names instanceof Map ? names.size === 0 : names.name === undefined;
}

function latestOf(files: readonly StudentFile[]): StudentFile[] {
  const attempts = files.flatMap(({ attempt }) => attempt ?? []);
  const repeated = new Set(attempts.filter(({ isDoubtful }) => !isDoubtful).map(({ of }) => of));
  const latest = new Map<string, number>();
  for (const { of, number } of attempts.filter(({ of }) => repeated.has(of))) {
    latest.set(of, Math.max(number, latest.get(of) ?? 0));
  }
  return files.filter(({ attempt }) => !attempt || attempt.number >= (latest.get(attempt.of) ?? 0));
}

class Sorter {
  readonly handIns: HandIn[] = [];
  readonly skipped: RejectedFile[] = [];
  /** By the path of each roster that has been read. */
  readonly rosters = new Map<string, Roster>();

  constructor(
    private readonly others: readonly Listed[],
    private readonly reader: SourceReader,
  ) {}

  async addStudent(all: readonly StudentFile[]): Promise<void> {
    const files = latestOf(all);
    const kept = new Set(files);
    for (const { root } of all.filter((file) => !kept.has(file))) {
      this.skipped.push({ name: root, reason: 'an earlier attempt' });
    }

    const [first] = files;
    if (first !== undefined) {
      const receipt = files.find(({ role }) => role === 'receipt');
      const names = (await this.#read(receipt, namesInReceipt)) ?? (await this.#namesBeside(first));
      const { name = first.student.name, id = first.student.id } = names ?? {};
      const student = { name, id, isLate: files.some((file) => file.student.isLate) };
      const work = files.filter(({ role }) => role !== 'receipt');
      this.handIns.push({ name: first.root, student, files: work });
    }
  }

  /** Gives the files that are in no project. */
  addProjects(listed: readonly Listed[]): Listed[] {
    const projectFiles = listed.filter(({ name }) => PROJECT_FILE.test(name));
    const folders = projectFiles.map(({ name }) => prefixOf(name));
    const projects = new Map<string, OwnFile[]>();
    const loose: Listed[] = [];
    for (const each of listed) {
      const folder = folders.findLast((start) => each.name.startsWith(start));
      if (folder === undefined) {
        loose.push(each);
      } else {
        addTo(projects, folder, { ...each, path: each.name.slice(folder.length) });
      }
    }

    for (const [folder, files] of projects) {
      this.handIns.push({ name: folderOf(folder) || '.', files });
    }
    return loose;
  }

  async #namesBeside({ top, roster, key }: Origin): Promise<Names | undefined> {
    if (roster === undefined) {
      return undefined;
    }
    const path = top + roster;
    if (!this.rosters.has(path)) {
      const listed = this.others.find(({ name }) => name === path);
      this.rosters.set(path, (await this.#read(listed, namesInRoster)) ?? new Map());
    }
    return this.rosters.get(path)?.get(key);
  }

  /** Work is graded even if its student's name cannot be read. */
  async #read<Content extends Names | Roster>(
    listed: Listed | undefined,
    parse: (text: string) => Content | Promise<Content>,
  ): Promise<Content | undefined> {
    if (listed?.kind !== 'file') {
      return undefined;
    }
    try {
      const content = await parse(await this.reader.text(listed.file, MOST_ROSTER_BYTES));
      if (isEmpty(content)) {
        throw new Error('It is not laid out as the course system writes it.');
      }
      return content;
    } catch (error) {
      const [why] = messageOf(error).split(/:?\n/);
      this.skipped.push({ name: listed.name, reason: `its names cannot be read: ${why}` });
      return undefined;
    }
  }
}

export async function sortByOwner(all: readonly Listed[], reader: SourceReader): Promise<Sorted> {
  const students = new Map<string, StudentFile[]>();
  const others: Listed[] = [];
  for (const listed of all) {
    // macOS puts a hidden "._" file beside a student's, with the same name after it.
    const { kind, name } = listed;
    const origin = originOf(kind === 'made by a tool' ? prefixOf(name) : name);
    if (origin === undefined) {
      others.push(listed);
    } else {
      addTo(students, origin.top + origin.key, { ...origin, ...listed });
    }
  }

  const sorter = new Sorter(others, reader);
  for (const files of students.values()) {
    await sorter.addStudent(files);
  }
  const loose = sorter.addProjects(others.filter(({ name }) => !sorter.rosters.has(name)));
  return { handIns: sorter.handIns, loose, skipped: sorter.skipped };
}
