<!-- @component A small page with one form. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Page from '../../ui/Page.svelte';

  let { title, lead, children }: { title: string; lead?: string; children: Snippet } = $props();
</script>

<div class="card"><Page {title} {lead}>{@render children()}</Page></div>

<style>
  div {
    box-shadow: var(--shadow-raised);
    margin-inline: auto;
    max-inline-size: 27rem;
    padding: clamp(1.25rem, 4vw, 2rem);
  }
</style>
