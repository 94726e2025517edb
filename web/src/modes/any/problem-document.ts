// The problem on show. It is one text, so it has the undo and the autosave of any document. This
// file alone decides whether a change continues a problem, keeps an earlier version, or starts anew.
import { computed, type ReadonlySignal } from '@preact/signals';
import {
  BLANK,
  isBlank,
  type OwnProblem,
  PARTS,
  type Part,
  type ProgramPart,
  type ProgramText,
  parseProblem,
  problemText,
  type Sample,
  type TextPart,
} from '../../../../wasm/judge/problems/own-problem.ts';
import { Autosave } from '../../document/autosave.ts';
import { type Content, Document, type HowEdited } from '../../document/document.ts';
import { type Drafts, newDraftId } from '../../document/drafts.ts';
import { type Origin, replacesMost, type Source } from '../../document/origin.ts';
import type { Store } from '../../document/store.ts';
import type { Language } from '../../engine/api.ts';
import { EXAMPLE } from './example.ts';
import { problemDrafts } from './problem-drafts.ts';

/** For a text that comes from a file, and so takes the place of all that was in its box. */
export const WHOLE_TEXT: HowEdited = { pasted: true, selected: Number.POSITIVE_INFINITY };

interface Change {
  /** Typing is undone in runs, and anything else step by step. */
  readonly pasted: boolean;
  /** The part is no longer the example's or the package's. */
  readonly replaces?: boolean;
  /** The parts whose text is thrown away. Unless it is kept elsewhere, the version before stays saved. */
  readonly discards?: readonly Part[];
}

function contentOf(problem: OwnProblem): Content {
  return { input: problemText(problem), output: '' };
}

function blanks(parts: readonly Part[]): Partial<OwnProblem> {
  return Object.fromEntries(parts.map((part) => [part, BLANK[part]]));
}

function isReplaced(before: string, after: string, { selected }: HowEdited): boolean {
  return isBlank(after) || replacesMost(before, after, selected);
}

function isAnotherText(before: string, after: string, { selected }: HowEdited): boolean {
  return replacesMost(before, after, selected) && before.trim() !== after.trim();
}

function hasContent(problem: OwnProblem, part: Part): boolean {
  return JSON.stringify(problem[part]) !== JSON.stringify(BLANK[part]);
}

export class ProblemDocument {
  readonly drafts: Drafts;
  readonly document: Document;
  readonly autosave: Autosave;
  readonly problem: ReadonlySignal<OwnProblem>;

  /** For each version, the parts that can be had again from where that version began. */
  readonly #keptElsewhere = new WeakMap<Origin, Set<Part>>();

  constructor(store: () => Store) {
    this.drafts = problemDrafts(store);
    const newest = this.drafts.list().find(({ input }) => parseProblem(input));
    this.document = newest ? new Document(newest, 'saved work') : new Document(contentOf(EXAMPLE));
    this.autosave = new Autosave(this.document, this.drafts);
    this.problem = computed(() => parseProblem(this.document.input.value) ?? BLANK);
    if (newest === undefined) {
      this.#keptElsewhere.set(this.document.origin.value, new Set(PARTS));
    }
  }

  /** The problem before it stays among the saved ones. */
  open(problem: OwnProblem, source: Source): void {
    this.document.replace(contentOf(problem), source);
    const isSaved = this.drafts.holding(this.document.content) !== undefined;
    const isOwnWork = isSaved || source === 'paste or file';
    this.#keptElsewhere.set(this.document.origin.value, new Set(isOwnWork ? [] : PARTS));
  }

  startNew(): void {
    this.open({ ...BLANK, id: newDraftId() }, 'example');
  }

  /** What the user has given before the package came is kept, where it can only be meant for it. */
  openPackage(opened: OwnProblem): void {
    const before = this.problem.value;
    const isGiven = (part: Part): boolean =>
      hasContent(before, part) && !before.readyMade.includes(part);
    const wasAnotherProblem = isGiven('input') || before.package !== undefined;
    const chosen = (part: ProgramPart): ProgramText =>
      isGiven(part) && !wasAnotherProblem && !hasContent(opened, part)
        ? before[part]
        : opened[part];

    const [program, reference] = [chosen('program'), chosen('reference')];
    const readyMade = PARTS.filter((part) => hasContent(opened, part));
    this.open({ ...opened, program, reference, readyMade }, 'paste or file');
  }

  writeText(part: TextPart, text: string): void {
    // A name of the user's own is meant for their own problem, whose sample may come later.
    this.#change(part, { [part]: text }, { pasted: false, replaces: true });
  }

  writeProgram(part: ProgramPart, source: string, how: HowEdited, stated?: Language): void {
    const before = this.problem.value[part];
    // Many mend a program in an editor of their own, and paste it again.
    const discards = replacesMost(before.source, source) ? [part] : [];
    const language = isReplaced(before.source, source, how) ? stated : before.language;
    // Any edit makes a program the user's own, which a new sample must not take away.
    this.#change(part, { [part]: { source, language } }, { ...how, replaces: true, discards });
  }

  chooseLanguage(part: ProgramPart, language: Language): void {
    this.#change(part, { [part]: { ...this.problem.value[part], language } }, { pasted: true });
  }

  /** `before` is the text in the box, which may be a guess. */
  writeFormat(format: string, before: string, how: HowEdited): void {
    const replaces = isReplaced(before, format, how);
    const discards = replacesMost(before, format) ? (['format'] as const) : [];
    this.#change('format', { format }, { ...how, replaces, discards });
  }

  guessFormat(): void {
    this.#change(
      'format',
      { format: null },
      { pasted: true, replaces: true, discards: ['format'] },
    );
  }

  /** `index` counts all the samples, from 0. */
  writeSample(index: number, side: keyof Sample, text: string, how: HowEdited): void {
    const before = this.problem.value;
    if (index > 0) {
      const edit = (sample: Sample, place: number): Sample =>
        place === index - 1 ? { ...sample, [side]: text } : sample;
      const old = before.samples[index - 1]?.[side] ?? '';
      const discards = !isBlank(old) && isAnotherText(old, text, how) ? (['samples'] as const) : [];
      this.#change('samples', { samples: before.samples.map(edit) }, { ...how, discards });
      return;
    }

    const replaces = isReplaced(before[side], text, how);
    const isAnother = isAnotherText(before[side], text, how);

    if (side === 'input' && replaces && before.readyMade.includes('input')) {
      this.#startFrom(text, how);
    } else if (side === 'input' && isAnother && !isBlank(before.input)) {
      // An output belongs to its input, unless it has just been given.
      const isNewOutput = this.#kept.has('input') && !this.#kept.has('output');
      const output = isNewOutput ? before.output : '';
      this.#change('input', { input: text, output }, { ...how, discards: ['input'] });
    } else {
      this.#change(side, { [side]: text }, { ...how, replaces, discards: isAnother ? [side] : [] });
    }
  }

  addSample(): void {
    const sample = { input: '', output: '' };
    this.#change('samples', { samples: [...this.problem.value.samples, sample] }, { pasted: true });
  }

  /** For any but the first. */
  removeSample(index: number): void {
    const before = this.problem.value.samples;
    const { input = '', output = '' } = before[index - 1] ?? {};
    const discards = isBlank(input + output) ? [] : (['samples'] as const);
    this.#change(
      'samples',
      { samples: before.toSpliced(index - 1, 1) },
      { pasted: true, discards },
    );
  }

  get #kept(): Set<Part> {
    return this.#keptElsewhere.get(this.document.origin.value) ?? new Set();
  }

  /** Nothing of the example or the package may judge another problem. The user's own parts stay. */
  #startFrom(input: string, { pasted }: HowEdited): void {
    const { readyMade } = this.problem.value;
    const fresh = {
      ...blanks(readyMade),
      id: newDraftId(),
      package: undefined,
      readyMade: [],
      input,
    };
    this.#change('input', fresh, { pasted, discards: readyMade });
  }

  #change(part: Part, fields: Partial<OwnProblem>, change: Change): void {
    const { pasted, replaces, discards = [] } = change;
    const before = this.problem.value;
    const readyMade = before.readyMade.filter((each) => !replaces || each !== part);
    const content = contentOf({ ...before, readyMade, ...fields });

    const dropsPackage = 'package' in fields && before.package !== undefined;
    if (
      dropsPackage ||
      discards.some((each) => hasContent(before, each) && !this.#kept.has(each))
    ) {
      this.document.replace(content, pasted ? 'paste or file' : 'typing');
      this.#keptElsewhere.set(this.document.origin.value, new Set(PARTS));
    } else {
      this.document.edit(content, pasted ? undefined : `typing the ${part}`);
    }
    this.#kept.delete(part);
  }
}
