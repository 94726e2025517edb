// The engine as one puzzle sees it. The core's replies get that puzzle's own types here.
import {
  type ActionOf,
  type ActionReplyOf,
  type ActionRequestOf,
  type CaseOf,
  type EvidenceOf,
  type Operation,
  PUZZLES,
  type PuzzleId,
  type ReplyOf,
  type RequestOf,
  type Result,
  type TraceOf,
} from './api.ts';
import type { EngineClient, Sent } from './client.ts';
import { unwrap } from './refusal.ts';

/** The optional parts of a puzzle. Every puzzle can read, solve and print. */
export type Feature = 'edit' | 'trace' | 'traps' | 'generate' | 'deal';

export interface PuzzleFacts {
  readonly title: string;
  readonly singleCase: boolean;
  readonly supplies: readonly Feature[];
}

export interface ShownCase<Id extends PuzzleId> {
  readonly index: number;
  readonly case: CaseOf<Id>;
  readonly evidence: EvidenceOf<Id>;
}

type Request<Name extends Operation> = Omit<Sent<RequestOf<Name>>, 'puzzle'>;

export function titleOf(puzzle: PuzzleId): string {
  return PUZZLES.find(({ id }) => id === puzzle)?.title ?? puzzle;
}

export class PuzzleEngine<Id extends PuzzleId> {
  readonly facts: PuzzleFacts;

  constructor(
    readonly puzzle: Id,
    readonly client: EngineClient,
  ) {
    const facts = PUZZLES.find(({ id }) => id === puzzle);
    if (facts === undefined) {
      throw new Error(`The core has no puzzle called ${puzzle}.`);
    }
    this.facts = facts;
  }

  supplies(feature: Feature): boolean {
    return this.facts.supplies.includes(feature);
  }

  call<Name extends Operation>(
    operation: Name,
    request: Request<Name>,
    abort?: AbortSignal,
  ): Promise<Result<ReplyOf<Name>>> {
    const whole = { ...request, puzzle: this.puzzle } as Sent<RequestOf<Name>>;
    return this.client.call(operation, whole, abort);
  }

  /** Runs one of the puzzle's own actions, such as a move of its game. Throws `Refused`. */
  async act<Name extends ActionOf<Id>>(
    action: Name,
    request: ActionRequestOf<Id, Name>,
  ): Promise<ActionReplyOf<Id, Name>> {
    const reply = await this.call('act', { action, request });
    return unwrap(reply).result as ActionReplyOf<Id, Name>;
  }

  /** Throws `Refused`. */
  async trace(request: Request<'trace'>, abort: AbortSignal): Promise<TraceOf<Id>> {
    const reply = await this.call('trace', request, abort);
    return unwrap(reply).trace as TraceOf<Id>;
  }
}
