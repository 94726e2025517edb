// Names for the types that are generated from the C++ core.
import type { Diagnostic, Operations, Puzzles } from '../generated/types.ts';

export type * from '../generated/types.ts';

export interface Failure {
  readonly ok: false;
  readonly error: Diagnostic;
}

/** Bad input is a value, never an exception. */
export type Result<Reply> = ({ readonly ok: true } & Reply) | Failure;

export type Operation = keyof Operations;
export type RequestOf<Name extends Operation> = Operations[Name]['request'];
export type ReplyOf<Name extends Operation> = Operations[Name]['reply'];

export type PuzzleId = keyof Puzzles;
export type CaseOf<Id extends PuzzleId> = Puzzles[Id]['case'];
export type EvidenceOf<Id extends PuzzleId> = Puzzles[Id]['evidence'];
export type TraceOf<Id extends PuzzleId> = Puzzles[Id]['trace'];

type ActionsOf<Id extends PuzzleId> = Puzzles[Id]['actions'];
type Part<Signature, Key extends string> = Signature extends Record<Key, infer Type> ? Type : never;
export type ActionOf<Id extends PuzzleId> = keyof ActionsOf<Id> & string;
export type ActionRequestOf<Id extends PuzzleId, Name extends ActionOf<Id>> = Part<
  ActionsOf<Id>[Name],
  'request'
>;
export type ActionReplyOf<Id extends PuzzleId, Name extends ActionOf<Id>> = Part<
  ActionsOf<Id>[Name],
  'reply'
>;
