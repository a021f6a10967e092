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

    page.add(text, ft.Button("Roll", on_click=tapped))


def main() -> None:
    ft.run(one_button)
