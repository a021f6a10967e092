"""The floor of the benchmark: the least that a Flet app can do with a tap."""

import flet as ft


def one_button(page: ft.Page) -> None:
    count = 0
    text = ft.Text("Taps: 0")

    def tapped() -> None:
        nonlocal count
        count += 1
        text.value = f"Taps: {count}"
        text.update()

    # Like ours, it has no ripple, whose frames would hold up the answer.
    button = ft.Container(ft.Text("Roll"), padding=16, on_click=tapped)
    page.add(text, ft.Semantics(content=button, button=True, container=True))


def main() -> None:
    ft.run(one_button)
