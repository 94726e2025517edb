// Turns edits of a case into changes of the text, one after another. The core does the printing.
import type { Document, Group, Change as TextChange } from '../document/document.ts';
import {
  type ActionOf,
  type ActionReplyOf,
  type ActionRequestOf,
  type CaseOf,
  type PuzzleId,
  type Result,
  toText,
} from '../engine/api.ts';
import type { EngineClient } from '../engine/client.ts';
import type { Analysis } from './analysis.ts';
import type { Notices } from './notices.ts';

/** The core said no, and the message says why. */
export class Refused extends Error {}

export function unwrap<Reply>(result: Result<Reply>): Reply {
  if (!result.ok) {
    throw new Refused(result.error.message);
  }
  return result;
}

/** Gets the case as it is by the time that the edit has its turn. */
export type Change<Id extends PuzzleId> = (current: CaseOf<Id>) => CaseOf<Id> | Promise<CaseOf<Id>>;

interface Splice {
  readonly index: number;
  readonly remove: number;
  readonly insert: readonly unknown[];
}

export class Editor<Id extends PuzzleId> {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly puzzle: Id,
    private readonly document: Document,
    private readonly analysis: Analysis<Id>,
    private readonly engine: EngineClient,
    private readonly notices: Notices,
  ) {}

  /** Runs one of the puzzle's own actions in the core. Throws `Refused` if the core says no. */
  async act<Name extends ActionOf<Id>>(
    action: Name,
    request: ActionRequestOf<Id, Name>,
  ): Promise<ActionReplyOf<Id, Name>> {
    const reply = await this.engine.call('act', { puzzle: this.puzzle, action, request });
    return unwrap(reply).result as ActionReplyOf<Id, Name>;
  }

  /** Changes the case on show. A refusal becomes a notice, and the promise then gives false. */
  edit(change: Change<Id>, group?: Group): Promise<boolean> {
    return this.#withCase(async (index, current) => {
      const basis = this.document.input.value;
      const changed = await change(current);
      if (changed !== current && this.document.input.value === basis) {
        await this.#splice({ index, remove: 1, insert: [changed] }, group);
      }
    });
  }

  /** Puts the puzzle's starter case in place of the one on show. */
  reset(): Promise<boolean> {
    return this.#withCase((index) => this.#splice({ index, remove: 1, insert: [null] }));
  }

  addCase(): Promise<boolean> {
    return this.#inTurn(() => {
      const shown = this.analysis.current.value && this.analysis.shown.value;
      return this.#splice({ index: shown ? shown.index + 1 : 0, remove: 0, insert: [null] });
    });
  }

  duplicateCase(): Promise<boolean> {
    return this.#withCase((index, current) =>
      this.#splice({ index: index + 1, remove: 0, insert: [current] }),
    );
  }

  deleteCase(): Promise<boolean> {
    return this.#withCase((index) => this.#splice({ index, remove: 1, insert: [] }));
  }

  /** Hands `use` a whole input that holds only the case that `make` gives. */
  print(make: () => Promise<CaseOf<Id>>, use: (input: string) => void): Promise<boolean> {
    return this.#inTurn(async () => {
      use(await this.#spliced('', { index: 0, remove: 0, insert: [await make()] }));
    });
  }

  /** Rewrites the text in the judge's exact form. */
  tidy(): Promise<boolean> {
    return this.#inTurn(async () => {
      const text = this.document.input.value;
      const reply = await this.engine.call('tidy', { puzzle: this.puzzle, input: text });
      this.#commit(text, { input: toText(unwrap(reply).input) });
    });
  }

  /** Runs after the edits that are still under way, as undo must. */
  afterEdits(action: () => void): void {
    this.#queue = this.#queue.then(action);
  }

  #inTurn(task: () => Promise<void>): Promise<boolean> {
    const done = this.#queue.then(async () => {
      try {
        await this.analysis.settled();
        await task();
        await this.analysis.settled();
        return true;
      } catch (error) {
        if (!(error instanceof Refused)) {
          throw error;
        }
        this.notices.say(error.message);
        return false;
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #withCase(task: (index: number, current: CaseOf<Id>) => Promise<void>): Promise<boolean> {
    return this.#inTurn(() => {
      const shown = this.analysis.shown.value;
      if (this.analysis.current.value === null || shown === null) {
        throw new Refused('The picture cannot be edited while the input is unreadable.');
      }
      return task(shown.index, shown.case);
    });
  }

  async #spliced(input: string, splice: Splice): Promise<string> {
    const reply = await this.engine.call('splice', { puzzle: this.puzzle, input, ...splice });
    return toText(unwrap(reply).input);
  }

  async #splice(splice: Splice, group?: Group): Promise<void> {
    const text = this.document.input.value;
    const input = await this.#spliced(text, splice);
    this.#commit(text, { input, caseIndex: splice.index }, group);
  }

  /** If the user has typed in the meantime, the typing wins. */
  #commit(basis: string, change: TextChange, group?: Group): void {
    if (this.document.input.value === basis) {
      this.document.change(change, group);
    }
  }
}
