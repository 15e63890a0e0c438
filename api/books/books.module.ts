import { Module } from '@nestjs/common';
import { HeldOutModule } from '../held-out/held-out.module.js';
import { ImportsModule } from '../imports/imports.module.js';
import { TranslationsModule } from '../translations/translations.module.js';
import { BookJob } from './book-job.js';
import { BooksController } from './books.controller.js';

@Module({
  imports: [HeldOutModule, ImportsModule, TranslationsModule],
  controllers: [BooksController],
  providers: [BookJob],
})
export class BooksModule {}
