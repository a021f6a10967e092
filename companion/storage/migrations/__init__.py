"""What each format version changed, a file per concern. `step.Step` says how to write one."""

from companion.storage.migrations import identities, lone_foe, runed_weapons
from companion.storage.migrations.step import Step

TO_VERSION_2: tuple[Step, ...] = (
    identities.STEP,
    runed_weapons.STEP,
    lone_foe.STEP,
)
