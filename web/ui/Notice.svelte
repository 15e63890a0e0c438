<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.js';

  interface Props {
    tone?: 'good' | 'warn' | 'bad';
    icon?: IconName;
    children: Snippet;
    action?: Snippet;
  }

  let { tone, icon, children, action }: Props = $props();
</script>

<div class={['notice', tone ?? 'plain']} role={tone === 'bad' ? 'alert' : undefined}>
  <Icon name={icon ?? (tone === 'good' ? 'check' : tone ? 'alert' : 'info')} />
  <div class="grow">{@render children()}</div>
  {@render action?.()}
</div>

<style>
  .notice {
    align-items: center;
    border-radius: var(--radius-small);
    display: flex;
    font-size: 0.9375rem;
    gap: 0.625rem;
    padding: 0.6rem 0.875rem;
  }
  .plain {
    background: var(--sunken);
    color: var(--muted);
  }
</style>
