// Why the user's program did not start. The system says "no such file" for several different faults.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { readStart } from './files.ts';
import { reasonOf } from './system-error.ts';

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

export function startFault(program: string, error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  const interpreter = interpreterOf(program);

  if (!isFile(program)) {
    const advice = '. There is no shell here, so give each word of the command without quotes.';
    return reasonOf(error) + (code === 'ENOENT' && program.includes(' ') ? advice : '');
  }
  if (/\.(c|cc|cpp|cxx|java)$/i.test(program)) {
    return 'it is source code. Compile it, and give the command that runs the result.';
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
