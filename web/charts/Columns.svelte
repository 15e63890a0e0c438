<!-- @component Stacked columns over time or over bins. A screen reader gets the same figures as a table. -->
<script lang="ts">
  import { list, number } from '../app/format.js';
  import Axes from './Axes.svelte';
  import Legend from './Legend.svelte';
  import { axisTop, colourOf, sum, type Series } from './series.js';

  interface Props {
    label: string;
    series: Series[];
    columns: { label: string; values: number[] }[];
  }

  let { label, series, columns }: Props = $props();
  const top = $derived(axisTop(Math.max(0, ...columns.map(({ values }) => sum(values)))));
  const named = $derived([columns[0], columns[columns.length >> 1], columns.at(-1)]);
  const describe = (values: number[]): string =>
    list(series.map((one, index) => `${one.label}: ${number(values[index])}`));
</script>

<figure class="stack tight">
  <Axes {top} height="10rem">
    {#each columns as column (column.label)}
      <div class="column" title="{column.label} · {describe(column.values)}">
        {#each series as one, index (one.label)}
          <span style:background={colourOf(one)} style:block-size="{(100 * column.values[index]) / top}%"
          ></span>
        {/each}
      </div>
    {/each}
    {#snippet ticks()}
      {#each named as column, index (index)}<span>{column?.label}</span>{/each}
    {/snippet}
  </Axes>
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
  .column {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
  }
  .column:hover {
    background: var(--sunken);
  }
  .column span {
    margin-inline: 14%;
  }
</style>
