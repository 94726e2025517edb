// Exit statuses, and the errors and notes that a command prints.
import { constants } from 'node:os';
import type { Diagnostic, Result } from '../api/types.ts';
import { printError, showStatusLine } from './terminal.ts';

export const EXIT_WRONG = 1;
export const EXIT_BAD_INPUT = 2;

/** Bad input or usage. The message is printed as it is. */
export class CommandError extends Error {}

export function usageError(message: string): CommandError {
  return new CommandError(`jumpboard: ${message}`);
}

/** Left to itself, a signal would end Node without running the exit handlers that clean up. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => {
      showStatusLine('');
      process.exit(128 + constants.signals[signal]);
    });
  }
}

function withPosition(file: string, { line, column, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${message}`;
}

/** Gives the engine's reply, or throws its error with the position in `file`. */
export function unwrap<Reply>(result: Result<Reply>, file = ''): Reply {
  if (result.ok) {
    return result;
  }
  const { error } = result;
  throw error.kind === 'usage'
    ? usageError(error.message)
    : new CommandError(withPosition(file, error));
}

/** The same, for an error about a whole file. */
export function unwrapFile<Reply>(path: string, result: Result<Reply>): Reply {
  if (!result.ok) {
    throw new CommandError(`${path}: ${result.error.message}`);
  }
  return result;
}

export function printNotes(file: string, notes: readonly Diagnostic[]): void {
  for (const note of notes) {
    printError(withPosition(file, { ...note, message: `note: ${note.message}` }));
  }
}
