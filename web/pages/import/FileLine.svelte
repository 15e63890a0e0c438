<!-- @component A file's name and state, with its controls at the far end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { name, status, children }: { name: string; status?: Snippet; children: Snippet } = $props();
</script>

<div class="row">
  <p class="row"><strong><bdi>{name}</bdi></strong>{@render status?.()}</p>
  <div class="row tight">{@render children()}</div>
</div>

<style>
  p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
</style>
