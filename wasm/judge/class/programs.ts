// Sorts one student's sources into programs. Each main file makes one, so none is chosen by a guess.
import { toBytes } from '../../api/bytes.ts';
import type { Language } from '../../api/types.ts';
import { baseNameOf, mainAmong, prefixOf } from '../program-files.ts';
import { inMegabytes, LIMITS } from './files.ts';
import { filesOf } from './layout.ts';
import { hasDeclarations, isScript, nearness, type Part, Parts } from './parts.ts';
import type { Collection, RejectedFile, Submission } from './submissions.ts';

/** More than this is a library or a term's work, and would swamp the table. */
const MOST_PROGRAMS = 20;
/** Visual Studio puts these in every project, so they tie no source to another. */
const PRECOMPILED = /^(pch|stdafx|targetver)\./i;

function familyOf(language?: Language): Language {
  return language === undefined || language === 'c++' ? 'c' : language;
}

/** Sources in which nothing starts a program still get a verdict, unless the start may be unreadable. */
function mainsOf(parts: Parts): Part[] {
  const mains = parts.mains();
  const sources = parts.all.filter(({ language }) => language !== undefined);
  const covered = [...mains, ...sources.filter(({ reason }) => reason !== undefined)];
  const families = new Set(covered.map(({ language }) => familyOf(language)));

  const rest = sources.filter(
    ({ language, path }) =>
      !families.has(familyOf(language)) && !PRECOMPILED.test(baseNameOf(path)),
  );
  const main = mainAmong(rest);
  return main === undefined ? mains : [...mains, main];
}

/** The sources to compile beside a main file, which need not name them. */
function linkedWith(main: Part, mains: readonly Part[], parts: Parts): Part[] {
  const rivals = mains.filter((other) => other !== main && other.language === main.language);
  const needsOthers =
    main.language === 'java' ||
    hasDeclarations(main) ||
    parts.usedBy(main).some(({ path }) => !PRECOMPILED.test(baseNameOf(path)));

  return parts.all.filter(
    (part) =>
      part.language === main.language &&
      // Any class of Java may have a main method, to try it out.
      (main.language === 'java' || !mains.includes(part)) &&
      (needsOthers || (rivals.length === 0 && part.reason === undefined)) &&
      rivals.every((rival) => nearness(part, rival) <= nearness(part, main)),
  );
}

/** The main file comes first. */
function partsOf(main: Part, mains: readonly Part[], parts: Parts): Part[] {
  const found = new Set([main, ...(isScript(main) ? [] : linkedWith(main, mains, parts))]);
  // The loop also visits what it adds.
  for (const part of found) {
    for (const used of parts.usedBy(part, main)) {
      found.add(used);
    }
  }
  return [...found];
}

/** A C source behind one of a C++ program's headers, or the other way round. */
function foreignPartOf(main: Part, own: readonly Part[], parts: Parts): Part | undefined {
  const stemOf = ({ path }: Part): string => path.replace(/\.[^./]*$/, '');
  const headers = own.filter(({ language }) => language === undefined).map(stemOf);
  const stems = headers.filter((stem) =>
    own.every((part) => !part.language || stemOf(part) !== stem),
  );
  return parts.all.find(
    (part) =>
      part.language !== undefined &&
      part.language !== main.language &&
      familyOf(part.language) === familyOf(main.language) &&
      stems.includes(stemOf(part)),
  );
}

function programOf(main: Part, own: readonly Part[], parts: Parts): Submission {
  const { name, language = 'c' } = main;
  const unreadable = own.find(({ reason }) => reason !== undefined);
  if (unreadable !== undefined) {
    return { name, reason: `Its file ${unreadable.path} cannot be read. ${unreadable.reason}` };
  }
  if (own.reduce((length, { text }) => length + text.length, 0) > LIMITS.sourceBytes) {
    return { name, reason: `Its files are larger than ${inMegabytes(LIMITS.sourceBytes)} in all.` };
  }

  const outside = own.find(({ path }) => !path.startsWith(prefixOf(main.path)));
  if (isScript(main) && outside !== undefined) {
    return { name, reason: `It imports ${outside.path}, which is outside its own folder.` };
  }

  const foreign = foreignPartOf(main, own, parts);
  if (foreign !== undefined) {
    return { name, reason: `It needs ${foreign.path}, but C and C++ cannot be built together.` };
  }

  const { source, others } = filesOf(main, own, parts);
  const files = [...others].map(([path, text]) => [path, toBytes(text)] as const);
  return {
    name,
    language,
    source,
    files: files.length > 0 ? Object.fromEntries(files) : undefined,
  };
}

/** `name` stands for all of the parts. */
export function programsAmong(all: readonly Part[], name: string): Collection {
  const parts = new Parts(all);
  const mains = mainsOf(parts);
  if (mains.length > MOST_PROGRAMS) {
    const reason = `It holds ${mains.length} programs, and at most ${MOST_PROGRAMS} are graded.`;
    return { submissions: [{ name, reason }], skipped: [] };
  }

  const submissions: Submission[] = [];
  const unused = new Set(all);
  for (const main of mains) {
    const own = partsOf(main, mains, parts);
    submissions.push(programOf(main, own, parts));
    for (const part of own) {
      unused.delete(part);
    }
  }

  const skipped: RejectedFile[] = [];
  for (const { name, language, reason } of unused) {
    if (language !== undefined && reason !== undefined) {
      submissions.push({ name, reason });
    } else {
      skipped.push({ name, reason: 'no program uses it' });
    }
  }
  return { submissions, skipped };
}
