import type { JSX } from 'preact';

/** A tile's height, in widths. */
export const TILE_HEIGHT = 2.3;

export type Look = 'normal' | 'raised' | 'highlighted' | 'marked';

const PAINTS = {
  normal: { background: 'var(--sunken)', cipher: 'var(--muted)', plain: 'var(--ink)' },
  raised: { background: 'var(--surface)', cipher: 'var(--muted)', plain: 'var(--ink)' },
  highlighted: {
    background: 'var(--accent)',
    cipher: 'var(--on-accent)',
    plain: 'var(--on-accent)',
  },
  marked: { background: 'var(--bad-soft)', cipher: 'var(--bad)', plain: 'var(--bad)' },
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
  // Sizes are worked out rather than scaled, since scaled text is slow to lay out.
  const unit = width / 20;
  const middle = x + width / 2;
  const box = {
    x: x + 0.6 * unit,
    y,
    width: 18.8 * unit,
    height: width * TILE_HEIGHT,
    rx: 4 * unit,
  };
  const pointer = `M${middle} ${y + 48 * unit}l${3 * unit} ${4 * unit}h${-6 * unit}z`;
  return (
    <g
      font-family="var(--mono)"
      text-anchor="middle"
      data-cipher={cipher}
      data-column={column}
      data-look={look}
    >
      <rect {...box} fill={paint.background} />
      {look === 'marked' && (
        <g stroke="var(--bad)" stroke-width={1.5 * unit}>
          <rect {...box} fill="none" />
          <path d={pointer} fill="var(--bad)" />
        </g>
      )}

      <text x={middle} y={y + 16 * unit} font-size={16 * unit} fill={paint.cipher}>
        {cipher}
      </text>
      <text
        x={middle}
        y={y + 38.5 * unit}
        font-size={19 * unit}
        font-weight={plain ? 700 : 300}
        fill={paint.plain}
      >
        {plain ?? '·'}
      </text>
    </g>
  );
}
