from ..addition import Format

FORMAT = Format((), lambda files: False, NotImplemented)
