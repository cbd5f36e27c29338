from tests.tables.rig import rig

__all__ = ["rig"]
