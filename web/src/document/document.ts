// The judge's text is the document. Typing, board edits, pasting and examples all just change it,
// so one undo history covers them all.
import { batch, signal } from '@preact/signals';
import { apply, diff, invert, type Patch } from './patch.ts';

export interface Content {
  readonly input: string;
  /** The user's own output. */
  readonly output: string;
}

/** Changes in a row with the same group are undone together, such as one stroke of painting. */
export type Group = object | string;

export interface Change extends Partial<Content> {
  readonly caseIndex?: number;
  readonly opens?: boolean;
}

interface Step {
  readonly input: Patch;
  readonly output: Patch;
  /** The case that was on show before the step, and after it. */
  readonly cases: readonly [number, number];
  /** True if it is no edit, but a move to another piece of work. */
  readonly opens?: boolean;
}

const MAX_STEPS = 1000;
/** A string group is a kind of typing, and a pause in the typing starts a new step. */
const TYPING_PAUSE_MS = 1000;

export function sameContent(one: Content, other: Content): boolean {
  return one.input === other.input && one.output === other.output;
}

function reversed({ input, output, cases, opens }: Step): Step {
  return { input: invert(input), output: invert(output), cases: [cases[1], cases[0]], opens };
}

export class Document {
  readonly input = signal('');
  readonly output = signal('');
  /** From 0. It may lie past the end of a text that has just lost cases. */
  readonly caseIndex = signal(0);

  /** Wraps each undo or redo that moves to another piece of work, for whoever saves the work. */
  aroundSwitch = (move: () => void): void => move();

  readonly #done = signal<readonly Step[]>([]);
  readonly #undone = signal<readonly Step[]>([]);
  #last: { readonly group?: Group; readonly time: number } = { time: 0 };

  constructor(content: Content) {
    this.input.value = content.input;
    this.output.value = content.output;
  }

  get content(): Content {
    return { input: this.input.value, output: this.output.value };
  }

  get canUndo(): boolean {
    return this.#done.value.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.value.length > 0;
  }

  change(change: Change, group?: Group): void {
    const after = { ...this.content, ...change };
    if (sameContent(after, this.content)) {
      return;
    }

    batch(() => {
      const caseAfter = change.caseIndex ?? this.caseIndex.value;
      if (this.#continues(group)) {
        this.undo();
      }
      const step: Step = {
        input: diff(this.input.value, after.input),
        output: diff(this.output.value, after.output),
        cases: [this.caseIndex.value, caseAfter],
        opens: change.opens,
      };
      this.#done.value = [...this.#done.value, step].slice(-MAX_STEPS);
      this.#undone.value = [];
      this.input.value = after.input;
      this.output.value = after.output;
      this.caseIndex.value = caseAfter;
      this.#last = { group, time: Date.now() };
    });
  }

  undo(): void {
    this.#move(this.#done, this.#undone);
  }

  redo(): void {
    this.#move(this.#undone, this.#done);
  }

  #continues(group?: Group): boolean {
    const paused = typeof group === 'string' && Date.now() - this.#last.time > TYPING_PAUSE_MS;
    return group !== undefined && group === this.#last.group && !paused;
  }

  /** Takes back the top step of one stack. Taking that back is what the other stack then holds. */
  #move(from: { value: readonly Step[] }, to: { value: readonly Step[] }): void {
    const top = from.value.at(-1);
    if (top === undefined) {
      return;
    }
    const step = reversed(top);
    const move = (): void => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, step];
      this.input.value = apply(this.input.value, step.input);
      this.output.value = apply(this.output.value, step.output);
      this.caseIndex.value = step.cases[1];
    };
    batch(step.opens ? () => this.aroundSwitch(move) : move);
    this.#last = { time: 0 };
  }
}
