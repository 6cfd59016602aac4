"""Maps that were made in other programs. docs/reference/map-files.md says how each kind is read."""

from firefight.loading.map_files.folders import Folder
from firefight.loading.map_files.reader import ImportedMap, read_map

__all__ = ["Folder", "ImportedMap", "read_map"]
