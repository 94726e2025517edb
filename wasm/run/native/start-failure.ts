// Why the user's program did not start. The system says "no such file" for several different faults.
import { existsSync, statSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { readStart, reasonOf } from './files.ts';

const FIRST_LINE_BYTES = 256;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function isBareName(program: string): boolean {
  return basename(program) === program;
}

/** What follows a script's "#!", with any carriage return. */
function interpreterOf(program: string): string | undefined {
  if (isBareName(program) || !isFile(program)) {
    return undefined;
  }
  try {
    return /^#! *([^\n]*)/.exec(readStart(program, FIRST_LINE_BYTES).toString())?.[1];
  } catch {
    return undefined;
  }
}

/** "#!/usr/bin/env python3" and a carriage return does start, so this is asked beforehand. */
export function lineEndFault(program: string): string | undefined {
  return /^(\S*\/env +)?\S+\r$/.test(interpreterOf(program) ?? '')
    ? 'its first line has a Windows line end (CRLF). Save the file with LF line ends.'
    : undefined;
}

/** "test" starts the system's program of that name, and not the one in this folder. */
export function namesakeHint(program: string): string | undefined {
  return process.platform !== 'win32' && isBareName(program) && isFile(program)
    ? `This ran the "${program}" that is on your PATH. For the one in this folder, write ./${program}`
    : undefined;
}

export function saysFileIsMissing(errorText: string): boolean {
  return /no such file|FileNotFound|ENOENT|(not|n't|to) open|cannot find module|unable to access/i.test(
    errorText,
  );
}

export function leftOutHint(leftOut: readonly string[], errorText: string): string | undefined {
  const isNeeded = saysFileIsMissing(errorText) || leftOut.some((name) => errorText.includes(name));
  return leftOut.length > 0 && isNeeded
    ? `The program runs in a copy of this folder, which lacks what was too large or could not be read: ${leftOut.slice(0, 5).join(', ')}. If it needs that, give the program's files by their whole paths.`
    : undefined;
}

/** "python3 nope.py" does start, and it is Python that finds no file in `folder`. */
export function missingFileHint(
  args: readonly string[],
  folder: string,
  errorText: string,
): string | undefined {
  const isMissing = (word: string): boolean =>
    extname(word) !== '' &&
    errorText.includes(basename(word)) &&
    !existsSync(word) &&
    !existsSync(resolve(folder, word));

  const missing = saysFileIsMissing(errorText) ? args.find(isMissing) : undefined;
  return missing && `There is no file ${missing}. Check its name, and which folder you are in.`;
}

export function startFault(program: string, error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  const interpreter = interpreterOf(program);

  if (!isFile(program)) {
    const advice = '. There is no shell here, so give each word of the command without quotes.';
    return reasonOf(error) + (code === 'ENOENT' && program.includes(' ') ? advice : '');
  }
  if (/\.(c|cc|cpp|cxx|java)$/i.test(program)) {
    return 'it is source code. To have it compiled, leave out the "--" before it.';
  }
  if (interpreter === undefined && /\.(py|[cm]?js)$/i.test(program)) {
    return `it is a script. Put the program that runs it, such as python3 or node, before its name.`;
  }
  if (code === 'ENOENT' && isBareName(program)) {
    return `a program in this folder needs "./" before its name. Write ./${program}`;
  }
  if (code === 'ENOENT' && interpreter !== undefined) {
    return `its first line asks for ${interpreter}, which is not on this computer.`;
  }
  if (code === 'EACCES') {
    return `it is not marked as a program. Run: chmod +x ${program}`;
  }
  return reasonOf(error);
}
