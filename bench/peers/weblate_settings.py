"""Weblate's own sample settings, changed for production on loopback with no outside service."""

import os

from weblate import settings_example as sample

globals().update({name: value for name, value in vars(sample).items() if name.isupper()})

DEBUG = False
SECRET_KEY = "only for a benchmark on loopback"
SITE_DOMAIN = "127.0.0.1"
SITE_URL = f"http://{SITE_DOMAIN}"
DATA_DIR = os.environ["WEBLATE_DATA"]
CACHE_DIR = f"{DATA_DIR}/cache"
MEDIA_ROOT = f"{DATA_DIR}/media"
STATIC_ROOT = f"{CACHE_DIR}/static"

# The host, port and password come from the PG* variables too.
sample.DATABASES["default"].update(NAME=os.environ["PGDATABASE"], USER=os.environ["PGUSER"], HOST="")
sample.CACHES["default"]["LOCATION"] = f"{os.environ['REDIS_URL']}/1"
sample.CACHES["avatar"]["LOCATION"] = f"{CACHE_DIR}/avatar"
for logger in sample.LOGGING["loggers"].values():
    logger.update(level="ERROR", handlers=["console"])

# No worker reads the queue, so Weblate is not charged for the work that it puts off.
CELERY_BROKER_URL = CELERY_RESULT_BACKEND = os.environ["REDIS_URL"]
API_RATELIMIT_USER = None

AUTO_UPDATE = BACKGROUND_ADMIN_CHECKS = ENABLE_AVATARS = WEBSITE_ALERTS_ENABLED = False
CREATE_GLOSSARIES = False
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
