<script lang="ts">
  import { currentToast, dismissToast } from '../app/toasts.svelte.js';

  const toast = $derived(currentToast());

  function act(): void {
    const { run } = toast!.action!;
    dismissToast();
    run();
  }

  /** A popover lies above an open dialog. Older browsers show it in place. */
  const raise = (element: HTMLElement): void => element.showPopover?.();
</script>

<div role="status">
  {#key toast}
    {#if toast}
      <p class={['prose', { bad: toast.tone }]} popover="manual" {@attach raise}>
        {toast.text}
        {#if toast.action}<button type="button" onclick={act}>{toast.action.label}</button>{/if}
      </p>
    {/if}
  {/key}
</div>

<style>
  p {
    align-items: center;
    border: 0;
    border-radius: var(--radius-small);
    box-shadow: var(--shadow-raised);
    display: flex;
    font-size: 0.9375rem;
    gap: 1rem;
    inline-size: fit-content;
    inset: 0.5rem 1rem auto;
    margin: 0 auto;
    max-inline-size: min(32rem, 100% - 2rem);
    padding: 0.6rem 1rem;
    pointer-events: none;
    position: fixed;
    z-index: 9;
  }
  p:not(.bad) {
    background: var(--ink);
    color: var(--paper);
  }
  button {
    background: none;
    border: 0;
    flex: none;
    font-weight: 700;
    pointer-events: auto;
    text-decoration: underline;
  }
  @media (width >= 56rem) {
    p {
      inset: auto 1rem 1.5rem;
    }
  }
</style>
