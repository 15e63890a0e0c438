<!-- @component Lines on shared axes. A screen reader gets the same figures as a table. -->
<script lang="ts">
  import { list, number } from '../app/format.js';
  import Axes from './Axes.svelte';
  import Legend from './Legend.svelte';
  import { axisTop, colourOf, type Series } from './series.js';

  interface Props {
    label: string;
    hint: string;
    lines: (Series & { points: [x: number, y: number][] })[];
    /** The words for a place along the axis. */
    nameOf?: (x: number) => string;
  }

  let { label, hint, lines, nameOf = number }: Props = $props();
  /** Lines differ by more than colour. */
  const DASHES = ['none', '7 6', '1 6'];
  const all = $derived(lines.flatMap(({ points }) => points));
  const end = $derived(Math.max(1, ...all.map(([x]) => x)));
  // Just under the highest value, so that an axis of percentages ends at 100.
  const top = $derived(axisTop(Math.max(0, ...all.map(([, y]) => y)) - 1e-6));
  const named = $derived(
    end < 10
      ? [...Array(end + 1).keys()].filter((x) => end < 6 || x % 2 === 1)
      : [0, Math.round(end / 2), end],
  );
</script>

<figure class="stack tight">
  <figcaption>
    <strong>{label}</strong>
    <p class="muted small">{hint}</p>
  </figcaption>
  <div class="chart">
    <Axes {top} height="9rem">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {#each lines as line, index (line.label)}
          <polyline
            stroke-dasharray={DASHES[index]}
            style:stroke={colourOf(line)}
            points={line.points.map(([x, y]) => `${(100 * x) / end},${100 - (100 * y) / top}`).join(' ')}
          />
        {/each}
      </svg>
      {#snippet ticks()}
        {#each named as x (x)}<span style:inset-inline-start="{(100 * x) / end}%">{nameOf(x)}</span>{/each}
      {/snippet}
    </Axes>
  </div>
  <Legend series={lines} />
  <div class="visually-hidden">
    <table>
      <tbody>
        {#each lines as { label, points } (label)}
          <tr>
            <th scope="row">{label}</th>
            <td>{list(points.map(([x, y]) => `${nameOf(x)}: ${number(y)}`))}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure {
    position: relative;
  }
  .chart {
    margin-block-start: auto;
    padding-inline-end: 1.25rem;
  }
  svg {
    block-size: 100%;
    inline-size: 100%;
    overflow: visible;
  }
  :global([dir='rtl']) svg {
    scale: -1 1;
  }
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
  span {
    display: flex;
    inline-size: 0;
    justify-content: center;
    position: absolute;
    white-space: nowrap;
  }
</style>
