// What makes a text box a code editor: colours, indentation, and faults under their lines.
import { defaultKeymap } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  type LanguageSupport,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, keymap, WidgetType } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { ShownOutcome } from '../../../../wasm/judge/outcome.ts';
import type { SourceFault } from '../../../../wasm/judge/runner.ts';
import type { Language } from '../../engine/api.ts';

export interface LineMark extends SourceFault {
  readonly tone: 'bad' | 'warn';
}

/** Java is not run here, and C++'s grammar colours it well enough. */
export const GRAMMARS: Record<Language, () => LanguageSupport> = {
  c: cpp,
  'c++': cpp,
  java: cpp,
  python,
  javascript,
};

class Remark extends WidgetType {
  constructor(private readonly mark: LineMark) {
    super();
  }

  toDOM(): HTMLElement {
    // The style sheet writes the words, so that they are never taken for part of the source.
    const remark = document.createElement('div');
    remark.className = `line-remark ${this.mark.tone}`;
    remark.dataset.message = this.mark.message;
    return remark;
  }
}

function decorate(doc: Text, marks: readonly LineMark[]): DecorationSet {
  const ranges = marks.flatMap((mark) => {
    if (mark.line === null || mark.line < 1 || mark.line > doc.lines) {
      return [];
    }
    const { from, to } = doc.line(mark.line);
    return [
      Decoration.line({ class: `line-at-fault ${mark.tone}` }).range(from),
      Decoration.widget({ widget: new Remark(mark), block: true, side: 1 }).range(to),
    ];
  });
  return Decoration.set(ranges, true);
}

export const setMarks = StateEffect.define<readonly LineMark[]>();

const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value;
    return marks === undefined ? shown.map(changes) : decorate(newDoc, marks);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const grammar = new Compartment();

export function setLanguage(language: Language): StateEffect<unknown> {
  return grammar.reconfigure(GRAMMARS[language]());
}

/** Tab is left to move the focus. Ctrl+] and Ctrl+[ indent. */
export function sourceExtensions(onRun?: () => void): Extension {
  const run = (): boolean => {
    onRun?.();
    return true;
  };
  return [
    keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap]),
    grammar.of([]),
    syntaxHighlighting(classHighlighter),
    indentUnit.of('    '),
    indentOnInput(),
    bracketMatching(),
    marksField,
  ];
}

function faultsOf(
  outcome: ShownOutcome,
): Record<LineMark['tone'], readonly (SourceFault | undefined)[]> {
  switch (outcome.kind) {
    case 'compile error':
      return { bad: outcome.errors, warn: [] };
    case 'passed':
      return { bad: [], warn: [outcome.warning] };
    case 'failed':
    case 'ran':
      return { bad: [outcome.evidence.cause], warn: outcome.evidence.otherFaults };
    default:
      return { bad: [], warn: [] };
  }
}

/** The lines of the source that an outcome points at. */
export function marksOf(outcome: ShownOutcome | undefined): LineMark[] {
  if (outcome === undefined) {
    return [];
  }
  const { bad, warn } = faultsOf(outcome);
  const doubts = [...warn, ...(outcome.warnings ?? []), outcome.newerFeature];
  return [
    ...bad.flatMap((fault): LineMark[] => (fault ? [{ ...fault, tone: 'bad' }] : [])),
    ...doubts.flatMap((fault): LineMark[] => (fault ? [{ ...fault, tone: 'warn' }] : [])),
  ];
}
