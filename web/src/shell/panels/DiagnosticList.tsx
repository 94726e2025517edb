import { mdiAlertCircleOutline, mdiAlertOutline, mdiInformationOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { Icon } from '../../controls/Button.tsx';
import type { Diagnostic } from '../../engine/api.ts';
import './notes.css';

const ICONS: Partial<Record<Diagnostic['kind'], string>> = {
  form: mdiInformationOutline,
  outside: mdiAlertOutline,
};

export interface DiagnosticListProps {
  readonly diagnostics: readonly Diagnostic[];
  readonly onPick: (place: { line: number; column: number }) => void;
}

export function DiagnosticList({ diagnostics, onPick }: DiagnosticListProps): JSX.Element {
  return (
    <div class="diagnostics" aria-live="polite">
      {diagnostics.map((diagnostic) => (
        <button
          key={diagnostic.message}
          type="button"
          class={`diagnostic ${diagnostic.kind}`}
          onClick={() => onPick({ line: diagnostic.line, column: diagnostic.column })}
        >
          <Icon path={ICONS[diagnostic.kind] ?? mdiAlertCircleOutline} />
          <span>
            {diagnostic.spots.length > 0 && (
              <b>
                Line {diagnostic.line}, column {diagnostic.column}:{' '}
              </b>
            )}
            {diagnostic.message}
          </span>
        </button>
      ))}
    </div>
  );
}
