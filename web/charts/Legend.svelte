<script lang="ts">
  import { colourOf, type Series } from './series.js';

  let { series }: { series: Series[] } = $props();
</script>

<ul class="row muted small">
  {#each series as one (one.label)}
    <li class="row tight"><span style:background={colourOf(one)}></span>{one.label}</li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.125rem 1rem;
  }
  span {
    block-size: 0.65rem;
    border-radius: 0.2rem;
    inline-size: 0.65rem;
  }
</style>
