import type { JSX } from 'preact';

/** A tile's height, in widths. */
export const TILE_HEIGHT = 2.3;

export type Look = 'normal' | 'raised' | 'lit' | 'marked';

const PAINTS = {
  normal: { ground: 'var(--sunken)', cipher: 'var(--muted)', plain: 'var(--ink)' },
  raised: { ground: 'var(--surface)', cipher: 'var(--muted)', plain: 'var(--ink)' },
  lit: { ground: 'var(--accent)', cipher: 'var(--on-accent)', plain: 'var(--on-accent)' },
  marked: { ground: 'var(--bad-soft)', cipher: 'var(--bad)', plain: 'var(--bad)' },
};

interface TileProps {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly cipher: string;
  /** Left out while it is unknown. */
  readonly plain?: string;
  readonly look: Look;
  /** Its place in a line, if it stands in one. */
  readonly column?: number;
}

/** A cipher character over its plain one. A marked tile has an outline and a pointer too. */
export function Tile({ x, y, width, cipher, plain, look, column }: TileProps): JSX.Element {
  const paint = PAINTS[look];
  // Drawn 20 units wide, and scaled.
  return (
    <g
      transform={`translate(${x} ${y}) scale(${width / 20})`}
      font-family="var(--mono)"
      text-anchor="middle"
      data-cipher={cipher}
      data-column={column}
      data-look={look}
    >
      <rect x={0.6} width={18.8} height={20 * TILE_HEIGHT} rx={4} fill={paint.ground} />
      {look === 'marked' && (
        <g stroke="var(--bad)" stroke-width={1.5}>
          <rect x={0.6} width={18.8} height={20 * TILE_HEIGHT} rx={4} fill="none" />
          <path d="M10 48l3 4h-6z" fill="var(--bad)" />
        </g>
      )}
      <text x={10} y={16} font-size={16} fill={paint.cipher}>
        {cipher}
      </text>
      <text x={10} y={38.5} font-size={19} font-weight={plain ? 700 : 300} fill={paint.plain}>
        {plain ?? '·'}
      </text>
    </g>
  );
}
