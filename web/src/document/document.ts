// The judge's text is the document. Typing, board edits, pasting and examples all just change it,
// so one undo history covers them all.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { type Origin, originOf, replacesMost, type Source } from './origin.ts';
import { apply, compose, diff, invert, NO_CHANGE, type Patch } from './patch.ts';
import { type Undoable, UndoStack } from './undo-stack.ts';

export interface Content {
  readonly input: string;
  /** The user's own output. */
  readonly output: string;
  /** A cryptogram's pinned letters, each cipher letter before its plain one. */
  readonly pins?: string;
  /** Set if a cryptogram's cases are cracked as one text. */
  readonly together?: boolean;
}

/**
 * Consecutive edits of one group are undone together. An object stands for one drag. A string
 * names a kind of typing, and a pause in that typing starts a new step.
 */
export type UndoGroup = object | string;

export interface Edit extends Partial<Content> {
  readonly caseIndex?: number;
}

/** What a text box knows of an edit, beyond its result. */
export interface HowEdited {
  /** More than one key's worth arrived at once. */
  readonly pasted: boolean;
  /** How many characters were selected, and so written over. */
  readonly selected: number;
}

/** What a box's text is called, when it starts another piece of work. */
export interface BoxSources {
  readonly pasted: Source;
  readonly typed: Source;
}

const INPUT_SOURCES: BoxSources = { pasted: 'paste or file', typed: 'typing' };

interface UndoStep {
  readonly input: Patch;
  readonly output: Patch;
  readonly pins: Patch;
  readonly flipsTogether: boolean;
  readonly caseBefore: number;
  readonly caseAfter: number;
  readonly originBefore: Origin;
  readonly originAfter: Origin;
}

const MAX_STEPS = 1000;
const TYPING_PAUSE_MS = 1000;

export function sameContent(one: Content, other: Content): boolean {
  const sameCracking = (one.pins ?? '') === (other.pins ?? '') && !one.together === !other.together;
  return one.input === other.input && one.output === other.output && sameCracking;
}

function reversed(step: UndoStep): UndoStep {
  return {
    input: invert(step.input),
    output: invert(step.output),
    pins: invert(step.pins),
    flipsTogether: step.flipsTogether,
    caseBefore: step.caseAfter,
    caseAfter: step.caseBefore,
    originBefore: step.originAfter,
    originAfter: step.originBefore,
  };
}

export class Document implements Undoable {
  readonly #input = signal('');
  readonly #output = signal('');
  readonly #pins = signal('');
  readonly #together = signal(false);
  readonly #caseIndex = signal(0);
  readonly #origin = signal(originOf('example'));

  readonly input: ReadonlySignal<string> = this.#input;
  readonly output: ReadonlySignal<string> = this.#output;
  readonly pins: ReadonlySignal<string> = this.#pins;
  readonly together: ReadonlySignal<boolean> = this.#together;
  /** The chosen case, from 0. It may lie past the end of a text that has just lost cases. */
  readonly caseIndex: ReadonlySignal<number> = this.#caseIndex;
  /** Changes each time that the whole text is replaced. Undo brings back the earlier one. */
  readonly origin: ReadonlySignal<Origin> = this.#origin;

  readonly #history = new UndoStack<UndoStep>(MAX_STEPS);
  #lastEdit: { readonly group?: UndoGroup; readonly time: number } | null = null;

  constructor(content: Content, source: Source = 'example') {
    this.#origin.value = originOf(source);
    this.#show(content);
  }

  get content(): Content {
    return {
      input: this.#input.value,
      output: this.#output.value,
      pins: this.#pins.value || undefined,
      together: this.#together.value || undefined,
    };
  }

  /** True if the text is just as the page has made it. */
  get isReadyMade(): boolean {
    return this.#origin.value.isReadyMade === true && !this.edited;
  }

  /** True if Undo would take back an edit, rather than the arrival of the whole text. */
  get edited(): boolean {
    return this.#history.top?.originBefore === this.#origin.value;
  }

  get canUndo(): boolean {
    return this.#history.size > 0;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** True if it is Redo, and not Undo, that leads to this text. */
  wasUndone(origin: Origin): boolean {
    return this.#history.undone.some(({ originAfter }) => originAfter === origin);
  }

  /** Changes the text as part of the work in hand. */
  edit(edit: Edit, group?: UndoGroup): void {
    const content = { ...this.content, ...edit };
    if (sameContent(content, this.content)) {
      return;
    }

    batch(() => {
      const caseIndex = edit.caseIndex ?? this.#caseIndex.value;
      const earlier = this.#continues(group) ? this.#history.undo() : undefined;
      this.#record(content, caseIndex, this.#origin.value, earlier);
      this.#lastEdit = { group, time: Date.now() };
    });
  }

  /** True if this edit in a text box brings another text, rather than changing the one in hand. */
  isReplacedBy(input: string, { pasted, selected }: HowEdited): boolean {
    const before = this.#input.value;
    return before.trim() === '' ? pasted : replacesMost(before, input, selected);
  }

  /** Takes the input as a text box has it after an edit. */
  write(input: string, how: HowEdited, sources = INPUT_SOURCES): void {
    if (this.isReplacedBy(input, how)) {
      this.replaceInput(input, how.pasted ? sources.pasted : sources.typed);
    } else {
      this.edit({ input }, how.pasted ? undefined : 'typing the input');
    }
  }

  /** Changes the input as part of the last step, so that one Undo takes back both. */
  amend(input: string): void {
    batch(() => {
      const content = { ...this.content, input };
      this.#record(content, this.#caseIndex.value, this.#origin.value, this.#history.undo());
      this.#lastEdit = null;
    });
  }

  /** Puts another text in place of this one, as a new piece of work. */
  replace(content: Content, source: Source, name?: string): void {
    if (sameContent(content, this.content)) {
      return;
    }

    batch(() => {
      this.#record(content, 0, originOf(source, name));
      this.#lastEdit = null;
    });
  }

  /** An output belongs to its input, unless it was given first. False if this is the input already. */
  replaceInput(input: string, source: Source, name?: string): boolean {
    const before = this.input.value;
    if (input !== before) {
      this.replace({ input, output: before === '' ? this.output.value : '' }, source, name);
    }
    return input !== before;
  }

  /** For a first text that arrives late. It is no step of the history. */
  beginWith(content: Content): void {
    batch(() => {
      this.#show(content);
      this.#origin.value = originOf('example');
    });
  }

  showCase(index: number): void {
    this.#caseIndex.value = index;
  }

  undo(): void {
    batch(() => {
      const step = this.#history.undo();
      if (step !== undefined) {
        this.#replay(reversed(step));
      }
    });
  }

  redo(): void {
    batch(() => {
      const step = this.#history.redo();
      if (step !== undefined) {
        this.#replay(step);
      }
    });
  }

  #continues(group?: UndoGroup): boolean {
    if (group === undefined || group !== this.#lastEdit?.group) {
      return false;
    }
    return typeof group !== 'string' || Date.now() - this.#lastEdit.time <= TYPING_PAUSE_MS;
  }

  /** With an `earlier` step, which has been taken off the history, the two become one. */
  #record(content: Content, caseIndex: number, origin: Origin, earlier?: UndoStep): void {
    const { input, output, pins = '', together = false } = content;
    const wasTogether = this.#together.value !== (earlier?.flipsTogether ?? false);
    const patch = (before: string, after: string, first = NO_CHANGE): Patch =>
      compose(first, before, diff(before, after));

    this.#history.push({
      input: patch(this.#input.value, input, earlier?.input),
      output: patch(this.#output.value, output, earlier?.output),
      pins: patch(this.#pins.value, pins, earlier?.pins),
      flipsTogether: together !== wasTogether,
      caseBefore: earlier?.caseBefore ?? this.#caseIndex.value,
      caseAfter: caseIndex,
      originBefore: earlier?.originBefore ?? this.#origin.value,
      originAfter: origin,
    });
    this.#show(content);
    this.#caseIndex.value = caseIndex;
    this.#origin.value = origin;
  }

  #show({ input, output, pins = '', together = false }: Content): void {
    this.#input.value = input;
    this.#output.value = output;
    this.#pins.value = pins;
    this.#together.value = together;
  }

  #replay({ input, output, pins, flipsTogether, caseAfter, originAfter }: UndoStep): void {
    this.#input.value = apply(this.#input.value, input);
    this.#output.value = apply(this.#output.value, output);
    this.#pins.value = apply(this.#pins.value, pins);
    this.#together.value = this.#together.value !== flipsTogether;
    this.#caseIndex.value = caseAfter;
    this.#origin.value = originAfter;
    this.#lastEdit = null;
  }
}
