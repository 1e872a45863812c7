import { useState } from 'preact/hooks';

import { formatCount } from '../common/format';
import { locale } from '../common/language';

export interface Bar {
  /** A calendar day, such as 2027-01-31. */
  day: string;
  count: number;
}

/** The day is the operator's, so the reader's own time zone must not shift it. */
export const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString(locale(), { month: 'short', day: 'numeric', timeZone: 'UTC' });

/** The top of the axis: round, with a whole number halfway up. */
function ceiling(highest: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(highest / 2)));
  return Math.max(1, Math.ceil(highest / 2 / unit)) * 2 * unit;
}

/** Counts by day. The line above reads out the bar under the pointer, or else the last. */
export function Chart({ title, bars, tone }: { title: string; bars: Bar[]; tone: string }) {
  const [pointed, setPointed] = useState<string>();
  const top = ceiling(Math.max(...bars.map((bar) => bar.count)));
  const last = bars[bars.length - 1];
  const read = bars.find((bar) => bar.day === pointed) ?? last;
  return (
    <figure class={`panel chart ${tone}`}>
      <figcaption class="row apart">
        <h2>{title}</h2>
        <span class="row">
          <small>{formatDay(read.day)}</small>
          <b class="score">{formatCount(read.count)}</b>
        </span>
      </figcaption>
      <div class="plot" aria-hidden="true">
        <div class="counts">
          {[top, top / 2, 0].map((count) => (
            <small>{formatCount(count)}</small>
          ))}
        </div>
        <div class="bars" onPointerLeave={() => setPointed(undefined)}>
          {bars.map((bar) => (
            <div class={bar === read ? 'read' : ''} onPointerEnter={() => setPointed(bar.day)}>
              <i style={{ height: `${(100 * bar.count) / top}%` }} />
            </div>
          ))}
        </div>
        <div class="days">
          {[bars[0], bars[bars.length >> 1], last].map(({ day }) => (
            <small>{formatDay(day)}</small>
          ))}
        </div>
      </div>
    </figure>
  );
}
