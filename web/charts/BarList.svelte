<script lang="ts">
  import { number } from '../app/format.js';
  import type { Series } from './series.js';
  import StackedBar from './StackedBar.svelte';

  interface Props {
    bars: { label: string; value: number; shown?: string }[];
    colour?: Series['colour'];
    /** The value of a full bar; the highest one unless given. */
    total?: number;
  }

  let { bars, colour = 1, total }: Props = $props();
  const full = $derived(total ?? Math.max(...bars.map((bar) => bar.value)));
</script>

<ul class="stack">
  {#each bars as { label, value, shown }, index (index)}
    <li>
      <p class="row spread small"><bdi>{label}</bdi><strong>{shown ?? number(value)}</strong></p>
      <div aria-hidden="true">
        <StackedBar thin series={[{ label, colour }]} values={[value]} total={full} />
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.7rem;
  }
  p {
    margin-block-end: 0.15rem;
  }
</style>
