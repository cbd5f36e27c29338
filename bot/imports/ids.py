"""The ids of an import's controls."""

from bot.ui.control_ids import ControlId

IMPORT = ControlId[int, str]("import")  # the preview and the mode
IMPORT_CANCEL = ControlId[int]("import-cancel")  # the preview
IMPORT_COLUMN = ControlId[int]("import-column")  # the preview
IMPORT_MARK = ControlId[int, str]("import-mark")  # the preview and the decimal mark
