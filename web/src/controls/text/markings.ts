// What a text box draws over its text: underlines, highlights and invisible characters.

import { setDiagnostics, type Diagnostic as Underline } from '@codemirror/lint';
import {
  Compartment,
  type EditorState,
  type Extension,
  Facet,
  type Range,
  StateEffect,
  StateField,
  type TransactionSpec,
} from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import type { Diagnostic, Spot } from '../../engine/api.ts';
import type { LineRange } from '../../lines.ts';
import { clamp } from '../../numbers.ts';

/** How many lines of the text come before the editor's first. */
export const linesBefore = Facet.define<number, number>({ combine: ([count = 0]) => count });
const numbering = new Compartment();

export function numberAfter(count: number): TransactionSpec {
  const formatNumber = (number: number): string => String(count + number);
  return { effects: numbering.reconfigure([linesBefore.of(count), lineNumbers({ formatNumber })]) };
}

/** The core counts columns in characters, and the editor in UTF-16 units. */
export function offsetOf(state: EditorState, lineNumber: number, column: number): number {
  const line = state.doc.line(clamp(lineNumber - state.facet(linesBefore), 1, state.doc.lines));
  let offset = 0;
  for (let passed = 1; passed < column && offset < line.length; passed++) {
    offset += (line.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return line.from + offset;
}

export function showDiagnostics(
  state: EditorState,
  diagnostics: readonly Diagnostic[],
): TransactionSpec {
  const severities = { form: 'info', outside: 'warning' } as const;
  const before = state.facet(linesBefore);
  const isHeld = ({ line }: Spot): boolean => line > before && line <= before + state.doc.lines;
  const underlines = diagnostics.flatMap(({ kind, message, spots }) =>
    spots.filter(isHeld).map(
      ({ line, column, length }): Underline => ({
        from: offsetOf(state, line, column),
        to: offsetOf(state, line, column + length),
        severity: kind === 'form' || kind === 'outside' ? severities[kind] : 'error',
        message,
      }),
    ),
  );
  return setDiagnostics(state, underlines);
}

interface Lines {
  readonly caseLines?: LineRange;
  readonly highlighted?: number;
}

const setLines = StateEffect.define<Lines>();

export function showLines(
  caseLines: LineRange | undefined,
  highlighted: number | undefined,
): TransactionSpec {
  return { effects: setLines.of({ caseLines, highlighted }) };
}

const lines = StateField.define<Lines>({
  create: () => ({}),
  update: (value, { effects }) => effects.findLast((effect) => effect.is(setLines))?.value ?? value,
});

/** Only the lines in view are decorated: a case may have millions. */
function decorateLines(view: EditorView): DecorationSet {
  const { caseLines, highlighted } = view.state.field(lines);
  const { doc } = view.state;
  const marks: Range<Decoration>[] = [];
  const last = doc.lineAt(view.viewport.to).number;
  for (let row = doc.lineAt(view.viewport.from).number; row <= last; row++) {
    const number = view.state.facet(linesBefore) + row;
    const inCase = caseLines !== undefined && number >= caseLines.first && number <= caseLines.last;
    if (number === highlighted || inCase) {
      const decoration = Decoration.line({
        class: number === highlighted ? 'line-highlighted' : 'line-in-case',
      });
      marks.push(decoration.range(doc.line(row).from));
    }
  }
  return Decoration.set(marks);
}

const blanks = new MatchDecorator({
  regexp: /\t| +$/g,
  decoration: ([match]) =>
    Decoration.mark({ class: match === '\t' ? 'blank-tab' : 'blank-spaces' }),
});

const visibleBlanks = ViewPlugin.define(
  (view) => ({
    marks: blanks.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = blanks.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export const markings: Extension = [
  numbering.of(lineNumbers()),
  lines,
  EditorView.decorations.of(decorateLines),
  visibleBlanks,
  highlightSpecialChars({
    addSpecialChars: /[\u00a0\u2000-\u200f\u202a-\u202f\u2060-\u206f\u2800\u3000\u3164]/,
  }),
];
