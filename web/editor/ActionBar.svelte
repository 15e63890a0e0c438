<!-- @component The last row of a card, which on a phone stays within the thumb's reach. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="row tight">{@render children()}</div>

<style>
  div {
    background: var(--surface);
    inset-block-end: var(--tab-bar);
    margin-block: -0.5rem;
    padding-block: 0.5rem;
    position: sticky;
  }
</style>
