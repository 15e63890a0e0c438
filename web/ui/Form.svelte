<!-- @component A form with its submit button, which shows why `onsubmit` failed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import ErrorNotice from './ErrorNotice.svelte';

  interface Props {
    submit: string;
    onsubmit: () => unknown;
    kind?: 'primary' | 'danger';
    /** A button as wide as the form. */
    block?: boolean;
    disabled?: boolean;
    children?: Snippet;
    actions?: Snippet;
  }

  let { submit, onsubmit, kind = 'primary', block, disabled, children, actions }: Props = $props();
  let busy = $state(false);
  let error = $state.raw<unknown>();

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    [busy, error] = [true, undefined];
    try {
      await onsubmit();
    } catch (failure) {
      error = failure;
    } finally {
      busy = false;
    }
  }
</script>

<form class="stack" onsubmit={send}>
  {@render children?.()}
  {#if error}<ErrorNotice {error} />{/if}
  <div class="row">
    <Button type="submit" {kind} {busy} {disabled} class={{ grow: block }}>{submit}</Button>
    {@render actions?.()}
  </div>
</form>
