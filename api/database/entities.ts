import * as account from '../accounts/account.entities.js';
import * as action from '../actions/action.entities.js';
import * as book from '../books/book.entities.js';
import * as campaign from '../campaigns/campaign.entities.js';
import * as dictionary from '../dictionary/dictionary.entities.js';
import * as draft from '../drafts/draft.entities.js';
import * as file from '../files/file.entities.js';
import * as heldOut from '../held-out/held-out.entities.js';
import * as imports from '../imports/import.entities.js';
import * as bulkFix from '../inventory/bulk-fix.entities.js';
import * as invite from '../invites/invite.entities.js';
import * as job from '../jobs/job.entities.js';
import * as language from '../languages/language.entities.js';
import * as output from '../leaderboard/output.entities.js';
import * as member from '../members/member.entities.js';
import * as release from '../releases/release.entities.js';
import * as review from '../reviews/review.entities.js';
import * as selection from '../selections/selection.entities.js';
import * as sentence from '../sentences/sentence.entities.js';
import * as total from '../totals/total.entities.js';
import * as recount from '../translations/recount.entities.js';
import * as translation from '../translations/translation.entities.js';
import * as work from '../work/work.entities.js';

export const ENTITIES = [
  account,
  action,
  book,
  campaign,
  dictionary,
  draft,
  file,
  heldOut,
  imports,
  bulkFix,
  invite,
  job,
  language,
  output,
  member,
  release,
  review,
  selection,
  sentence,
  total,
  recount,
  translation,
  work,
].flatMap((entities) => Object.values(entities));
