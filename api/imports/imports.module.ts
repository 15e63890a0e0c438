import { Module } from '@nestjs/common';
import { MembersModule } from '../members/members.module.js';
import { SentencesModule } from '../sentences/sentences.module.js';
import { TranslationsModule } from '../translations/translations.module.js';
import { ImportJob } from './import-job.js';
import { ImportUndoing } from './import-undoing.js';
import { ImportsController } from './imports.controller.js';
import { Intake } from './intake.js';
import { Translators } from './translators.js';

@Module({
  imports: [MembersModule, SentencesModule, TranslationsModule],
  controllers: [ImportsController],
  providers: [ImportJob, ImportUndoing, Intake, Translators],
  exports: [Intake, Translators],
})
export class ImportsModule {}
