<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lead, actions, children }: Props = $props();
</script>

<section class="card stack">
  <header class="row spread">
    <div>
      <h2><bdi>{title}</bdi></h2>
      {#if lead}<p class="muted small">{lead}</p>{/if}
    </div>
    {@render actions?.()}
  </header>
  {@render children()}
</section>

<style>
  header > div {
    flex: 1 1 12rem;
  }
</style>
