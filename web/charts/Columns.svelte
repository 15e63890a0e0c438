<!-- @component Stacked columns over time or over bins. A screen reader gets the same figures as a table. -->
<script lang="ts">
  import { list, number } from '../app/format.js';
  import Legend from './Legend.svelte';
  import { axisTop, colourOf, sum, type Series } from './series.js';

  interface Props {
    label: string;
    series: Series[];
    columns: { label: string; values: number[] }[];
  }

  let { label, series, columns }: Props = $props();
  const top = $derived(axisTop(Math.max(0, ...columns.map(({ values }) => sum(values)))));
  const ticks = $derived([columns[0], columns[columns.length >> 1], columns.at(-1)]);
  const describe = (values: number[]): string =>
    list(series.map((one, index) => `${one.label}: ${number(values[index])}`));
</script>

<figure class="stack tight">
  <div class="chart muted" aria-hidden="true">
    <div class="scale">
      {#each [top, top / 2, 0] as mark (mark)}<span>{number(mark)}</span>{/each}
    </div>
    <div class="plot">
      {#each columns as column (column.label)}
        <div class="column" title="{column.label} · {describe(column.values)}">
          {#each series as one, index (one.label)}
            <span style:background={colourOf(one)} style:block-size="{(100 * column.values[index]) / top}%"
            ></span>
          {/each}
        </div>
      {/each}
    </div>
    <div class="row spread ticks">
      {#each ticks as tick, index (index)}<span>{tick?.label}</span>{/each}
    </div>
  </div>
  {#if series.length > 1}<Legend {series} />{/if}
  <div class="visually-hidden">
    <table>
      <caption>{label}</caption>
      <tbody>
        {#each columns as column (column.label)}
          <tr><th scope="row">{column.label}</th><td>{describe(column.values)}</td></tr>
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
    display: grid;
    font-size: 0.75rem;
    gap: 0.4rem 0.5rem;
    grid-template: 10rem auto / auto 1fr;
    padding-block-start: 0.5rem;
  }
  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    line-height: 0;
    text-align: end;
  }
  .plot {
    background: linear-gradient(var(--line) 1px, transparent 1px) 0 0 / 100% 50%;
    border-block-end: 1px solid var(--line-strong);
    display: flex;
  }
  .column {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
  }
  .column:hover {
    background: var(--sunken);
  }
  span {
    margin-inline: 14%;
  }
  .scale span,
  .ticks span {
    margin: 0;
  }
  .ticks {
    grid-column: 2;
  }
</style>
