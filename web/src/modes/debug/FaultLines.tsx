// Faults in the source, each with a button that leads to its line.
import type { JSX } from 'preact';
import type { SourceFault } from '../../../../wasm/judge/runner.ts';

const MOST_FAULTS = 5;

interface FaultLinesProps {
  readonly faults: readonly (SourceFault | undefined)[];
  /** Sets the faults apart from the verdict, in a box under this sentence. */
  readonly note?: string;
  readonly onPickLine: (line: number) => void;
}

export function FaultLines({ faults, note, onPickLine }: FaultLinesProps): JSX.Element {
  const shown = faults.filter((fault) => fault !== undefined).slice(0, MOST_FAULTS);
  const lines = shown.map(({ line, message }, index) => (
    <p key={index} class="fault-line">
      {line !== null && (
        <>
          <button type="button" onClick={() => onPickLine(line)}>
            line {line}
          </button>
          {': '}
        </>
      )}
      {message}
    </p>
  ));

  if (note === undefined || lines.length === 0) {
    return <>{lines}</>;
  }
  return (
    <div class="warning fault-note">
      <p>{note}</p>
      {lines}
    </div>
  );
}
