// The user's program for one puzzle. Its source is a document of its own, so it has the same undo
// and autosave as the input, and a new program never overwrites the one before.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { LinkedStep } from '../../../wasm/api/link.ts';
import { Autosave } from '../document/autosave.ts';
import { Document, type HowEdited } from '../document/document.ts';
import { Drafts } from '../document/drafts.ts';
import type { Origin, Source } from '../document/origin.ts';
import type { Store } from '../document/store.ts';
import type { Notices } from './notices.ts';

export function programDrafts(puzzle: string, store: () => Store): Drafts {
  return new Drafts(`programs/${puzzle}`, store);
}

export type DebugView = 'program' | 'manual' | 'class' | 'report';

export class Program {
  readonly #view = signal<DebugView>('program');
  readonly #linked = signal<Origin | null>(null);

  readonly drafts: Drafts;
  readonly document: Document;
  readonly autosave: Autosave;
  readonly source: ReadonlySignal<string>;
  /** What Debug shows. It is here, and not with Debug's code, so that the address can follow it. */
  readonly view: ReadonlySignal<DebugView> = this.#view;

  /** Set by a link that opens at a step of this program's run. */
  readonly linkedStep = signal<LinkedStep | null>(null);

  /** A teacher's. Null unless the tab shows an assignment. */
  readonly instructions = signal<string | null>(null);

  /** True for a program that came in a link, until an edit makes it the user's own. */
  readonly isOnlyInLink = computed(
    () => this.document.origin.value === this.#linked.value && !this.document.edited,
  );

  constructor(
    puzzle: string,
    store: () => Store,
    private readonly notices: Notices,
  ) {
    this.drafts = programDrafts(puzzle, store);
    const [newest] = this.drafts.list();
    this.document = newest
      ? new Document(newest, 'saved work')
      : new Document({ input: '', output: '' });
    this.autosave = new Autosave(this.document, this.drafts);
    this.source = this.document.input;
    // Undo, a paste or a link can change the program from any view, and that must be seen.
    this.source.subscribe(() => this.hasBegun && this.show('program'));
  }

  /** False until the first program has been edited or replaced. */
  get hasBegun(): boolean {
    return this.document.canUndo || this.document.canRedo;
  }

  show(view: DebugView): void {
    this.#view.value = view;
  }

  /** Does nothing once the user has had a program. */
  beginWith(example: string): void {
    const { document } = this;
    if (document.origin.value.isReadyMade && !this.hasBegun) {
      document.beginWith({ input: example, output: '' });
    }
  }

  open(text: string, source: Source, name?: string): void {
    this.document.replace({ input: text, output: '' }, source, name);
  }

  /** Takes the source as the editor has it after an edit. */
  write(text: string, how: HowEdited): void {
    this.document.write(text, how, { pasted: 'pasted program', typed: 'typed program' });
  }

  openLinked(text: string): void {
    if (text === this.source.value) {
      return;
    }
    this.open(text, 'link');
    this.#linked.value = this.document.origin.value;

    const work = this.autosave.lastWork;
    if (work !== undefined && work.input !== text) {
      this.notices.show({
        topic: 'program',
        message: 'This program came from a link. Your own is kept.',
        action: { label: 'Back to my program', run: () => this.open(work.input, 'saved work') },
      });
    }
  }
}
