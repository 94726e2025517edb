// How a child process ended, in plain words.
import type { ChildProcess } from 'node:child_process';
import type { Ending } from '../../judge/runner.ts';

const BAD_MEMORY =
  'It tried to use memory that it cannot have. Look for an index outside an array, a null pointer, a huge local or global array, or endless recursion.';
const BAD_DIVISION = 'Look for a division, or a remainder, by zero.';
const ABORTED =
  'It stopped itself. Look for a failed assert, an exception that nothing catches, or a write past the end of an array.';
const NO_RETURN = 'Look for a function that ends without returning its value.';

const SIGNALS: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: BAD_MEMORY,
  SIGBUS: BAD_MEMORY,
  SIGFPE: BAD_DIVISION,
  SIGABRT: ABORTED,
  SIGILL: NO_RETURN,
  SIGTRAP: NO_RETURN,
  SIGXFSZ: 'It wrote more to one file, or to standard error, than is allowed.',
  SIGKILL: 'The system does that to a program that takes too much memory.',
};

/** Windows has no signals. It ends a program that crashes with one of these statuses. */
const WINDOWS_STATUSES: Partial<Record<number, string>> = {
  3221225477: BAD_MEMORY,
  3221225725: BAD_MEMORY,
  3221226356: BAD_MEMORY,
  3221225620: BAD_DIVISION,
  3221226505: ABORTED,
  3221225501: NO_RETURN,
};

function crash(cause: string, meaning = ''): Ending {
  return { kind: 'crash', reason: `The program was ended by ${cause}. ${meaning}`.trimEnd() };
}

/** For a sandbox, which passes a signal on as a status that a program could also return. */
export function signalOrStatus(signal: NodeJS.Signals, status: number): Ending {
  const meaning = SIGNALS[signal];
  return crash(
    `${signal}, or itself returned ${status}`,
    meaning && `If it was the signal: ${meaning}`,
  );
}

export function endingOf({
  exitCode,
  signalCode,
}: Pick<ChildProcess, 'exitCode' | 'signalCode'>): Ending {
  if (signalCode !== null) {
    return crash(signalCode, SIGNALS[signalCode]);
  }

  const status = exitCode ?? 0;
  if (status in WINDOWS_STATUSES) {
    return crash(`Windows, with code 0x${status.toString(16)}`, WINDOWS_STATUSES[status]);
  }
  return { kind: 'exit', status };
}
