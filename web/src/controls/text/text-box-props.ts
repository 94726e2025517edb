import type { HowEdited } from '../../document/document.ts';
import type { Diagnostic } from '../../engine/api.ts';
import type { LineRange } from '../../lines.ts';

export interface TextBoxProps {
  readonly label: string;
  readonly text: string;
  readonly placeholder?: string;
  /** Absent for a box that cannot be edited. */
  readonly onEdit?: (text: string, how: HowEdited) => void;
  readonly diagnostics?: readonly Diagnostic[];
  /** The lines of the current case. */
  readonly caseLines?: LineRange;
  readonly highlightedLine?: number;
  /** Each new object moves the cursor to its place. */
  readonly goTo?: { readonly line: number; readonly column: number };
  readonly onCursor?: (line: number) => void;
  readonly onPoint?: (line: number | null) => void;
}
