"""Retakes the pictures in the docs, from real games."""

import base64
from dataclasses import replace

from harness.browser import PHONE, TELEVISION, Devices, chromium
from harness.figures import ROOT
from tests.voice_host.table.moments import moments
from tests.voice_host.table.test_pages import show
from voice_host.table.server import TableServer

NAMES = ("Priya", "Tom", "Marcus", "Jen", "Ollie", "Gran")
ON_THE_TELEVISION = {"lobby": "turbo-lobby", "classic": "classic-card-choices", "whoonu": "whoonu-reveal"}
ON_PHONES = ("lobby-True", "choices-False", "buzzer-True", "hand-False")
FOLDER = ROOT / "docs" / "images"


def main():
    views, panels = moments(NAMES)
    server = TableServer(lambda _: None, port=None, lan=False, phones=True)
    server.publish(views["turbo-lobby"])
    with chromium() as browser:
        devices, shots = Devices(browser), []
        phones = {name: devices.seat(server.join_url, server.join_code, name) for name in NAMES}
        television = devices.open(server.url, TELEVISION)
        for name, view in ON_THE_TELEVISION.items():
            show(server, views[view], television)
            television.screenshot(path=FOLDER / f"table-{name}.png")
        for scene, seat in map(panels.get, ON_PHONES):
            show(server, replace(scene, listening=True), phones[seat])
            shots.append(base64.b64encode(phones[seat].screenshot()).decode())
        sheet = browser.new_page(viewport={"width": 4 * PHONE["width"] + 60, "height": PHONE["height"]})
        images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
        sheet.set_content(f'<body style="display: flex; gap: 20px; margin: 0">{images}')
        sheet.screenshot(path=FOLDER / "table-phones.png")
    server.close()


if __name__ == "__main__":
    main()
