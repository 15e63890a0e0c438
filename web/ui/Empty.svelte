<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.js';

  interface Props {
    icon: IconName;
    title: string;
    text?: string;
    children?: Snippet;
  }

  let { icon, title, text, children }: Props = $props();
</script>

<div class="stack tight empty">
  <span class="good"><Icon name={icon} size={28} /></span>
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    margin-inline: auto;
    max-inline-size: 28rem;
    padding: 2rem 0.5rem;
    text-align: center;
  }
  span {
    border-radius: 50% 50% 50% 0.4rem;
    display: flex;
    margin-block-end: 0.5rem;
    padding: 1.1rem;
  }
  .row {
    justify-content: center;
    margin-block-start: 0.75rem;
  }
</style>
