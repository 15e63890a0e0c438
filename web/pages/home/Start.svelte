<!-- @component Goes on where the user left off. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { campaignPath, navigate } from '../../app/router.svelte.js';
  import { session, shelfOf } from '../../app/session.svelte.js';
  import { recall } from '../../app/storage.js';

  onMount(() => {
    const account = session.account!;
    const open = account.campaigns.filter(({ state }) => state === 'active' || state === 'applied');
    const last = recall(`${shelfOf(account)}cache/campaign`, 0);
    const campaign = open.length === 1 ? open[0] : open.find(({ id }) => id === last);
    const isFirstRun = account.isAdmin && account.campaigns.length === 0;
    const otherwise = isFirstRun ? '/campaigns/new' : '/campaigns';
    navigate(campaign ? campaignPath('', campaign.id) : otherwise, { replace: true });
  });
</script>
