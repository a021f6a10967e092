"""Our one change to Flet's compiled client: a rebuild stops at the controls that did not change.

As it comes, the client rebuilds all that lies inside a control whose own properties change: both
tabs at a change of tab. Flutter passes over a widget that is the very same as before, and each
control listens for its own changes. Only `disabled` comes from above, so it is compared.
"""

BUILD = b"p.a=q}return A.cUE(o,new A.bbm(p,this))}}"
"""The end of `ControlWidget.build`, where `o` is the control."""
BUILD_ONCE = b"""p.a=q}
if(o.d||!/^(Column|Row|Stack|Container|Semantics)$/.test(o.b))return A.cUE(o,new A.bbm(p,this))
if(o.builtDisabled!==o.gbT(0)){o.builtDisabled=o.gbT(0);o.built=A.cUE(o,new A.bbm(p,this))}
return o.built}}"""
MEANINGS = {
    "`b` is a control's type": b'"Unknown control: "+q.b',
    "`gbT` says if it is disabled": b'gbT(a){var s\nif(this.u(0,"disabled",t.y)!==!0)',
    "`d` says if it leaves its changes to its parent": b'"Notify "+r.b+"("+r.a+")")\nif(r.d){',
    "ControlWidget.build ends as it did": BUILD,
}


class PatchError(Exception):
    pass


def patched(client: bytes) -> bytes:
    for meaning, code in MEANINGS.items():
        if client.count(code) != 1:
            raise PatchError(
                f"Flet's client has changed: it is no longer sure that {meaning}. "
                "Bring build/web/client_patch.py up to date."
            )
    return client.replace(BUILD, BUILD_ONCE)
