"""Fills an empty Weblate from a campaign given as JSON. Volunteer N has the API token `token-N`."""

import json
import sys
from pathlib import Path

import django
from django.core.management import call_command
from translate.storage.pypo import pofile

LANGUAGE_CODES = ["fa", "ckb", "ps", "ur", "ug", "sd", "ks", "lrc"]


def catalogue(pairs: list[list[str]], translated: int) -> bytes:
    store = pofile()
    for number, (english, farsi) in enumerate(pairs):
        unit = store.addsourceunit(english)
        unit.setcontext(str(number))
        unit.target = farsi if number < translated else ""
    return bytes(store)


def populate(pairs: list[list[str]], translated: int, volunteers: int) -> None:
    # Models can only be imported once Django is set up.
    from rest_framework.authtoken.models import Token
    from weblate.auth.models import User
    from weblate.trans.models import Component, Project
    from weblate.vcs.git import LocalRepository

    project = Project.objects.create(name="Load", slug="load")
    component = Component(
        project=project,
        name="Mizan",
        slug="mizan",
        vcs="local",
        repo="local:",
        branch="main",
        file_format="po",
        filemask="*.po",
        new_lang="none",
    )
    content = catalogue(pairs, translated)
    LocalRepository.from_files(component.full_path, {f"{code}.po": content for code in LANGUAGE_CODES})
    component.save()
    # Saving only queues the import.
    component.create_translations_immediate(force=True)
    for number in range(1, volunteers + 1):
        user = User.objects.create_user(f"volunteer{number}", f"volunteer{number}@example.org")
        Token.objects.filter(user=user).delete()
        Token.objects.create(user=user, key=f"token-{number}")


if __name__ == "__main__":
    django.setup()
    call_command("migrate", verbosity=0)
    populate(**json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")))
