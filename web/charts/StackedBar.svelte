<script lang="ts">
  import { list, number } from '../app/format.js';
  import { colourOf, sum, type Series } from './series.js';

  interface Props {
    series: Series[];
    values: number[];
    /** The value of a full bar. */
    total: number;
    thin?: boolean;
  }

  let { series, values, total, thin }: Props = $props();
  const whole = $derived(Math.max(total, sum(values), 1));
  const summary = $derived(list(series.map(({ label }, index) => `${label}: ${number(values[index])}`)));
</script>

<div role="img" aria-label={summary} title={summary} class={{ thin }}>
  {#each series as one, index (one.label)}
    {#if values[index] > 0}
      <span style:background={colourOf(one)} style:inline-size="{(100 * values[index]) / whole}%"></span>
    {/if}
  {/each}
</div>

<style>
  div {
    background: var(--sunken);
    block-size: 0.75rem;
    border-radius: 1rem;
    display: flex;
    gap: 2px;
    overflow: hidden;
  }
  .thin {
    block-size: 0.45rem;
  }
  span {
    min-inline-size: 3px;
  }
</style>
