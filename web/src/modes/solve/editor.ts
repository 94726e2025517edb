// Turns edits of a case into edits of the text, one after another. The core does the printing.
import { batch } from '@preact/signals';
import { Queue } from '../../../../wasm/judge/queue.ts';
import type { Document, Edit, UndoGroup } from '../../document/document.ts';
import { type CaseOf, type EvidenceOf, type PuzzleId, toText } from '../../engine/api.ts';
import type { PuzzleEngine, ShownCase } from '../../engine/puzzle-engine.ts';
import { Refused, unwrap } from '../../engine/refusal.ts';
import type { Analysis } from '../../session/analysis.ts';
import type { Notices } from '../../session/notices.ts';

/** Gets the case as it is when the edit has its turn. Returning that same case changes nothing. */
export type Change<Id extends PuzzleId> = (
  current: CaseOf<Id>,
  evidence: EvidenceOf<Id>,
) => CaseOf<Id> | Promise<CaseOf<Id>>;

/** Gets the text as it is when the task has its turn. */
type EditStep = (text: string) => Promise<void>;

/** Among the cases to insert, the core takes null for the puzzle's starter case. */
const STARTER = null;

/** Like Array's splice, for the cases of a text. */
interface Splice {
  readonly index: number;
  readonly remove: number;
  readonly insert: readonly unknown[];
}

/** Each command gives true once its result is solved, or false after a notice of why not. */
export class Editor<Id extends PuzzleId> {
  readonly #queue = new Queue();

  constructor(
    private readonly document: Document,
    private readonly analysis: Analysis<Id>,
    private readonly engine: PuzzleEngine<Id>,
    private readonly notices: Notices,
  ) {}

  /** Changes the case that is current now, even if another is chosen before the edit is made. */
  edit(change: Change<Id>, group?: UndoGroup): Promise<boolean> {
    return this.#enqueue(this.#caseEdit(change, group));
  }

  /**
   * An edit that carries all that a field holds. It replaces a waiting edit of that field, so the
   * text keeps up with fast typing.
   */
  setField(field: string, change: Change<Id>): Promise<boolean> {
    const key = `${field} of case ${this.document.caseIndex.value}`;
    return this.#enqueue(this.#caseEdit(change, field), key);
  }

  /** Puts the puzzle's starter case in place of the current one. */
  resetCase(): Promise<boolean> {
    return this.#enqueue((text) => {
      const { index } = this.#shownCase();
      return this.#splice(text, { index, remove: 1, insert: [STARTER] });
    });
  }

  addCase(): Promise<boolean> {
    return this.#enqueue((text) => {
      const shown = this.analysis.currentAnswer.value && this.analysis.shown.value;
      const index = shown ? shown.index + 1 : 0;
      return this.#splice(text, { index, remove: 0, insert: [STARTER] });
    });
  }

  duplicateCase(): Promise<boolean> {
    return this.#enqueue((text) => {
      const shown = this.#shownCase();
      return this.#splice(text, { index: shown.index + 1, remove: 0, insert: [shown.case] });
    });
  }

  deleteCase(): Promise<boolean> {
    return this.#enqueue((text) => {
      const { index } = this.#shownCase();
      return this.#splice(text, { index, remove: 1, insert: [] });
    });
  }

  /** Rewrites the text in the judge's exact form. */
  tidy(): Promise<boolean> {
    return this.#enqueue(async (text) => {
      const reply = await this.engine.call('tidy', { input: text });
      this.#commit(text, { input: toText(unwrap(reply).input) });
    });
  }

  /** Runs after the edits that are still under way, as Undo must. */
  afterEdits(action: () => void): Promise<void> {
    return this.#queue.add(action);
  }

  #enqueue(task: EditStep, key?: string): Promise<boolean> {
    return this.#queue.add(async () => {
      try {
        await this.analysis.settled();
        await task(this.document.input.value);
        await this.analysis.settled();
        return true;
      } catch (error) {
        this.notices.sayRefusal(error);
        return false;
      }
    }, key);
  }

  #caseEdit(change: Change<Id>, group?: UndoGroup): EditStep {
    const chosen = this.document.caseIndex.value;
    const origin = this.document.origin.value;

    return async (text) => {
      if (this.document.origin.value !== origin) {
        return;
      }
      const { index, case: current, evidence } = await this.#caseAt(text, chosen);
      const changed = await change(current, evidence);
      if (changed === current) {
        return;
      }

      const input = await this.#spliced(text, { index, remove: 1, insert: [changed] });
      batch(() => {
        // Undo goes back to the case that was edited, but the user stays where they are.
        const onShow = this.document.caseIndex.value;
        this.document.showCase(index);
        this.#commit(text, { input }, group);
        this.document.showCase(onShow);
      });
    };
  }

  #shownCase(): ShownCase<Id> {
    const shown = this.analysis.shown.value;
    if (this.analysis.currentAnswer.value === null || shown === null) {
      throw new Refused('The picture cannot be edited while the input is unreadable.');
    }
    return shown;
  }

  /** `chosen` may lie past the last case, as the document's own index may. */
  async #caseAt(input: string, chosen: number): Promise<ShownCase<Id>> {
    const shown = this.#shownCase();
    const index = Math.min(chosen, (this.analysis.answer.value?.caseCount ?? 1) - 1);
    if (index === shown.index) {
      return shown;
    }
    const inspected = unwrap(await this.engine.call('inspect', { input, index, focus: null }));
    return { ...inspected, index } as ShownCase<Id>;
  }

  async #spliced(input: string, splice: Splice): Promise<string> {
    const reply = await this.engine.call('splice', { input, ...splice });
    return toText(unwrap(reply).input);
  }

  async #splice(text: string, splice: Splice): Promise<void> {
    const input = await this.#spliced(text, splice);
    this.#commit(text, { input, caseIndex: splice.index });
  }

  /** The edit was worked out from `text`. If the user has typed since, the typing wins. */
  #commit(text: string, edit: Edit, group?: UndoGroup): void {
    if (this.document.input.value === text) {
      this.document.edit(edit, group);
    }
  }
}
