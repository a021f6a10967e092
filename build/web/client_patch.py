"""Our changes to Flet's compiled client. Each leaves out work whose result nobody sees.

- A rebuild stops at the controls that did not change. As it comes, the client rebuilds all that
  lies inside a control whose own properties change: both tabs at a change of tab. Flutter passes
  over a widget that is the very same as before, and each control listens for its own changes.
  Only `disabled` comes from above, so it is compared.
- No spinner turns under the page's loading screen.
- Debug messages, which are thrown away, are not written first. Some spell out a whole screen.
"""

BUILD = b"p.a=q}return A.cUE(o,new A.bbm(p,this))}}"
"""The end of `ControlWidget.build`, where `o` is the control."""
BUILD_ONCE = b"""p.a=q}
if(o.d||!/^(Column|Row|Stack|Container|Semantics)$/.test(o.b))return A.cUE(o,new A.bbm(p,this))
if(o.builtDisabled!==o.gbT(0)){o.builtDisabled=o.gbT(0);o.built=A.cUE(o,new A.bbm(p,this))}
return o.built}}"""
SPINNER, NO_SPINNER = b'(B.ep9,[30,"Working..."]', b'(B.ep9,[0,""]'
DEBUG_PRINT = b'$.Z.$1("'
MEANINGS = {
    "`b` is a control's type": b'"Unknown control: "+q.b',
    "`gbT` says if it is disabled": b'gbT(a){var s\nif(this.u(0,"disabled",t.y)!==!0)',
    "`d` says if it leaves its changes to its parent": b'"Notify "+r.b+"("+r.a+")")\nif(r.d){',
    "ControlWidget.build ends as it did": BUILD,
    "the boot screen has a spinner and a message": b"B.ep9={spinner_size:0,startup_message:1}",
    "they are set as they were": SPINNER,
    "`Z` prints debug messages": DEBUG_PRINT + b'Flet View is running in Web mode")',
    "a release throws those away": b"$.Z=new A.csS()",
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
    client = client.replace(BUILD, BUILD_ONCE).replace(SPINNER, NO_SPINNER)
    return client.replace(DEBUG_PRINT, b"0&&" + DEBUG_PRINT)
