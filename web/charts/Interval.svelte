<!-- @component A value with its interval, on a scale from `least` to `most`. Give the figures in words beside it. -->
<script lang="ts">
  let { value, low, high, least, most }: Record<'value' | 'low' | 'high' | 'least' | 'most', number> =
    $props();
  const place = (at: number): number => 100 * Math.min(1, Math.max(0, (at - least) / (most - least || 1)));
</script>

<div aria-hidden="true">
  <span class="range" style:inset-inline="{place(low)}% {100 - place(high)}%"></span>
  <span class="point" style:inset-inline-start="{place(value)}%"></span>
</div>

<style>
  div {
    background: linear-gradient(var(--line), var(--line)) center / 100% 2px no-repeat;
    block-size: 0.75rem;
    margin-inline: 0.375rem;
    position: relative;
  }
  span {
    background: var(--chart-1);
    border-radius: 1rem;
    inset-block: 0;
    position: absolute;
  }
  .range {
    opacity: 0.35;
  }
  .point {
    inline-size: 4px;
    inset-block: -0.15rem;
    margin-inline-start: -2px;
  }
</style>
