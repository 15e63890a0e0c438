<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    /** As wide as a line is comfortable to read. */
    narrow?: boolean;
    /** On a phone the tab bar names the page, and the keyboard needs the room. */
    compact?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lead, narrow, compact, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Hamzaban</title></svelte:head>

<div class={['stack page', { narrow, compact }]}>
  <header class="row spread">
    <div class="titles">
      <h1>{title}</h1>
      {#if lead}<p class="muted">{lead}</p>{/if}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</div>

<style>
  .page {
    margin-inline: auto;
    max-inline-size: 68rem;
  }
  .narrow {
    max-inline-size: 46rem;
  }
  header {
    margin-block-end: 0.25rem;
  }
  .titles {
    flex: 1 1 18rem;
    max-inline-size: 44rem;
  }
  @media (width < 56rem) {
    .compact {
      gap: 0.75rem;
    }
    .compact header {
      block-size: 1px;
      clip-path: inset(50%);
      inline-size: 1px;
      overflow: hidden;
      position: absolute;
    }
  }
</style>
