<!-- @component A table that scrolls sideways where it does not fit. Give it a thead and a tbody. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">
  <table>{@render children()}</table>
</div>

<style>
  div {
    overflow-x: auto;
    position: relative;
  }
</style>
