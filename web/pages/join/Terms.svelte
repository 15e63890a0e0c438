<script lang="ts">
  import { t } from '../../messages/en/join.js';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Guidelines from './Guidelines.svelte';

  let { guidelines, licence }: { guidelines: string; licence: string } = $props();
  let isAccepted = $state(false);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="well" role="group" aria-label={t('guidelines')} tabindex="0">
  <Guidelines text={guidelines} />
</div>
<Checkbox required label={t('consent', { licence })} bind:checked={isAccepted} />

<style>
  div {
    max-block-size: 16rem;
    overflow-y: auto;
  }
</style>
