"""The property values that JSON lacks. A property is never a map, so a map can stand for one."""

import base64
from typing import Any

import pytz
from neo4j import spatial, time

from ..records.errors import FramegraphError

_BY_ISO_FORMAT = {"date": time.Date, "time": time.Time, "datetime": time.DateTime}
_WGS84 = (4326, 4979)


def encode(value: Any) -> Any:
    match value:
        case list():
            return [item if type(item) in (int, float, str) else encode(item) for item in value]
        case bytes() | bytearray():
            return {"bytes": base64.b64encode(value).decode()}
        case time.Duration():
            return {"duration": [value.months, value.days, value.seconds, value.nanoseconds]}
        case spatial.Point():
            return {"point": list(value), "srid": value.srid}
        case time.Date() | time.Time() | time.DateTime():
            zone = getattr(getattr(value, "tzinfo", None), "zone", None)
            return {type(value).__name__.lower(): value.iso_format()} | ({"zone": zone} if zone else {})
        case str() | int() | float():
            return value
    raise FramegraphError(f"A backup cannot hold a property of type {type(value).__name__}.")


def decode(value: Any) -> Any:
    match value:
        case list():
            return [decode(item) for item in value] if value and type(value[0]) is dict else value
        case {"bytes": text}:
            return base64.b64decode(text)
        case {"duration": [months, days, seconds, nanoseconds]}:
            return time.Duration(months=months, days=days, seconds=seconds, nanoseconds=nanoseconds)
        case {"point": coordinates, "srid": srid}:
            return (spatial.WGS84Point if srid in _WGS84 else spatial.CartesianPoint)(coordinates)
        case dict():
            [kind] = value.keys() - {"zone"}
            moment = _BY_ISO_FORMAT[kind].from_iso_format(value[kind])
            named_zone = kind == "datetime" and "zone" in value
            return moment.as_timezone(pytz.timezone(value["zone"])) if named_zone else moment
    return value
