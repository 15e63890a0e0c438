<script lang="ts">
  import { t } from '../messages/en/common.js';
  import Button from './Button.svelte';

  let { label, value }: { label: string; value: string } = $props();
  let input: HTMLInputElement;
  let copied = $state<string>();

  async function copy(): Promise<void> {
    input.select();
    // Over plain http there is no clipboard interface.
    if (navigator.clipboard) await navigator.clipboard.writeText(value);
    else document.execCommand('copy');
    copied = value;
  }
</script>

<div class="row tight">
  <input class="input grow small" dir="ltr" readonly aria-label={label} {value} bind:this={input} />
  <Button icon={copied === value ? 'check' : 'copy'} onclick={copy}>
    {t(copied === value ? 'copied' : 'copy')}
  </Button>
</div>
