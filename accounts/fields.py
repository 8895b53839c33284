"""Columns that follow an account's name, so that the database can keep names apart."""

from typing import TYPE_CHECKING, Any

from django.db import models

from accounts.names import folded, skeleton

if TYPE_CHECKING:
    TextField = models.TextField[str, str]
else:
    TextField = models.TextField


class FoldedNameField(TextField):
    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, key := folded(model_instance.username))
        return key


class SkeletonField(TextField):
    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, key := skeleton(model_instance.username))
        return key
