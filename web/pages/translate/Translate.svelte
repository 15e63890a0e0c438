<script lang="ts">
  import { t as nav } from '../../messages/en/nav.js';
  import Page from '../../ui/Page.svelte';
  import Desk from './Desk.svelte';
  import Gate from './Gate.svelte';
</script>

<Page narrow compact title={nav('translate')}>
  <Gate>
    {#snippet children(language)}<Desk {language} />{/snippet}
  </Gate>
</Page>
