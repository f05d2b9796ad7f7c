"""Two crowds in, the touching pairs out."""

from . import _convert as convert
from . import _raw as raw
from ._crowd import Crowd
from ._enums import Role
from ._lists import Pairs
from ._loaded import Model
from ._native import Closable


def _side(model: Model, crowd: Crowd, role: Role, name: str) -> raw.side:
    return raw.side(
        convert.instance(model, name + "_model", Model)._handle,
        convert.instance(crowd, name + "s", Crowd)._struct,
        convert.member(role, name + "_role", Role),
    )


class Detector(Closable):
    """Finds what touches what. It holds only working memory, so keep one."""

    def __init__(self) -> None:
        self._own(raw.hitspark_detector_create(), raw.hitspark_detector_destroy)

    def detect(
        self,
        attacker_model: Model,
        attackers: Crowd,
        target_model: Model,
        targets: Crowd,
        *,
        attacker_role: Role = Role.ATTACK,
        target_role: Role = Role.BODY,
    ) -> Pairs:
        """Every touching pair, ordered by attacker, attack zone, target and target zone."""
        first = _side(attacker_model, attackers, attacker_role, "attacker")
        second = _side(target_model, targets, target_role, "target")
        return Pairs(raw.hitspark_detect(self._handle, first, second))
