<!-- @component A plot with its scale beside it and its ticks below. Screen readers skip it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { number } from '../app/format.js';

  interface Props {
    top: number;
    height: string;
    ticks: Snippet;
    children: Snippet;
  }

  let { top, height, ticks, children }: Props = $props();
</script>

<div class="axes muted" style:grid-template-rows="{height} 1.2rem" aria-hidden="true">
  <div class="scale">
    {#each [top, top / 2, 0] as mark (mark)}<span>{number(mark)}</span>{/each}
  </div>
  <div class="plot">{@render children()}</div>
  <div class="ticks">{@render ticks()}</div>
</div>

<style>
  .axes {
    display: grid;
    font-size: 0.75rem;
    gap: 0.4rem 0.5rem;
    grid-template-columns: auto minmax(0, 1fr);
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
  .ticks {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
    position: relative;
  }
</style>
